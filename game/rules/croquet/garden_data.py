"""A garden as records and `check-map --json` spell it."""

from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import MAX_HOOPS, MAX_SIDE, Garden, Hoop

Facing = Literal["N", "E", "S", "W"]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class HoopData(Struct):
    at: Field
    facing: Facing = "N"


class GardenData(Struct, kw_only=True):
    size: tuple[Side, Side]
    off: list[Field] = []
    tree: list[Field] = []
    start: Field
    goal: Field
    hoops: Annotated[list[HoopData], Meta(min_length=1, max_length=MAX_HOOPS)]

    @classmethod
    def of(cls, garden: Garden) -> "GardenData":
        hoops = [HoopData(hoop.at, cast(Facing, hoop.facing.name)) for hoop in garden.hoops]
        off, tree = sorted(garden.off), sorted(garden.tree)
        return cls(size=garden.size, off=off, tree=tree, start=garden.start, goal=garden.goal, hoops=hoops)

    def garden(self) -> Garden:
        hoops = tuple(Hoop(hoop.at, Direction[hoop.facing]) for hoop in self.hoops)
        return Garden(self.size, frozenset(self.off), frozenset(self.tree), self.start, self.goal, hoops)
