"""The `decor` names of the tileset: where each belongs, and what draws it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeAlias

from game.art.croquet.lawn import beds, litter, pond, stones, trees
from game.art.croquet.lawn.sprites import Sprite
from game.art.croquet.lawn.themes import Theme

Drawing: TypeAlias = Callable[[Theme, int], Sprite]
SizedDrawing: TypeAlias = Callable[[Theme, int, float], Sprite]


class Terrain(Enum):
    LAWN = auto()
    ROUGH = auto()
    WATER = auto()


HEDGE, WALL, LANTERN = "hedge", "stone wall", "lantern"

JOINING = {HEDGE, WALL, LANTERN}
"""What a hedge or wall runs up against, without rounding off."""

PATHS = {"gravel": litter.GRAVEL, "sand": litter.SAND}

FLAT: dict[str, Drawing] = {
    "clover": litter.clover,
    "daisies": litter.daisies,
    "gravel": litter.gravel,
    "leaves": litter.leaves,
    "mushrooms": litter.mushrooms,
    "petals": litter.petals,
    "sand": litter.sand,
}

STANDING: dict[str, Drawing] = {
    "boulder": stones.boulder,
    "ducks": pond.ducks,
    "flowerbed": beds.flowerbed,
    "lavender": beds.lavender,
    "lilies": pond.lilies,
    "long grass": beds.long_grass,
    "reeds": pond.reeds,
    "roses": beds.roses,
    "shrub": trees.shrub,
    "vegetables": beds.vegetables,
    LANTERN: stones.lantern,
}

SPREADING: dict[str, SizedDrawing] = {
    "apple tree": trees.apple_tree,
    "boat": pond.boat,
    "fir": trees.fir,
    "fountain": pond.fountain,
    "oak": trees.oak,
    "parasol": stones.parasol,
}
"""These grow as large as they can without hiding the course."""

MASSED = {"flowerbed", "lavender", "long grass", "roses", "shrub"}
"""Plants that close ranks where they fill more than one row."""

_AFLOAT = {"boat", "ducks", "fountain", "lilies", "reeds"}

HOME = (
    dict.fromkeys(FLAT, Terrain.LAWN)
    | dict.fromkeys((*STANDING, *SPREADING, WALL), Terrain.ROUGH)
    | dict.fromkeys(_AFLOAT, Terrain.WATER)
)
"""Decor is drawn only on its own terrain, so that it never misleads about what a field is."""
