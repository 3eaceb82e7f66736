"""What lies on the course. It is small and flat, so that nobody takes it for an obstacle."""

from math import tau
from random import Random

from pygame import Surface

from game.art.croquet.lawn.beds import blossom
from game.art.croquet.lawn.pen import Pen, lit, moved, somewhere, spiral, towards
from game.art.croquet.lawn.sprites import sprite
from game.art.croquet.lawn.themes import Theme
from game.points import Point
from game.ui.palette import CREAM, Rgb, mix

GRAVEL: Rgb = (206, 194, 164)
SAND: Rgb = (228, 206, 150)
FALLEN: tuple[Rgb, ...] = ((222, 134, 44), (190, 88, 46), (232, 186, 66))
PETAL: Rgb = (252, 206, 220)
TOADSTOOL: Rgb = (208, 84, 64)


def _strewn(chance: Random, count: int, radius: float) -> list[Point]:
    return [moved(spot, *somewhere(chance, 0.1)) for spot in spiral(count, radius, chance.uniform(0, tau))]


@sprite
def daisies(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.6), Random(variant)
    for at in _strewn(chance, 2 + variant % 3, 0.3):
        pen.disc(lit(theme.lawn, -0.2), moved(at, 0.015, 0.03), 0.07)
        blossom(pen, CREAM, at, chance.uniform(0.06, 0.08), chance.random(), 7)
    return pen.image()


@sprite
def clover(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.6), Random(variant)
    for number, at in enumerate(_strewn(chance, 5, 0.28)):
        leaves = 4 if number == variant == 0 else 3
        for leaf in range(leaves):
            shade = mix(theme.lawn, (30, 120, 70), 0.38 + leaf * 0.07)
            pen.disc(shade, towards(at, number + leaf * tau / leaves, 0.048), 0.042)
        pen.disc(lit(theme.lawn, 0.2), at, 0.014)
    return pen.image()


@sprite
def leaves(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.65), Random(variant)
    for at in _strewn(chance, 3 + variant % 4, 0.38):
        colour, angle = chance.choice(FALLEN), chance.uniform(0, tau)
        pen.leaf(lit(theme.lawn, -0.22), moved(at, 0.012, 0.025), 0.09, angle)
        pen.leaf(colour, at, 0.09, angle)
        pen.line(lit(colour, -0.25), (towards(at, angle, -0.12), towards(at, angle, 0.04)), 0.012)
    return pen.image()


@sprite
def petals(scale: int, _theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.6), Random(variant)
    for at in _strewn(chance, 6, 0.38):
        pen.leaf(lit(PETAL, chance.uniform(0, 0.4)), at, 0.05, chance.uniform(0, tau))
    return pen.image()


@sprite
def mushrooms(scale: int, theme: Theme, variant: int) -> Surface:
    pen = Pen(scale, 0.6)
    for at, size in zip(_strewn(Random(variant), 2, 0.2), (0.065, 0.09), strict=True):
        pen.oval(lit(theme.lawn, -0.25), moved(at, 0.04, size * 1.3), size, size / 2)
        pen.line(CREAM, (at, moved(at, 0, size * 1.1)), size * 0.6)
        pen.oval(TOADSTOOL, at, size, size * 0.7)
        for x, y in spiral(3, size * 0.6):
            pen.disc(CREAM, moved(at, x, y * 0.6), size * 0.14)
    return pen.image()


@sprite
def gravel(scale: int, _theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.6), Random(variant)
    for _ in range(44):
        at, size = somewhere(chance, 0.44), chance.uniform(0.014, 0.032)
        pen.disc(lit(GRAVEL, -0.2), moved(at, 0.008, 0.012), size)
        pen.disc(lit(GRAVEL, chance.uniform(-0.12, 0.45)), at, size)
    return pen.image()


@sprite
def sand(scale: int, _theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.6), Random(variant)
    for at in _strewn(chance, 2, 0.2):
        pen.oval(lit(SAND, -0.1), at, 0.16, 0.018, -0.25)
        pen.oval(lit(SAND, 0.3), moved(at, 0, -0.025), 0.15, 0.016, -0.25)
    for _ in range(14):
        pen.disc(lit(SAND, chance.uniform(-0.2, 0.4)), somewhere(chance, 0.42), 0.012)
    return pen.image()
