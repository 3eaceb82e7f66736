"""A square of a draft's picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from pygame import Rect, Surface

from game.rules.croquet.compass import Field

SIDE = 8
"""Fields, at any scale, so that a patch from before a zoom can stand in for the new one."""


@dataclass(slots=True)
class Patch:
    area: Rect
    """In fields."""
    scale: int
    picture: Surface
    outdated: Rect | None = None
    """The fields that are yet to be painted properly."""
    is_faded: bool = False
    """Whether so much has changed that it may only show faintly."""

    def serves(self, scale: int) -> bool:
        return self.scale == scale and not self.is_faded

    def outdate(self, fields: Rect) -> None:
        """Whole rows, because SDL rounds a blend differently in the last few pixels of a row."""
        if rows := self.area.clip(fields):
            rows.x, rows.w = self.area.x, SIDE
            self.outdated = rows.union(self.outdated or rows)


def corner_of(field: Field) -> Field:
    return field[0] - field[0] % SIDE, field[1] - field[1] % SIDE


def corners_in(fields: Rect) -> Iterator[Field]:
    left, top = corner_of(fields.topleft)
    return product(range(left, fields.right, SIDE), range(top, fields.bottom, SIDE))
