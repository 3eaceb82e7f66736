"""What grows in the beds and the rough: all of it off the course."""

from math import tau
from random import Random

from pygame import Surface

from game.art.croquet.lawn.pen import MIDDLE, SHADOW, Pen, lit, moved, somewhere, spiral, towards
from game.art.croquet.lawn.sprites import Slowly, sprite
from game.art.croquet.lawn.themes import Theme
from game.art.croquet.lawn.trees import crown
from game.points import Point
from game.ui.palette import SUN, Rgb, mix

STEM: Rgb = (62, 136, 70)
SOIL: Rgb = (88, 62, 44)
LAVENDER: Rgb = (160, 126, 220)
STRAW: Rgb = (204, 196, 116)
PUMPKIN: Rgb = (240, 138, 40)
CABBAGE: Rgb = (132, 190, 132)


def blossom(pen: Pen, colour: Rgb, at: Point, radius: float, turn: float, petals: int = 5) -> None:
    for petal in range(petals):
        pen.disc(colour, towards(at, turn + petal * tau / petals, radius * 0.62), radius * 2.2 / petals)
    pen.disc(SUN if colour[2] > 100 else (150, 84, 30), at, radius * 0.32)


def _grounded(scale: int) -> Pen:
    pen = Pen(scale, 0.85)
    with pen.soft(0.09, 0.4):
        pen.disc(SHADOW, (0.07, 0.12), 0.48)
    return pen


@sprite
def flowerbed(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = _grounded(scale), Random(variant)
    for spot in spiral(40, 0.46, variant):
        shade = lit(mix(STEM, theme.hedge, 0.4), chance.uniform(-0.25, 0.12) - spot[1] * 0.4)
        pen.leaf(shade, spot, 0.14, chance.uniform(0, tau))
    for number, spot in enumerate(spiral(8, 0.4, variant)):
        at, size = moved(spot, *somewhere(chance, 0.05)), chance.uniform(0.085, 0.125)
        pen.disc(lit(STEM, -0.55), moved(at, 0.02, 0.04), size)
        blossom(pen, theme.flowers[(variant + (number % 4 == 0)) % len(theme.flowers)], at, size, chance.random())
    return pen.image()


@sprite
def roses(scale: int, theme: Theme, variant: int) -> Slowly:
    chance = Random(variant)
    pen = yield from crown(scale, mix(STEM, theme.hedge, 0.6), 0.57, chance)
    colour = theme.flowers[variant % len(theme.flowers)]
    for spot in spiral(7, 0.4, variant):
        at, size = moved(spot, *somewhere(chance, 0.05)), chance.uniform(0.08, 0.11)
        for ring, share in enumerate((1, 0.86, 0.6, 0.46, 0.2)):
            pen.disc(lit(colour, 0.08 if ring % 2 else -0.22), towards(at, ring * 4, size * 0.08), size * share)
    return pen.image()


@sprite
def lavender(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = _grounded(scale), Random(variant)
    root = 0, 0.2
    for spot in spiral(46, 0.5, variant):
        tip = moved(spot, *somewhere(chance, 0.04))
        neck = root[0] + (tip[0] - root[0]) * 0.7, root[1] + (tip[1] - root[1]) * 0.7 + 0.04
        pen.line(lit(mix(theme.hedge, (140, 170, 140), 0.5), chance.uniform(-0.3, 0)), (root, neck), 0.035)
        pen.line(lit(LAVENDER, chance.uniform(-0.16, 0.16) - tip[1] * 0.4), (neck, tip), 0.07)
    return pen.image()


@sprite
def long_grass(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.85), Random(variant)
    for spot in sorted(spiral(7, 0.4, variant), key=lambda point: point[1]):
        for blade in range(11):
            shade = mix(lit(theme.hedge, -0.4), STRAW, (blade / 10) ** 3 * chance.uniform(0.4, 0.9))
            root = moved(spot, chance.uniform(-0.06, 0.06), 0.16)
            pen.blade(shade, root, chance.uniform(0.26, 0.46), chance.uniform(-1, 1.1))
    for _ in range(variant % 3):
        blossom(pen, chance.choice(theme.flowers), somewhere(chance, 0.3), 0.06, 0)
    return pen.image()


@sprite
def vegetables(scale: int, _theme: Theme, variant: int) -> Surface:
    pen = Pen(scale, 0.6)
    pen.box(SOIL, (-0.52, -0.52), (0.52, 0.52), 0.06)
    for y in (-0.3, 0, 0.3):
        pen.line(lit(SOIL, -0.25), ((-0.49, y), (0.49, y)), 0.06)
    for step in range(7):
        angle = variant + step * tau / 7
        pen.leaf(lit(STEM, step % 3 * 0.1), towards(MIDDLE, angle, 0.24), 0.18, angle)
    if variant % 2:
        for x, light in ((0.12, -0.22), (-0.12, -0.08), (0, 0.06)):
            pen.oval(lit(PUMPKIN, light), (x, 0), 0.13, 0.2)
        pen.line(SOIL, ((0, -0.12), (0.03, -0.22)), 0.05)
    else:
        pen.ball(CABBAGE, MIDDLE, 0.2)
    return pen.image()


@sprite
def undergrowth(scale: int, theme: Theme, variant: int) -> Surface:
    """Ferns and coarse grass, in the colour of the ground that they cover."""
    pen, chance = Pen(scale, 0.8), Random(variant)
    for _ in range(22):
        shade = lit(theme.rough, chance.uniform(-0.22, 0.12))
        pen.blade(shade, somewhere(chance, 0.5), chance.uniform(0.14, 0.26), chance.uniform(-0.7, 0.7))
    if variant % 3 == 0:
        root = somewhere(chance, 0.25)
        for step in range(7):
            angle = variant + step * tau / 7
            pen.leaf(mix(theme.rough, theme.lawn, 0.12 + step % 3 * 0.08), towards(root, angle, 0.16), 0.12, angle)
    return pen.image()
