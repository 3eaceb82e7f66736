"""The records that guests take home. A record holds the seed, so there is none until its match is final."""

import hashlib
import time
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import fields, replace

from game.host.host import Host
from game.host.secrecy import public_garden
from game.i18n import _
from game.match.record import Record, RecordError, parse_record
from game.match.replay import replay
from game.net import limits
from game.net.notes import Keepsake
from game.rules.protocol import Seat
from game.storage.results import account_of, result_of
from game.storage.save import FINISHED, Save, document_of
from game.storage.scribe import Scribe
from game.storage.statistics import Statistics
from game.wire.link import encode


class Keepsakes:
    """The host's end. They are given on each new connection, since a line can be dead before anybody knows."""

    def __init__(self) -> None:
        self._kept: deque[tuple[int, dict[str, Keepsake]]] = deque(maxlen=limits.KEEPSAKES)
        self.count = 0
        self._last: Host | None = None

    def collect(self, host: Host | None, guests: Mapping[str, str]) -> None:
        """`guests` has the mark of each guest's name."""
        if host is None or host is self._last or not host.final:
            return
        record, marks = for_guests(host.match.record), [guests.get(name) for name in host.match.header.players]
        held = {mark: tuple(seat for seat, each in enumerate(marks) if each == mark) for mark in marks if mark}
        self._last, self.count = host, self.count + 1
        self._kept.append((self.count, {mark: Keepsake(record, seats) for mark, seats in held.items()}))

    def since(self, count: int, mark: str) -> list[Keepsake]:
        return [by_mark[mark] for number, by_mark in self._kept if number > count and mark in by_mark]


def for_guests(record: Record) -> Record:
    """Without a path, and without what a save adds to a record: the table's key and the seats' digests."""
    return replace(Record(**_fields_of(record)), garden=public_garden(record.garden))


def take_home(keepsake: Keepsake, scribe: Scribe, statistics: Statistics) -> None:
    """The guest's end: among the finished matches and in the statistics, once however often it comes."""
    data = encode(for_guests(keepsake.record))
    name = f"visit-{hashlib.sha256(data).hexdigest()[:20]}"
    scribe.later(name, lambda: _store(name, data, keepsake.seats, scribe, statistics))


def _store(name: str, data: bytes, seats: Sequence[Seat], scribe: Scribe, statistics: Statistics) -> None:
    document = document_of(scribe, FINISHED, name)
    if document.path.exists():
        return
    try:
        match = replay(record := parse_record(data))
    except RecordError:
        match = None
    if match is None or (result := result_of(match, seats)) is None:
        scribe.tell_once(name, _("The record that the host sent does not replay, so it was not kept."))
        return
    statistics.write(name, result, account_of(match))
    state = match.state
    document.write(Save(**_fields_of(record), saved=time.time(), turns=state.turns, winner=state.finished[0] + 1))


def _fields_of(record: Record) -> Mapping[str, Any]:
    return {each.name: getattr(record, each.name) for each in fields(Record)}
