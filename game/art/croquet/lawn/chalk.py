"""Marks out the course on a map's own art, which need not show where the course ends or how it is divided."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Garden
from game.ui.palette import CREAM, NIGHT, Rgb

_SMALLEST_GRID = 10
"""Pixels to a field, below which a grid would hide the art."""
_SHADE: Rgb = (196, 196, 196)
_SHINE: Rgb = (34, 34, 34)


def paint_chalk(surface: Surface, origin: tuple[int, int], scale: int, garden: Garden) -> None:
    """Each line is both dark and light, to show on any art. Leaves alpha alone, so it marks only what is painted."""
    columns, rows = (_in_view(origin[axis], surface.size[axis], scale, garden.size[axis]) for axis in (0, 1))
    course = set(product(columns, rows)) - garden.off
    width = max(1, round(scale / 48))
    if scale >= _SMALLEST_GRID:
        for x, y in course:
            _paint_grid(surface, origin[0] + x * scale, origin[1] + y * scale, scale, width)
    edges = [edge.move(origin) for edge in _edges(course, scale)]
    for colour, thickness in ((NIGHT, 4 * width), (CREAM, 2 * width)) if scale >= _SMALLEST_GRID else ((CREAM, 1),):
        for edge in edges:
            line = edge.inflate(thickness, thickness)
            _blend(surface, line, (0, 0, 0), pygame.BLEND_RGB_MULT)
            _blend(surface, line, colour, pygame.BLEND_RGB_ADD)


def _in_view(origin: int, pixels: int, scale: int, fields: int) -> range:
    """With a field to spare on each side, so that the false edges of this part of the course fall out of view."""
    return range(max(-origin // scale - 1, 0), min((pixels - origin) // scale + 2, fields))


def _paint_grid(surface: Surface, left: int, top: int, scale: int, width: int) -> None:
    far = scale - width
    for line in (Rect(left + far, top, width, scale), Rect(left, top + far, far, width)):
        _blend(surface, line, _SHADE, pygame.BLEND_RGB_MULT)
    for line in (Rect(left, top, width, far), Rect(left + width, top, far - width, width)):
        _blend(surface, line, _SHINE, pygame.BLEND_RGB_ADD)


def _edges(course: set[Field], scale: int) -> Iterator[Rect]:
    for x, y in course:
        for step, side in ((-1, 0), (1, 1)):
            if (x + step, y) not in course:
                yield Rect((x + side) * scale, y * scale, 0, scale)
            if (x, y + step) not in course:
                yield Rect(x * scale, (y + side) * scale, scale, 0)


def _blend(surface: Surface, area: Rect, colour: Rgb, blend: int) -> None:
    if shown := area.clip(surface.get_rect()):
        surface.fill(colour, shown, blend)
