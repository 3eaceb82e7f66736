"""How far each field is from a target, round hedges and water or over them.

A set of fields is one large integer, a bit a field, so that a whole front of the search moves in one shift.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from game.rules.croquet.compass import OFFSETS, Field
from game.rules.croquet.garden import Garden, Ground

Fields: TypeAlias = int

LOOP_LANDING = 5
CHIP_LANDING = 4

# Costs are in fields: as far as the ball could have rolled in the time that it takes.
BOUNCE_COST = 6
"""Getting past a post or peg, or off the tree, takes a lucky reflection."""
FLIGHT_COST = 14
"""A flight includes the wait for its card."""
FETCH_COST = 4
OUT_OF_REACH = 500


class Way(NamedTuple):
    """One kind of move, from all the fields where it can begin."""

    starts: Fields
    shift: int
    cost: int


class Ways:
    """All the moves that a garden allows."""

    def __init__(self, garden: Garden) -> None:
        # The margin keeps a flight over one edge from coming in at the other.
        self._stride = garden.size[0] + LOOP_LANDING
        ground: dict[Ground, Fields] = defaultdict(int)
        for field, kind in garden.course.items():
            ground[kind] |= 1 << self.bit(field)
        self._free = ground[Ground.LAWN] | ground[Ground.GAP]
        self._solid, self._tree = ground[Ground.POST] | ground[Ground.PEG], ground[Ground.TREE]
        self._course = self._free | self._solid | self._tree
        shifts = [self.bit(offset) for offset in OFFSETS]
        self._ways = [way for shift in shifts for way in (*self._rolls(shift), *self._flights(shift)) if way.starts]

    def bit(self, field: Field) -> int:
        return field[0] + field[1] * self._stride

    def spread(self, seeds: Mapping[Field, int]) -> Iterator[tuple[int, Fields]]:
        """Each distance with the fields that lie so far off, outwards from seeds at distances of their own."""
        fronts: dict[int, Fields] = defaultdict(int)
        for field, distance in seeds.items():
            fronts[distance] |= 1 << self.bit(field)
        unreached = self._course
        while fronts and unreached:
            distance = min(fronts)
            if front := fronts.pop(distance) & unreached:
                yield distance, front
                unreached ^= front
                for starts, shift, cost in self._ways:
                    if found := (front >> shift if shift > 0 else front << -shift) & starts:
                        fronts[distance + cost] |= found

    def _rolls(self, shift: int) -> Iterator[Way]:
        yield Way(self._free & _before(self._free, shift), shift, 1)
        bounces = (self._solid | self._tree) & _before(self._free, shift) | self._course & _before(self._solid, shift)
        yield Way(bounces | self._tree & _before(self._tree, shift), shift, BOUNCE_COST // 2)

    def _flights(self, shift: int) -> Iterator[Way]:
        """A ball that lands off the course is fetched to the last field that it flew over, which may be an island."""
        loops, chips = self._free, self._free & _before(self._free, shift)
        for length in range(LOOP_LANDING, 1, -1):
            lands = _before(self._course, shift * length)
            starts = (loops | chips if length <= CHIP_LANDING else loops) & lands
            cost = FLIGHT_COST if length >= CHIP_LANDING else FLIGHT_COST + FETCH_COST
            yield Way(starts & ~self._rolls_freely(shift, length), shift * length, cost)
            loops &= ~lands
            if length <= CHIP_LANDING:
                chips &= ~lands

    def _rolls_freely(self, shift: int, length: int) -> Fields:
        starts = self._free
        for step in range(1, length + 1):
            starts &= _before(self._course ^ self._tree, shift * step)
        return starts


def _before(fields: Fields, shift: int) -> Fields:
    """The fields from which a move of `shift` leads to one of `fields`."""
    return fields >> shift if shift > 0 else fields << -shift


class Distances:
    """The distance of every field from one target, kept as one set of fields for each binary digit."""

    def __init__(self, ways: Ways, seeds: Mapping[Field, int]) -> None:
        self._ways, self._centre = ways, next(iter(seeds))
        self._digits: dict[int, Fields] = defaultdict(int)
        self._reached: Fields = 0
        for distance, front in ways.spread(seeds):
            self._reached |= front
            for digit in range(distance.bit_length()):
                if distance >> digit & 1:
                    self._digits[digit] |= front

    def of(self, field: Field) -> int:
        mask = 1 << self._ways.bit(field)
        if not self._reached & mask:
            return OUT_OF_REACH + max(abs(field[0] - self._centre[0]), abs(field[1] - self._centre[1]))
        return sum(1 << digit for digit, fields in self._digits.items() if fields & mask)
