"""Small pictures of gardens, and of what is wrong with a broken one."""

import pygame
from pygame import FRect, Surface

from game.gardens.catalogue import Entry
from game.gardens.look import Look
from game.i18n import _
from game.plain import plain
from game.resources import MAPS
from game.scenes.croquet.grounds import Backdrop, Grounds, paint_hoops, paint_pegs
from game.scenes.croquet.lawn.ground import GroundPainter
from game.ui import shapes
from game.ui.cache import SPRITES
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, NIGHT, RED, WHITE

_SIDE = 380
"""Layout units. Every picture is scaled down from one of this size, since each new scale is slow to paint."""


def title_of(entry: Entry) -> str:
    return spoken(entry, entry.map.title) if entry.map else plain(entry.path.name)


def spoken(entry: Entry, text: str) -> str:
    """Only the gardens that ship with the game have translations."""
    return _(text) if text and entry.path.parent == MAPS else text


def is_painted(canvas: Canvas, entry: Entry) -> bool:
    return _key(entry, canvas.px(_SIDE)) in SPRITES or not _size(entry)


def draw_preview(canvas: Canvas, entry: Entry, rect: FRect) -> None:
    if not _size(entry):
        canvas.box(rect, NIGHT)
        canvas.icon("warning", rect.center, min(rect.size) * 0.4, CORAL)
        return
    side, size = canvas.px(_SIDE), canvas.pixels(rect).size
    whole = SPRITES.get(_key(entry, side), lambda: _paint(entry, side))
    canvas.sprite(SPRITES.get(_key(entry, size), lambda: _cropped(whole, size, canvas.px(10))), rect.center)


def _key(entry: Entry, size: object) -> object:
    return "preview", entry.path, entry.map.digest if entry.map else tuple(entry.stamps.items()), size


def _size(entry: Entry) -> tuple[int, int] | None:
    if entry.map:
        return entry.map.garden.size
    return entry.error.sketch.size if entry.error and entry.error.sketch else None


def _paint(entry: Entry, side: int) -> Surface:
    width, height = _size(entry) or (1, 1)
    scale = max(2, side // max(width, height))
    surface = Surface((side, side), 0, 32)
    origin = (side - width * scale) // 2, (side - height * scale) // 2
    if entry.map:
        Backdrop(Grounds.of_map(entry.map)).paint(surface, origin, scale)
        paint_pegs(surface, origin, scale, entry.map.garden)
        paint_hoops(surface, origin, scale, entry.map.garden)
    elif entry.error and (sketch := entry.error.sketch):
        GroundPainter(sketch.size, sketch.off, Look(water=sketch.water)).paint(surface, origin, scale)
        marks = Canvas(surface, 1)
        for x, y in {field for fault in entry.error.faults for field in fault.fields}:
            spot = origin[0] + (x + 0.5) * scale, origin[1] + (y + 0.5) * scale
            marks.disc(spot, max(scale * 0.7, side / 36), RED)
            marks.icon("close", spot, max(scale * 0.7, side / 36), WHITE)
    return surface


def _cropped(whole: Surface, size: tuple[int, int], radius: int) -> Surface:
    side = max(size)
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(whole, (side, side)), ((size[0] - side) // 2, (size[1] - side) // 2))
    picture.blit(shapes.rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return picture
