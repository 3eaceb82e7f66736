"""The tiles of the game's own tileset that can be painted."""

from enum import IntEnum

from game.gardens.plan import HEDGE, LAWN, WATER


class Tile(IntEnum):
    """By the number that a map gives it. Those left out are the pieces."""

    NONE = 0
    LAWN = 1
    HEDGE = 2
    WATER = 3
    SHRUB = 8
    FLOWERBED = 9
    ROSES = 10
    LAVENDER = 11
    VEGETABLES = 12
    STONE_WALL = 13
    BOULDER = 14
    APPLE_TREE = 15
    OAK = 16
    FIR = 17
    LONG_GRASS = 18
    PARASOL = 19
    LANTERN = 20
    LILIES = 21
    REEDS = 22
    DUCKS = 23
    FOUNTAIN = 24
    BOAT = 25
    DAISIES = 26
    GRAVEL = 27
    SAND = 28
    LEAVES = 29
    CLOVER = 30
    PETALS = 31
    MUSHROOMS = 32

    @property
    def terrain(self) -> str | None:
        """None for an ornament, which lies on top of the ground."""
        return _TERRAINS.get(self)

    @property
    def plain(self) -> "Tile":
        """Its terrain with nothing on it."""
        return PLAIN.get(self.terrain, Tile.NONE)

    @property
    def decor(self) -> str:
        """What a `Look` calls it. Plain terrain has no such name."""
        return self.name.lower().replace("_", " ") if self > Tile.WATER else ""


def _run(first: Tile, last: Tile) -> list[Tile]:
    return [tile for tile in Tile if first <= tile <= last]


LAWNS = (Tile.LAWN, *_run(Tile.DAISIES, Tile.LEAVES))
HEDGES = (Tile.HEDGE, *_run(Tile.SHRUB, Tile.LANTERN))
WATERS = (Tile.WATER, *_run(Tile.LILIES, Tile.BOAT))
ORNAMENTS = tuple(_run(Tile.CLOVER, Tile.MUSHROOMS))
BY_DECOR = {tile.decor: tile for tile in Tile if tile.decor}
PLAIN: dict[str | None, Tile] = {LAWN: Tile.LAWN, HEDGE: Tile.HEDGE, WATER: Tile.WATER}

_TERRAINS = dict.fromkeys(LAWNS, LAWN) | dict.fromkeys(HEDGES, HEDGE) | dict.fromkeys(WATERS, WATER)
