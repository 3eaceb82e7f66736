"""What floats on the water or stands in it."""

from math import pi, tau
from random import Random

from pygame import Surface

from game.art.croquet.lawn.pen import MIDDLE, SHADOW, Pen, lit, moved, somewhere, spiral, towards
from game.art.croquet.lawn.sprites import sprite
from game.art.croquet.lawn.stones import STONE
from game.art.croquet.lawn.terrain import Corners, blend
from game.art.croquet.lawn.themes import Theme
from game.points import Point
from game.ui.palette import CREAM, INK, RED, SUN, WHITE, WOOD, Rgb, mix

PAD: Rgb = (84, 160, 76)
LILY: Rgb = (250, 170, 200)
BEAK: Rgb = (246, 150, 40)

_NOTCHED = (MIDDLE, *(towards(MIDDLE, 0.3 + step * (tau - 0.6) / 20, 1) for step in range(21)))
_GUNWALE = ((-1, 0.3), (-0.6, 0.41), (-0.1, 0.44), (0.35, 0.38), (0.72, 0.22), (1.05, 0))
_HULL = (*_GUNWALE, *((x, -y) for x, y in reversed(_GUNWALE)))


@sprite
def ripples(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.6), Random(variant)
    at = somewhere(chance, 0.16)
    for east, south, length in ((0, 0, 0.2), (0.1, 0.13, 0.11)):
        pen.oval(mix(theme.water, WHITE, 0.36), moved(at, east, south), length, 0.02)
    return pen.image()


@sprite
def shore(scale: int, theme: Theme, wet: Corners, grassy: bool, variant: int) -> Surface:
    """Pebbles on the bank of one tile of water, and grass that hangs over it."""
    pen, chance = Pen(scale, 0.75), Random(variant)
    for number in range(70):
        at = somewhere(chance, 0.5)
        level = blend(wet, *moved(at, 0.5, 0.5))
        if grassy and 0.26 < level < 0.38:
            for lean in (-0.6, 0, 0.6):
                pen.blade(lit(theme.lawn, chance.uniform(-0.3, 0.1)), at, chance.uniform(0.1, 0.19), lean, 0.016)
        elif 0.42 < level < 0.58 and number < variant * 9:
            size, colour = chance.uniform(0.04, 0.1), mix(STONE, theme.bank, chance.uniform(0, 0.5))
            pen.oval(lit(colour, -0.4), moved(at, 0.012, 0.025), size, size * 0.76, number)
            pen.oval(lit(colour, chance.uniform(0, 0.35)), at, size * 0.94, size * 0.7, number)
    return pen.image()


@sprite
def lilies(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.7), Random(variant)
    for step, size in enumerate((0.13, 0.17, 0.23)):
        at, angle = towards(MIDDLE, variant + step * 2.1, 0.23), chance.uniform(0, tau)
        pen.shape(lit(theme.water, -0.4), _NOTCHED, moved(at, 0.025, 0.04), size, angle)
        pen.shape(lit(PAD, 0.3), _NOTCHED, at, size, angle)
        pen.shape(lit(PAD, chance.uniform(-0.1, 0.1)), _NOTCHED, at, size * 0.86, angle)
    for colour, size in ((LILY, 0.085), (CREAM, 0.05)):
        for petal in range(8):
            angle = petal * tau / 8 + size * 10
            pen.leaf(colour, towards(at, angle, size), size, angle)
    pen.disc(SUN, at, 0.04)
    return pen.image()


@sprite
def reeds(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.8), Random(variant)
    with pen.soft(0.08, 0.35):
        pen.oval(SHADOW, (0.06, 0.2), 0.4, 0.22)
    for number, (x, y) in enumerate(sorted(spiral(26, 0.28, variant), key=lambda point: point[1])):
        root, lean = (x, y * 0.6 + 0.2), x * 1.6 + chance.uniform(-0.25, 0.25)
        pen.blade(lit(mix(PAD, theme.rough, 0.4), chance.uniform(-0.2, 0.4)), root, chance.uniform(0.4, 0.62), lean)
        if number % 6 == 2:
            head = [towards(root, lean * 0.5 - pi / 2, height) for height in (0.46, 0.62)]
            pen.line(PAD, (root, head[0]), 0.025)
            pen.line(lit(WOOD, -0.25), head, 0.075)
    return pen.image()


@sprite
def ducks(scale: int, theme: Theme, variant: int) -> Surface:
    pen, way = Pen(scale, 0.7), 1 if variant % 2 else -1
    _duck(pen, theme, CREAM, (0.12 * way, -0.08), way)
    _duck(pen, theme, SUN, (-0.26 * way, 0.24), 0.55 * way)
    return pen.image()


def _duck(pen: Pen, theme: Theme, colour: Rgb, at: Point, length: float) -> None:
    """One that swims east, or west if its length is negative."""
    size = abs(length)

    def part(forward: float, south: float) -> Point:
        return moved(at, forward * length, south * size)

    pen.oval(mix(theme.water, WHITE, 0.4), part(-0.03, 0.07), 0.35 * size, 0.17 * size)
    pen.oval(lit(theme.water, -0.25), part(-0.02, 0.07), 0.29 * size, 0.135 * size)
    pen.polygon(colour, (part(-0.33, -0.14), part(-0.05, -0.08), part(-0.18, 0.08)))
    pen.oval(colour, at, 0.24 * size, 0.15 * size)
    pen.leaf(lit(colour, -0.14), part(-0.05, 0), 0.13 * size, 0)
    pen.polygon(BEAK, (part(0.22, -0.22), part(0.37, -0.15), part(0.22, -0.12)))
    pen.disc(colour, part(0.16, -0.18), 0.1 * size)
    pen.disc(INK, part(0.19, -0.2), 0.02 * size)


@sprite
def fountain(scale: int, theme: Theme, _variant: int, radius: float) -> Surface:
    pen, foam = Pen(scale, radius + 0.3), mix(theme.water, WHITE, 0.7)
    with pen.soft():
        pen.disc(SHADOW, (radius * 0.14, radius * 0.2), radius * 0.66)
    for step in range(28):
        pen.disc(foam, towards(MIDDLE, step * tau / 28, radius * (0.8 + step % 2 * 0.08)), radius * 0.03)
    for size, height in ((0.66, 0), (0.3, 0.14)):
        middle = 0, -height * radius
        pen.disc(lit(STONE, -0.25), moved(middle, 0, radius * 0.08), radius * size)
        pen.disc(lit(STONE, 0.55), middle, radius * size)
        pen.disc(mix(theme.water, WHITE, 0.2), middle, radius * (size - 0.09))
    for step in range(10):
        jet = [
            towards((0, radius * drop), step * tau / 10, radius * out)
            for out, drop in ((0, -0.26), (0.26, -0.26), (0.46, -0.06))
        ]
        pen.line(foam, jet, radius * 0.03)
    pen.disc(WHITE, (0, -radius * 0.26), radius * 0.08)
    return pen.image()


@sprite
def boat(scale: int, _theme: Theme, variant: int, radius: float) -> Surface:
    size, angle = min(radius, 1.05), variant * 1.3 - 0.6
    pen = Pen(scale, size + 0.4)
    with pen.soft():
        pen.shape(SHADOW, _HULL, (0.08, 0.15), size, angle)
    pen.shape(RED, _HULL, (0, 0.06), size, angle)
    pen.shape(CREAM, _HULL, MIDDLE, size, angle)
    pen.shape(lit(WOOD, -0.3), _HULL, MIDDLE, size * 0.86, angle)
    pen.shape(WOOD, _HULL, (0.02, 0.04), size * 0.72, angle)
    for x, half in ((-0.62, 0.35), (0.08, 0.36)):
        thwart = (x, -half), (x + 0.2, -half), (x + 0.2, half), (x, half)
        pen.shape(lit(WOOD, 0.45), thwart, MIDDLE, size, angle)
    oar = (-0.7, -0.12), (0.3, 0.06), (0.62, 0.07), (0.6, 0.22), (0.29, 0.11), (-0.7, -0.07)
    pen.shape(lit(WOOD, 0.7), oar, MIDDLE, size, angle)
    return pen.image()
