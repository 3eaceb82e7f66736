"""Fields, and the eight directions between them. X grows east and y grows south."""

from enum import IntEnum
from typing import TypeAlias

Field: TypeAlias = tuple[int, int]


class Direction(IntEnum):
    N = 0
    NE = 1
    E = 2
    SE = 3
    S = 4
    SW = 5
    W = 6
    NW = 7

    def turned(self, eighths: int) -> "Direction":
        """This direction, turned clockwise."""
        return COMPASS[(self + eighths) % 8]

    @property
    def opposite(self) -> "Direction":
        return self.turned(4)


COMPASS = tuple(Direction)
OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def neighbour(field: Field, direction: Direction) -> Field:
    east, south = OFFSETS[direction]
    return field[0] + east, field[1] + south
