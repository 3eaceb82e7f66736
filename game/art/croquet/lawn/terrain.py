"""Flat ground with a natural outline: paths, rough and water.

Each tile lies between the middles of four fields. What those fields hold is blended across the tile, and
the outline runs where the blend passes one half: along the fields' edges, but round at their corners.
"""

from math import tau
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import pygame
from pygame import Surface

from game.art.croquet.lawn.pen import SHADOW, lit
from game.art.croquet.lawn.sprites import sprite
from game.art.croquet.lawn.themes import Theme
from game.rules.croquet.compass import Field
from game.ui.palette import WHITE, Rgb

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Values: TypeAlias = "NDArray[np.floating]"
Corners: TypeAlias = tuple[float, ...]
"""A value from 0 to 1 for the fields to the north-west, north-east, south-west and south-east."""

Share = TypeVar("Share", float, "NDArray[np.floating]")

WOBBLE_REPEAT = 4


def blend(corners: Corners, x: Share, y: Share) -> Share:
    north_west, north_east, south_west, south_east = corners
    north, south = north_west + (north_east - north_west) * x, south_west + (south_east - south_west) * x
    return north + (south - north) * y


class _Tile:
    def __init__(self, scale: int, corners: Corners, phase: Field = (0, 0)) -> None:
        import numpy as np  # Not at the top, where it would delay the first frame.

        self._scale, self._corners = scale, corners
        steps = (np.arange(scale, dtype=np.float32) + 0.5) / scale
        self.x: Values = steps[None, :]
        self.y: Values = steps[:, None]
        self._planes = np.zeros((4, scale, scale), np.float32)
        """Blue, green, red and alpha. numpy is several times as quick with the long rows last."""
        x, y = ((place + start) * tau / WOBBLE_REPEAT for place, start in zip((self.x, self.y), phase, strict=True))
        self._waves: Values = np.sin(x + 2 * y) + np.sin(3 * x - y + 1) * 0.7 + np.sin(4 * x + 5 * y + 2) * 0.4

    def level(self, wobble: float = 0, east: float = 0, south: float = 0) -> Values:
        """The eased blend, moved by so much and roughened in a way that carries on into the next tile."""
        return blend(self._corners, _ease(self.x - east), _ease(self.y - south)) + self._waves * wobble

    def above(self, level: Values, threshold: float, softness: float = 0) -> Values:
        return ((level - threshold) / max(softness, 1.2 / self._scale) + 0.5).clip(0, 1)

    def cover(self, colour: Rgb, opacity: Values) -> None:
        import numpy as np

        self._planes += (np.array((*colour[::-1], 255), np.float32)[:, None, None] - self._planes) * opacity

    def image(self) -> Surface:
        blue_first = self._planes.round().astype("uint8").transpose(1, 2, 0)
        return pygame.image.frombytes(blue_first.tobytes(), (self._scale, self._scale), "BGRA")


def _ease(share: Values) -> Values:
    share = share.clip(0, 1)
    return share * 0.6 + share * share * (3 - 2 * share) * 0.4


@sprite
def path(scale: int, colour: Rgb, corners: Corners, phase: Field) -> Surface:
    """Gravel or sand. It is on the course, so faint checks keep its fields countable."""
    tile = _Tile(scale, corners, phase)
    level = tile.level(0.016)
    inside = tile.above(level, 0.52)
    tile.cover(SHADOW, tile.above(level, 0.44, 0.16) * 0.14)
    tile.cover(lit(colour, -0.14), inside)
    tile.cover(colour, tile.above(level, 0.68, 0.2))
    middle = (scale - scale // 2) / scale
    odd = ((tile.x > middle) * 1 + (tile.y > middle) + sum(phase)) % 2
    tile.cover((110, 76, 30), inside * odd * 0.085)
    return tile.image()


@sprite
def rough(scale: int, theme: Theme, corners: Corners) -> Surface:
    """The dark ground off the course, with a cut edge and the shade of what grows on it."""
    tile = _Tile(scale, corners)
    level = tile.level()
    tile.cover(SHADOW, tile.above(tile.level(0, 0.1, 0.14), 0.45, 0.7) * 0.3)
    tile.cover(lit(theme.rough, -0.4), tile.above(level, 0.5))
    tile.cover(theme.rough, tile.above(level, 0.72, 0.3))
    return tile.image()


@sprite
def water(scale: int, theme: Theme, corners: Corners, phase: Field) -> Surface:
    tile = _Tile(scale, corners, phase)
    level = tile.level(0.036)
    outer = tile.level(-0.02) * 0.6 + level * 0.4
    wet = tile.above(level, 0.57)
    tile.cover(lit(theme.lawn, -0.3), tile.above(outer, 0.29, 0.2) * 0.6)
    tile.cover(theme.bank, tile.above(outer, 0.35, 0.05))
    tile.cover(lit(theme.bank, -0.28), tile.above(level, 0.52, 0.1))
    tile.cover(lit(theme.water, 0.34), wet)
    tile.cover(theme.water, tile.above(level, 0.76, 0.3))
    tile.cover(WHITE, (wet - tile.above(level, 0.61)) * 0.55)
    tile.cover(lit(theme.water, -0.6), wet * (1 - tile.above(tile.level(0.036, 0.07, 0.14), 0.59, 0.14)) * 0.55)
    return tile.image()


@sprite
def veil(scale: int, colour: Rgb, corners: Corners) -> Surface:
    """A wash of colour with its own opacity at each corner, for deep water and distant shade."""
    tile = _Tile(scale, corners)
    tile.cover(colour, blend(corners, tile.x, tile.y))
    return tile.image()
