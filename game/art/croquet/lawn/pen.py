"""Smooth shapes, measured in fields from the middle of a sprite."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import atan2, ceil, cos, pi, sin, sqrt, tau
from random import Random

import pygame
from pygame import Surface

from game.points import Point
from game.ui.palette import Rgb, mix

SHADOW: Rgb = (8, 30, 34)
SUNLIGHT: Rgb = (255, 252, 190)
MIDDLE: Point = (0, 0)
LIGHT_STEPS = 50

_LEAF = ((-1, 0), (-0.6, 0.42), (0, 0.56), (0.55, 0.38), (1.1, 0), (0.55, -0.38), (0, -0.56), (-0.6, -0.42))
_CIRCLE = tuple((cos(step * tau / 36), sin(step * tau / 36)) for step in range(36))


def lit(colour: Rgb, light: float) -> Rgb:
    """The colour in cool shade (down to -1) or in warm sun (up to 1)."""
    return _lit(colour, round(light * LIGHT_STEPS))


@lru_cache(4096)
def _lit(colour: Rgb, steps: int) -> Rgb:
    share = min(abs(steps) / LIGHT_STEPS, 1)
    if steps > 0:
        return mix(colour, SUNLIGHT, share)
    # Shade takes away the weaker channels first, or pinks and yellows would turn grey in it.
    red, green, blue = (round(channel * (channel / max(*colour, 1)) ** share) for channel in colour)
    return mix((red, green, blue), SHADOW, share * 0.92)


def towards(start: Point, angle: float, distance: float) -> Point:
    return start[0] + cos(angle) * distance, start[1] + sin(angle) * distance


def moved(point: Point, east: float, south: float) -> Point:
    return point[0] + east, point[1] + south


def somewhere(chance: Random, reach: float) -> Point:
    return chance.uniform(-reach, reach), chance.uniform(-reach, reach)


def spiral(count: int, radius: float, turn: float = 0) -> list[Point]:
    """Points spread evenly over a disc like a sunflower's seeds, from the rim inwards."""
    golden_angle = pi * (3 - sqrt(5))
    return [towards(MIDDLE, turn + n * golden_angle, radius * sqrt(n / count)) for n in range(count, 0, -1)]


class Pen:
    """Draws oversized on clear black, so that shrinking gives smooth edges and premultiplied alpha."""

    def __init__(self, scale: int, reach: float, reach_south: float | None = None) -> None:
        self.scale = scale
        self._size = 2 * ceil(reach * scale), 2 * ceil((reach_south or reach) * scale)
        oversize = 2 if scale > 20 else 4
        self._unit = scale * oversize
        self._sheet = Surface((self._size[0] * oversize, self._size[1] * oversize), pygame.SRCALPHA)
        self._x, self._y = self._sheet.get_rect().center

    def image(self) -> Surface:
        return pygame.transform.smoothscale(self._sheet, self._size)

    def polygon(self, colour: Rgb, corners: Iterable[Point]) -> None:
        unit, left, top = self._unit, self._x, self._y
        pygame.draw.polygon(self._sheet, colour, [(left + x * unit, top + y * unit) for x, y in corners])

    def disc(self, colour: Rgb, at: Point, radius: float) -> None:
        middle = self._x + at[0] * self._unit, self._y + at[1] * self._unit
        pygame.draw.circle(self._sheet, colour, middle, max(1, round(radius * self._unit)))

    def oval(self, colour: Rgb, at: Point, length: float, width: float, angle: float = 0) -> None:
        self.shape(colour, [(x * length, y * width) for x, y in _CIRCLE], at, 1, angle)

    def leaf(self, colour: Rgb, at: Point, size: float, angle: float) -> None:
        self.shape(colour, _LEAF, at, size, angle)

    def shape(self, colour: Rgb, outline: Iterable[Point], at: Point, size: float, angle: float) -> None:
        along, across = cos(angle) * size * self._unit, sin(angle) * size * self._unit
        left, top = self._x + at[0] * self._unit, self._y + at[1] * self._unit
        corners = [(left + x * along - y * across, top + x * across + y * along) for x, y in outline]
        pygame.draw.polygon(self._sheet, colour, corners)

    def box(self, colour: Rgb, north_west: Point, south_east: Point, rounding: float = 0) -> None:
        left, top, right, bottom = (round(length * self._unit) for length in (*north_west, *south_east))
        area = self._x + left, self._y + top, right - left, bottom - top
        pygame.draw.rect(self._sheet, colour, area, border_radius=round(rounding * self._unit))

    def line(self, colour: Rgb, points: Sequence[Point], width: float) -> None:
        """A stroke with round ends and joints."""
        for start, end in pairwise(points):
            across = atan2(end[1] - start[1], end[0] - start[0]) + pi / 2
            sides = (start, 0.5), (end, 0.5), (end, -0.5), (start, -0.5)
            self.polygon(colour, [towards(point, across, width * side) for point, side in sides])
        for point in points:
            self.disc(colour, point, width / 2)

    def blade(self, colour: Rgb, root: Point, length: float, lean: float, width: float = 0.022) -> None:
        """A blade of grass, which bends further over towards its tip."""
        outline = (0, -width), (length * 0.55, -width - lean * length * 0.2), (length, 0)
        back = (length * 0.55, width - lean * length * 0.2), (0, width)
        self.shape(colour, (*outline, *back), root, 1, lean - pi / 2)

    def ball(self, colour: Rgb, at: Point, radius: float) -> None:
        self.disc(lit(colour, -0.3), at, radius)
        self.disc(colour, moved(at, -radius * 0.12, -radius * 0.14), radius * 0.8)
        self.disc(lit(colour, 0.55), moved(at, -radius * 0.32, -radius * 0.36), radius * 0.26)

    @contextmanager
    def soft(self, blur: float = 0.07, opacity: float = 0.42) -> Iterator[None]:
        """Blurs and thins all that is drawn up to the end of the block: for shadows, which therefore come first."""
        yield
        shrink = max(1.0, blur * self._unit / 2)
        width, height = self._sheet.size
        small = pygame.transform.smoothscale(self._sheet, (ceil(width / shrink), ceil(height / shrink)))
        small = pygame.transform.gaussian_blur(small, 2)
        small.fill([round(255 * opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
        self._sheet = pygame.transform.smoothscale(small, (width, height))
