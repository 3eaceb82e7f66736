"""How far the player has come on the summer tour. Stars are only ever added, so two windows lose none."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.storage.documents import FORMAT, Document
from game.storage.scribe import Scribe

LOSSES_TO_PASS = 3


class Visits(Struct, frozen=True, omit_defaults=True):
    """What has come of one stop."""

    stars: frozenset[int] = frozenset()
    """The goals that have been won, counted from 1."""
    lost: frozenset[str] = frozenset()
    """The names of the first matches lost, so that none is counted twice."""
    latest: str | None = None
    """The name of the match begun last."""

    @property
    def losses_left(self) -> int:
        return max(0, LOSSES_TO_PASS - len(self.lost))

    @property
    def passed(self) -> bool:
        return bool(self.stars) or not self.losses_left

    def joined(self, later: "Visits") -> "Visits":
        lost = frozenset(sorted(self.lost | later.lost)[:LOSSES_TO_PASS])
        return Visits(self.stars | later.stars, lost, later.latest or self.latest)


class _Progress(Struct, frozen=True):
    format: int = FORMAT
    stops: dict[str, Visits] = {}


class TourProgress:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._known: dict[str, Visits] = {}
        """With what could not be written, which lasts while the window does."""

    def read(self) -> None:
        """Takes in what the file holds, and so what other windows have won."""
        self._scribe.flush()
        if stored := self._document().read():
            self._known = _joined(self._known, stored.stops)

    @property
    def visited(self) -> Collection[Visits]:
        return self._known.values()

    def at(self, stop: str) -> Visits:
        return self._known.get(stop, Visits())

    def reached(self, stops: Sequence[str]) -> int:
        """How many of the stops are open: all up to the last that is passed, and the one after it."""
        passed = (number for number, stop in enumerate(stops, 1) if self.at(stop).passed)
        return min(len(stops), max(passed, default=0) + 1)

    def add(self, stop: str, news: Visits) -> None:
        self._known = _joined(self._known, {stop: news})
        # Another window may have begun a later match at any other stop.
        mine = {name: replace(each, latest=None) for name, each in self._known.items()}
        self._scribe.later(object(), lambda: self._document().update(partial(_with, _joined(mine, {stop: news}))))

    def _document(self) -> Document[_Progress]:
        return Document(self._scribe.home / "tour.json", _Progress, self._scribe)


def _with(news: dict[str, Visits], stored: _Progress | None) -> _Progress:
    stored = stored or _Progress()
    return replace(stored, stops=_joined(stored.stops, news))


def _joined(earlier: dict[str, Visits], later: dict[str, Visits]) -> dict[str, Visits]:
    return earlier | {stop: earlier.get(stop, Visits()).joined(visits) for stop, visits in later.items()}
