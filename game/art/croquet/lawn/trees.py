"""Shrubs and the crowns of trees, seen from above."""

from collections.abc import Generator
from math import atan2, pi, tau
from random import Random

from game.art.croquet.lawn.pen import MIDDLE, SHADOW, Pen, lit, moved, somewhere, spiral, towards
from game.art.croquet.lawn.sprites import Slowly, sprite
from game.art.croquet.lawn.themes import Theme
from game.points import Point
from game.ui.palette import Rgb, mix

APPLE: Rgb = (226, 62, 48)
APPLE_LEAF: Rgb = (84, 146, 62)
NEEDLES: Rgb = (34, 100, 80)
SMALLEST_LEAFY_SCALE = 15


def crown(scale: int, colour: Rgb, radius: float, chance: Random) -> Generator[None, None, Pen]:
    """A mound of leafy boughs, ready for fruit or flowers."""
    pen = _shaded(scale, radius)
    pen.disc(lit(colour, -0.6), MIDDLE, radius * 0.86)
    size = 0.17 + radius * 0.19
    for spot in spiral(round(1.1 * (radius / size) ** 2) + 2, radius - size * 0.85, chance.uniform(0, tau)):
        yield
        at = moved(spot, *somewhere(chance, size * 0.14))
        light = -(at[0] * 0.16 + at[1] * 0.24) / radius - 0.03
        _bough(pen, colour, at, size * chance.uniform(0.9, 1.1), light, Random(chance.random()))
    yield
    return pen


def _shaded(scale: int, radius: float) -> Pen:
    pen = Pen(scale, radius * 1.3 + 0.25)
    with pen.soft(0.05 + radius * 0.06, 0.45):
        pen.disc(SHADOW, (radius * 0.2, radius * 0.28), radius * 0.96)
    return pen


def _bough(pen: Pen, colour: Rgb, at: Point, radius: float, light: float, chance: Random) -> None:
    """It has a generator of its own, so that leaving out small leaves does not move the other boughs."""
    pen.disc(lit(colour, light - 0.45), moved(at, radius * 0.12, radius * 0.2), radius * 0.94)
    pen.disc(lit(colour, light - 0.14), at, radius * 0.8)
    if pen.scale < SMALLEST_LEAFY_SCALE:
        pen.disc(lit(colour, light + 0.06), moved(at, -radius * 0.14, -radius * 0.2), radius * 0.66)
        return
    for x, y in spiral(round(radius * 70), radius * 0.86, chance.uniform(0, tau)):
        shine = light - (x * 0.14 + y * 0.22) / radius + chance.uniform(-0.08, 0.1)
        pen.leaf(lit(colour, shine), moved(at, x, y), 0.055 + radius * 0.1, atan2(y, x) + chance.uniform(-0.6, 0.6))


@sprite
def shrub(scale: int, theme: Theme, variant: int) -> Slowly:
    colour = mix(theme.crowns[variant % len(theme.crowns)], theme.hedge, 0.4)
    pen = yield from crown(scale, colour, 0.56 + variant % 2 * 0.06, Random(variant))
    return pen.image()


@sprite
def oak(scale: int, theme: Theme, variant: int, radius: float) -> Slowly:
    pen = yield from crown(scale, theme.crowns[variant % len(theme.crowns)], radius, Random(variant))
    return pen.image()


@sprite
def apple_tree(scale: int, theme: Theme, variant: int, radius: float) -> Slowly:
    chance = Random(variant)
    pen = yield from crown(scale, mix(APPLE_LEAF, theme.hedge, 0.2), radius, chance)
    for spot in spiral(round(radius * 11), radius * 0.76, variant):
        pen.ball(APPLE, moved(spot, *somewhere(chance, radius * 0.1)), 0.06 + radius * 0.015)
    return pen.image()


@sprite
def fir(scale: int, theme: Theme, variant: int, radius: float) -> Slowly:
    pen, chance = _shaded(scale, radius), Random(variant)
    colour = mix(NEEDLES, theme.crowns[variant % len(theme.crowns)], 0.2)
    for tier in range(5):
        yield
        reach, middle = radius * (1 - tier * 0.19), (0, -tier * radius * 0.045)
        pen.disc(lit(colour, -0.55), moved(middle, reach * 0.05, reach * 0.1), reach * 0.76)
        count = 17 - tier * 2
        for step in range(count):
            angle = (step + tier / 2 + chance.uniform(-0.2, 0.2)) * tau / count
            _frond(pen, lit(colour, tier * 0.06 - 0.14), middle, angle, reach * chance.uniform(0.88, 1.04))
    yield
    return pen.image()


def _frond(pen: Pen, colour: Rgb, root: Point, angle: float, length: float) -> None:
    sunny = towards(MIDDLE, angle + pi * 0.7, 0.2)[0]
    edge = (0, 0), (0.5, 0.2), (0.5, 0.14), (0.7, 0.16), (0.68, 0.09), (0.86, 0.09), (0.84, 0.04), (1, 0)
    pen.shape(lit(colour, sunny + 0.05), edge, root, length, angle)
    pen.shape(lit(colour, sunny - 0.12), [(x, -y) for x, y in edge], root, length, angle)
