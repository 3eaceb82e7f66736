"""A garden's own art on its way to a guest's window, as a pack.

The guest fetches it a part at a time, so that no message of the match, and no heartbeat, waits behind more than one.
"""

import hashlib
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Thread
from typing import Any

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.garden_map import GardenMap
from game.gardens.limits import MAX_PACK_BYTES
from game.net import limits
from game.net.calling import Call, Mishap
from game.net.notes import Fetch, Label, Parcel


class Depot:
    """The host's end. It packs the garden in play when a window first needs it."""

    def __init__(self) -> None:
        self._source: tuple[object, object] | None = None
        self._packed: list[tuple[Label, bytes]] = []

    def label_for(self, garden: Mapping[str, Any] | None) -> Label | None:
        """Takes a record's garden. None until it is packed, and for one with no art of its own to be had."""
        if not garden or not isinstance(path := garden.get("map"), str):
            return None
        if (source := (path, garden.get("hash"))) != self._source:
            self._source, self._packed = source, []
            _in_the_background(_pack, Path(path), source[1], self._packed)
        return self._packed[0][0] if self._packed else None

    def parcel(self, fetch: Fetch) -> Parcel | None:
        for label, pack in self._packed:
            if label.digest == fetch.digest:
                return Parcel(label.digest, fetch.start, pack[fetch.start : fetch.start + limits.PARCEL_BYTES])
        return None


class Delivery:
    """The guest's end of one pack. It goes on from where it was after a lost line, and serves for rematches."""

    def __init__(self, call: Call, label: Label) -> None:
        self.label, self._call = label, call
        self.garden_map: GardenMap | None = None
        self.mishap = Mishap.OVERSIZED if label.size > MAX_PACK_BYTES else None
        self._parts: list[bytes] = []
        self._received = 0

    def fetch(self) -> None:
        if self._received < self.label.size and not self.mishap:
            self._call.send(Fetch(self.label.digest, self._received))

    def take(self, parcel: Parcel) -> None:
        due = min(limits.PARCEL_BYTES, self.label.size - self._received)
        if (parcel.digest, parcel.start) != (self.label.digest, self._received) or self.mishap:
            return
        if len(parcel.data) != due or not due:
            self.mishap = Mishap.DAMAGED
            return
        self._parts.append(parcel.data)
        self._received += due
        self.fetch()
        if self._received == self.label.size:
            _in_the_background(self._load)

    def _load(self) -> None:
        from game.gardens.packs import load_pack

        pack, self._parts = b"".join(self._parts), []
        try:
            self.garden_map = load_pack(Path(), pack)
        except Exception:  # Whatever a host sends, it only ends the visit.
            logging.getLogger(__name__).debug("Could not load the host's garden", exc_info=True)
            self.mishap = Mishap.DAMAGED


def _pack(path: Path, digest: object, packed: list[tuple[Label, bytes]]) -> None:
    from game.gardens.packs import load_pack, pack_of

    garden_map = Entry.read(path).map
    if garden_map is None or garden_map.digest != digest:
        return
    try:
        load_pack(path, pack := pack_of(path, bare=True))
    except MapError as error:
        logging.getLogger(__name__).warning("Guests see the garden in the default look. %s", error)
    else:
        packed.append((Label(hashlib.sha256(pack).hexdigest(), len(pack)), pack))


def _in_the_background(job: Callable[..., None], *arguments: object) -> None:
    Thread(target=job, args=arguments, name="pack", daemon=True).start()
