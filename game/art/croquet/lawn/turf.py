"""The mown lawn that lies under everything else."""

from itertools import product
from random import Random

import pygame
from pygame import Surface

from game.art.croquet.lawn.pen import MIDDLE, SUNLIGHT, Pen, lit, moved, somewhere
from game.art.croquet.lawn.sprites import Slowly, sprite
from game.art.croquet.lawn.themes import Theme
from game.ui.palette import Rgb, mix

REPEAT = 4
"""The turf repeats after this many fields. Even, as the mowing pattern is two fields wide."""


def paint_turf(surface: Surface, origin: tuple[int, int], scale: int, theme: Theme) -> None:
    sheet = turf_sprite(theme).image(scale)
    side = REPEAT * scale
    lefts = range(origin[0] % side - side, surface.width, side)
    tops = range(origin[1] % side - side, surface.height, side)
    surface.fblits((sheet, corner) for corner in product(lefts, tops))


@sprite
def turf_sprite(scale: int, theme: Theme) -> Slowly:
    sheet = Surface((REPEAT * scale, REPEAT * scale))
    for x, y in product(range(REPEAT), repeat=2):
        square = sheet.subsurface(x * scale, y * scale, scale, scale)
        colour = _mown(theme, theme.mowing[x % 2 + y % 2 * 2])
        square.fill(colour)
        blades = _blades(scale, colour, Random(x + y * REPEAT))
        square.blit(blades, special_flags=pygame.BLEND_PREMULTIPLIED)
        yield
    return sheet


def _mown(theme: Theme, darkness: float) -> Rgb:
    return mix(lit(theme.lawn, 0.08), mix(theme.lawn, (30, 116, 46), 0.24), darkness)


def _blades(scale: int, colour: Rgb, chance: Random) -> Surface:
    pen = Pen(scale, 0.5)
    for _ in range(min(110, scale * 2)):
        shade = lit(colour, chance.uniform(-0.1, 0.16))
        root = moved(somewhere(chance, 0.5), 0, 0.06)
        pen.blade(shade, root, chance.uniform(0.08, 0.17), chance.uniform(-0.5, 0.6), 0.011)
    return pen.image()


@sprite
def dapple(scale: int, sunny: bool) -> Surface:
    """A broad, faint patch of sun or shade, which hides that the turf repeats."""
    pen = Pen(6, 3)
    with pen.soft(0.7, 0.1):
        pen.oval(SUNLIGHT if sunny else (0, 90, 40), MIDDLE, 1.9, 1.4, 0.5)
    return pygame.transform.smoothscale(pen.image(), (6 * scale, 6 * scale))


@sprite
def tuft(scale: int, colour: Rgb, variant: int) -> Surface:
    """A few blades that the mower missed."""
    pen, chance = Pen(scale, 0.5), Random(variant)
    root = somewhere(chance, 0.26)
    for lean in (-0.8, 0.8, -0.3, 0.25):
        shade = lit(colour, -0.2 if abs(lean) > 0.5 else 0.22)
        pen.blade(shade, moved(root, lean * 0.05, 0), chance.uniform(0.14, 0.22), lean, 0.015)
    return pen.image()
