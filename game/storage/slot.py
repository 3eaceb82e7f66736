"""Where one running match is kept: one file, among the unfinished or the finished."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict

from game.i18n import _
from game.match.record import MAX_MOVES, Record
from game.storage.chores import Chore
from game.storage.documents import fresh_name
from game.storage.party import GuestList, Party
from game.storage.save import FINISHED, UNFINISHED, Attempt, Save, Saved, document_of
from game.storage.scribe import Scribe
from game.storage.shelf import Shelf

_A_MOMENT = 0.001


class Slot:
    def __init__(self, scribe: Scribe, resumed: Saved | None, uncounted: bool, then: Callable[[str], None]) -> None:
        """`then` is given the match's name after each write, on the scribe's thread."""
        self._scribe, self._then = scribe, then
        self.name = resumed.name if resumed else fresh_name()
        self.uncounted = resumed.save.uncounted if resumed else uncounted
        self.full = False
        """Whether the match has more moves than a record may hold."""
        self._folder, self._written = UNFINISHED, resumed.save if resumed else None
        self._order: float | None = None

    def keep(
        self,
        record: Record,
        turns: int,
        winner: int | None,
        finished: bool = False,
        party: Party | None = None,
        guests: GuestList | None = None,
        attempt: Attempt | None = None,
    ) -> None:
        was_full, self.full = self.full, len(record.moves) > MAX_MOVES
        if self.full:
            notice = _("This match has passed 200,000 moves. You can play on, but later moves are not saved.")
            self._scribe.tell_once(self, notice)
            if was_full and winner is None:
                return
        fields = asdict(record) | {"moves": record.moves[:MAX_MOVES], "turns": turns, "winner": winner, "party": party}
        fields |= {"guests": None if finished else guests, "attempt": attempt}
        self._scribe.later(self, lambda: self._write(fields, FINISHED if finished else UNFINISHED))

    def _write(self, fields: dict[str, Any], folder: str) -> None:
        if document_of(self._scribe, self._folder, self.name).read() != self._written:
            # Another window has played on from the same save. From here they are two matches.
            self.name, self._written = fresh_name(), None
        now = time.time()
        order = self._next_order(now)
        fields = fields | {"saved": now, "order": 0 if order == now else order, "uncounted": self.uncounted}
        document = document_of(self._scribe, folder, self.name)
        try:
            document.write(Save(**fields))
            document_of(self._scribe, UNFINISHED if folder == FINISHED else FINISHED, self.name).remove()
        finally:
            if written := document.read():
                self._folder, self._written = folder, written
            self._then(self.name)

    def _next_order(self, now: float) -> float:
        """Later than any save before it, in any window, whatever the clock says."""
        if self._order is None:
            shelf = Shelf(self._scribe, UNFINISHED)
            Chore(shelf.survey()).finish()
            self._order = shelf.matches[0].order if shelf.matches else 0
        mark = self._scribe.home / "index" / "order"
        with suppress(OSError, ValueError, OverflowError):
            self._order = max(self._order, int(mark.read_bytes()) * _A_MOMENT)
        self._order = max(now, self._order + 2 * _A_MOMENT)
        with suppress(OSError):
            mark.parent.mkdir(exist_ok=True)
            mark.write_bytes(b"%d" % (self._order / _A_MOMENT))
        return self._order
