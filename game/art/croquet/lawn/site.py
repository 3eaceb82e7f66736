"""What is on each field, in the garden and in the endless grounds around it."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.art.croquet.lawn.decor import HEDGE, HOME, Terrain
from game.art.croquet.lawn.themes import theme_named
from game.gardens.look import Look
from game.rules.croquet.compass import Field

TREE_SPACING = 3


class Plot(NamedTuple):
    terrain: Terrain
    decor: tuple[str, ...] = ()


def lot(field: Field, purpose: int, choices: int) -> int:
    """A number below `choices` that looks random, and is always the same for a field and a purpose."""
    mixed = (field[0] * 0x9E3779B1 + field[1] * 0x85EBCA77 + purpose * 0xC2B2AE3D) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return (mixed ^ mixed >> 13) % choices


def around(field: Field, reach: int) -> list[Field]:
    x, y = field
    return list(product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)))


class Site:
    def __init__(self, size: tuple[int, int], theme: str, mapped: Callable[[Field], Plot]) -> None:
        """`mapped` tells what the map has on a field of the garden."""
        self.theme = theme_named(theme)
        self._size, self._mapped = size, mapped

    @classmethod
    def of(cls, size: tuple[int, int], off: frozenset[Field], look: Look) -> "Site":
        decor: dict[Field, tuple[str, ...]] = {}
        for field, name in look.decor:
            decor[field] = *decor.get(field, ()), name.strip().lower()

        def mapped(field: Field) -> Plot:
            terrain = Terrain.LAWN if field not in off else Terrain.WATER if field in look.water else Terrain.ROUGH
            return Plot(terrain, decor.get(field, ()))

        return cls(size, look.theme, mapped)

    def distance(self, field: Field) -> int:
        """How many steps outside the garden a field is."""
        x, y = field
        return max(0, -x, -y, x + 1 - self._size[0], y + 1 - self._size[1])

    def terrain(self, field: Field) -> Terrain:
        x, y = field
        width, height = self._size
        if 0 <= x < width and 0 <= y < height:
            return self._mapped(field).terrain
        # Water that reaches the edge of the map flows on beyond it.
        edge = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
        return Terrain.WATER if self._mapped(edge).terrain is Terrain.WATER else Terrain.ROUGH

    def plot(self, field: Field) -> Plot:
        if self.distance(field):
            terrain = self.terrain(field)
            return Plot(terrain, self._planted_outside(field) if terrain is Terrain.ROUGH else ())
        terrain, names = self._mapped(field)
        decor = tuple(name for name in names if HOME.get(name) is terrain)
        if terrain is Terrain.ROUGH:
            return Plot(terrain, decor[-1:] or (HEDGE,))
        return Plot(terrain, decor)

    def _planted_outside(self, field: Field) -> tuple[str, ...]:
        distance, theme = self.distance(field), self.theme
        if distance == 1 and any(self.terrain(near) is Terrain.LAWN for near in around(field, 1)):
            return (HEDGE,)
        if distance > 2 and _has_tree(field):
            return (theme.woods[lot(field, 1, len(theme.woods))],)
        if lot(field, 2, 10) < (9, 6, 2)[min(distance, 3) - 1]:
            drift = field[0] // 2, field[1] // 2
            return (theme.border[lot(drift, 3, len(theme.border))] if distance < 4 else "shrub",)
        return ()


def _has_tree(field: Field) -> bool:
    """One field in each block of the woods has a tree, so that they neither crowd nor stand in rows."""
    row, south = divmod(field[1], TREE_SPACING)
    column, east = divmod(field[0] + row, TREE_SPACING)
    return (east, south) == divmod(lot((column, row), 4, 4), 2)
