"""Shapes, as the fields that they cover."""

from collections.abc import Iterable
from itertools import pairwise, product
from math import ceil, floor
from typing import TypeAlias

from game.points import Point
from game.rules.croquet.compass import Field
from game.workshop.landscaping.luck import Luck

Region: TypeAlias = set[Field]


_STEPS_A_STRETCH = 8


def box(left: int, top: int, right: int, bottom: int) -> Region:
    return set(product(range(left, right + 1), range(top, bottom + 1)))


def around(field: Field, reach: int = 1) -> Region:
    x, y = field
    return box(x - reach, y - reach, x + reach, y + reach)


def grown(area: Iterable[Field], reach: int = 1) -> Region:
    span = range(-reach, reach + 1)
    widened = {(x + east, y) for x, y in area for east in span}
    return {(x, y + south) for x, y in widened for south in span}


def sides(field: Field) -> Region:
    x, y = field
    return {(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)}


def steps(one: Field, other: Field) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def oval(middle: Point, across: float, down: float, squareness: float = 0) -> Region:
    """With a `squareness` of 1 it is a rectangle."""
    x, y = middle

    def covers(field: Field) -> bool:
        east, south = (field[0] - x) / across, (field[1] - y) / down
        east, south = east * east, south * south
        return max(east, south, east + south - squareness * east * south) <= 1

    return set(filter(covers, box(floor(x - across), floor(y - down), ceil(x + across), ceil(y + down))))


def diamond(middle: Field, reach: int) -> Region:
    return {(x, y) for x, y in around(middle, reach) if abs(x - middle[0]) + abs(y - middle[1]) <= reach}


def blob(middle: Point, across: float, down: float, luck: Luck) -> Region:
    """An oval with a bulge at two opposite corners, as ponds and thickets have."""
    area, lean = oval(middle, across * 0.85, down * 0.85), luck.pick((-1, 1))
    for side in (-1, 1):
        size = luck.between(0.55, 0.75)
        east, south = side * lean * across * luck.between(0.2, 0.5), side * down * luck.between(0.2, 0.5)
        area |= oval((middle[0] + east, middle[1] + south), across * size, down * size)
    return area


def ribbon(points: Iterable[Point], reach: float) -> Region:
    area: Region = set()
    for (x, y), (to_x, to_y) in pairwise(points):
        for step in range(_STEPS_A_STRETCH + 1):
            share = step / _STEPS_A_STRETCH
            area |= oval((x + (to_x - x) * share, y + (to_y - y) * share), reach, reach)
    return area
