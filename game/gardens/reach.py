"""Where a ball can get to from the start peg, given any cards and any luck."""

from collections import deque
from collections.abc import Iterator

from game.rules.croquet.compass import OFFSETS, Field
from game.rules.croquet.garden import Garden, Ground

_LOOP_LANDING = 5
_CHIP_LANDING = 4
_ROLLS_A_STEP, _FLIGHTS_A_STEP = 500, 50
_FREE = (Ground.LAWN, Ground.GAP)


def reachable(garden: Garden) -> set[Field]:
    """The fields that a ball can touch. A post or peg is no barrier, since a reflection may go any way."""
    search = ReachSearch(garden)
    deque(search.steps(), maxlen=0)
    return search.reached


class ReachSearch:
    def __init__(self, garden: Garden) -> None:
        self._course = garden.course
        self._start = garden.start
        self._nearest: dict[Field, Field] = {}
        self.reached: set[Field] = set()

    def steps(self) -> Iterator[None]:
        """Adds to `reached`, a little in each step."""
        fresh = self._placings()
        unflown: list[Field] = []
        while (fresh or unflown) and len(self.reached) < len(self._course):
            rolled = list(fresh)
            yield from self._roll(rolled)
            unflown += rolled
            fresh = {landing for field in unflown[-_FLIGHTS_A_STEP:] for landing in self._flights(field)} - self.reached
            del unflown[-_FLIGHTS_A_STEP:]
            yield

    def _placings(self) -> set[Field]:
        x, y = self._start
        beside = {(x + east, y + south) for east, south in OFFSETS}
        return {field for field in beside if self._course.get(field) in _FREE} or {self._nearest_free(self._start)}

    def _roll(self, rolled: list[Field]) -> Iterator[None]:
        """Adds all that can be rolled to from those fields, to them and to `reached`."""
        course, reached, tree = self._course, self.reached, Ground.TREE
        reached.update(rolled)
        for count, (x, y) in enumerate(rolled):
            if count % _ROLLS_A_STEP == 0:
                yield
            # The tree stops a rolling ball, but one that has landed on it slides along.
            barred = (None,) if course[x, y] is tree else (None, tree)
            for east, south in OFFSETS:
                field = x + east, y + south
                if field not in reached and course.get(field) not in barred:
                    reached.add(field)
                    rolled.append(field)

    def _flights(self, field: Field) -> Iterator[Field]:
        x, y = field
        for east, south in OFFSETS:
            yield self._flight(field, east, south, _LOOP_LANDING)
            if self._course.get((x + east, y + south)) not in (None, Ground.TREE):
                yield self._flight(field, east, south, _CHIP_LANDING)

    def _flight(self, start: Field, east: int, south: int, landing: int) -> Field:
        """A ball that lands off the course is fetched to the last field that it flew over, which may be an island."""
        for distance in range(landing, 0, -1):
            field = start[0] + east * distance, start[1] + south * distance
            if ground := self._course.get(field):
                displaced = distance < landing and ground in (Ground.POST, Ground.PEG)
                return self._nearest_free(field) if displaced else field
        return start

    def _nearest_free(self, field: Field) -> Field:
        if field not in self._nearest:
            x, y = field
            free = (each for each, ground in self._course.items() if ground in _FREE)
            self._nearest[field] = min(free, key=lambda to: ((to[0] - x) ** 2 + (to[1] - y) ** 2, to[1], to[0]))
        return self._nearest[field]
