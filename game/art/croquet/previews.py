"""Small pictures of gardens, and of what is wrong with a broken one."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import product
from typing import TypeAlias

import pygame
from pygame import FRect, Surface

from game.art.croquet.backdrop import Backdrop, paint_hoops, paint_pegs
from game.art.croquet.grounds import Grounds
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.overview import paint_overview
from game.art.croquet.lawn.pieces import paint_trunk
from game.art.croquet.lawn.site import Site
from game.gardens.catalogue import Entry
from game.gardens.look import Look
from game.rules.croquet.compass import Field
from game.ui import shapes
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.chores import advance
from game.ui.palette import CORAL, NIGHT, RED, WHITE

Corner: TypeAlias = tuple[int, int]

_MOST_FIELDS_IN_DETAIL = 64
_PATCH_FIELDS = 6
_WHOLE, _CROPPED = SurfaceCache(0), SurfaceCache(0)
_WHOLE_KEPT, _CROPPED_KEPT = 9, 3
"""In whole pictures: what a page of the picker needs."""
_SPARE = 20_000
_SIDE = 380
"""Layout units. Every picture is scaled down from one of this size, since each new scale is slow to paint."""


def is_painted(scale: float, entry: Entry) -> bool:
    return bool(_WHOLE.find(_key(entry, round(scale * _SIDE)))) or not _size(entry)


def painting(scale: float, entry: Entry) -> Iterator[None]:
    """Paints a little at each step. After the last, the preview is quick to draw."""
    side, fields = round(scale * _SIDE), max(_size(entry) or (1, 1))
    # A field is a whole number of pixels, which would leave a wide margin round a large garden.
    painted = max(1, side // (fields + 4)) * (fields + 4) if fields > _MOST_FIELDS_IN_DETAIL else side
    surface = Surface((painted, painted), 0, 32)
    yield from _paint(surface, entry)
    _WHOLE.budget = _WHOLE_KEPT * side**2 + _SPARE
    _WHOLE.get(_key(entry, side), lambda: surface)


class PreviewPainter:
    def __init__(self) -> None:
        self._steps: Iterator[None] = iter(())

    def work(self, scale: float, entries: Iterable[Entry]) -> bool:
        """Paints a little of the first that has no picture yet. True once all have one."""
        if advance(self._steps):
            waiting = next((entry for entry in entries if not is_painted(scale, entry)), None)
            if waiting is None:
                return True
            self._steps = painting(scale, waiting)
        return False


def draw_preview(canvas: Canvas, entry: Entry, rect: FRect) -> None:
    if not _size(entry):
        canvas.box(rect, NIGHT)
        canvas.icon("warning", rect.center, min(rect.size) * 0.4, CORAL)
        return
    size = canvas.pixels(rect).size
    while not (whole := _WHOLE.find(_key(entry, canvas.px(_SIDE)))):
        deque(painting(canvas.scale, entry), 0)
    _CROPPED.budget = _CROPPED_KEPT * canvas.px(_SIDE) ** 2 + _SPARE
    canvas.sprite(_CROPPED.get(_key(entry, size), lambda: _cropped(whole, size, canvas.px(10))), rect.center)


def _key(entry: Entry, size: object) -> object:
    return "preview", entry.path, entry.map.digest if entry.map else tuple(entry.stamps.items()), size


def _size(entry: Entry) -> tuple[int, int] | None:
    if entry.map:
        return entry.map.garden.size
    return entry.error.sketch.size if entry.error and entry.error.sketch else None


def _paint(surface: Surface, entry: Entry) -> Iterator[None]:
    size, side = _size(entry) or (1, 1), surface.width
    scale = max(1, side // max(size))
    origin = (side - size[0] * scale) // 2, (side - size[1] * scale) // 2
    if entry.map:
        yield from paint_grounds(surface, origin, scale, Grounds.of_map(entry.map))
        yield
        paint_pegs(surface, origin, scale, entry.map.garden)
        yield
        paint_hoops(surface, origin, scale, entry.map.garden)
    elif entry.error and (sketch := entry.error.sketch):
        yield from _paint_ground(surface, origin, scale, size, sketch.off, Look(water=sketch.water))
        marks = Canvas(surface, 1)
        for x, y in {field for fault in entry.error.faults for field in fault.fields}:
            spot = origin[0] + (x + 0.5) * scale, origin[1] + (y + 0.5) * scale
            marks.disc(spot, max(scale * 0.7, side / 36), RED)
            marks.icon("close", spot, max(scale * 0.7, side / 36), WHITE)
            yield


def paint_grounds(surface: Surface, origin: Corner, scale: int, grounds: Grounds) -> Iterator[None]:
    garden, scenery = grounds.garden, grounds.scenery
    if scenery is None or scenery.over_default_look:
        yield from _paint_ground(surface, origin, scale, garden.size, garden.off, grounds.look)
    if scenery is None:
        paint_trunk(surface, origin, scale, garden.tree)
        return
    backdrop = Backdrop(grounds)
    for patch, corner in _patches(surface, origin, scale):
        backdrop.paint_over_ground(patch, corner, scale)
        yield


def _paint_ground(
    surface: Surface, origin: Corner, scale: int, size: tuple[int, int], off: frozenset[Field], look: Look
) -> Iterator[None]:
    if max(size) > _MOST_FIELDS_IN_DETAIL:
        yield from paint_overview(surface, origin, scale, size, off, look)
        return
    ground = GroundPainter(Site.of(size, off, look))
    for patch, corner in _patches(surface, origin, scale):
        yield from ground.prepare(patch.size, corner, scale)
        ground.paint(patch, corner, scale)
        yield
    ground.forget()


def _patches(surface: Surface, origin: Corner, scale: int) -> Iterator[tuple[Surface, Corner]]:
    """Parts of the surface, each with the garden's origin as seen from it."""
    whole, step = surface.get_rect(), _PATCH_FIELDS * scale
    for x, y in product(range(0, whole.w, step), range(0, whole.h, step)):
        yield surface.subsurface(whole.clip(x, y, step, step)), (origin[0] - x, origin[1] - y)


def _cropped(whole: Surface, size: tuple[int, int], radius: int) -> Surface:
    side = max(size)
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(whole, (side, side)), ((size[0] - side) // 2, (size[1] - side) // 2))
    return shapes.round_off(picture, radius)
