"""Clipped hedges and dry stone walls, which join up with their neighbours."""

from itertools import product
from math import hypot, tau
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.art.croquet.lawn.beds import blossom
from game.art.croquet.lawn.pen import SHADOW, Pen, lit, moved, somewhere
from game.art.croquet.lawn.sprites import sprite
from game.art.croquet.lawn.stones import STONE
from game.art.croquet.lawn.themes import Theme
from game.points import Point


class Joins(NamedTuple):
    """The sides on which the hedge or wall goes on."""

    north: bool
    east: bool
    south: bool
    west: bool

    def outline(self, alone: float, joined: float) -> tuple[Point, Point]:
        north, east, south, west = (joined if side else alone for side in self)
        return (-west, -north), (east, south)

    def slope(self, at: Point) -> Point:
        """How far a point has come over the rounded shoulder on a free side, from -1 to 1 on each axis."""
        x, y = at
        across = 0 if (self.east if x > 0 else self.west) else max(0, abs(x) - 0.16) / 0.3
        down = 0 if (self.south if y > 0 else self.north) else max(0, abs(y + 0.06) - 0.16) / 0.34
        return across if x > 0 else -across, down if y > 0 else -down


@sprite
def footing(scale: int, theme: Theme, joins: Joins) -> Surface:
    """The dark heart and the shadow, laid before any leaves so that they cover no neighbour."""
    pen = Pen(scale, 1.1)
    north_west, south_east = joins.outline(0.44, 0.5)
    with pen.soft(0.1, 0.36):
        pen.box(SHADOW, moved(north_west, 0.2, 0.26), moved(south_east, 0.2, 0.26))
    pen.box(lit(theme.hedge, -0.55), *joins.outline(0.45, 0.7), 0.24)
    return pen.image()


@sprite
def hedge(scale: int, theme: Theme, joins: Joins, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.7), Random(variant)
    for rows, size, light in ((5, 0.16, -0.2), (8, 0.085, 0.07)):
        for at in _thicket(chance, rows):
            across, down = joins.slope(at)
            if hypot(across, down) < 1.08:
                shine = (
                    light
                    + chance.uniform(-0.14, 0.15)
                    - across * (0.36 if across > 0 else 0.16)
                    - down * (0.56 if down > 0 else 0.18)
                )
                pen.leaf(lit(theme.hedge, shine), at, size * chance.uniform(0.85, 1.2), chance.uniform(0, tau))
    if theme.blossom:
        for _ in range(1 + variant % 3):
            blossom(pen, theme.blossom, moved(somewhere(chance, 0.3), 0, -0.06), 0.06, chance.random())
    return pen.image()


def _thicket(chance: Random, rows: int) -> list[Point]:
    steps = [(row + 0.5) / rows - 0.5 for row in range(rows)]
    points = [moved(point, *somewhere(chance, 0.4 / rows)) for point in product(steps, steps)]
    chance.shuffle(points)
    return points


@sprite
def wall(scale: int, theme: Theme, joins: Joins, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.7), Random(variant)
    (west, north), (east, south) = joins.outline(0.46, 0.5)
    pen.box(lit(STONE, -0.66), (west, north), (east, south), 0.06)
    top = south if joins.south else south - 0.2
    split = (north + top) / 2 + chance.uniform(-0.07, 0.07)
    for upper, lower, light in ((top, south, -0.36), (north, split, 0.04), (split, top, 0)):
        joint = chance.uniform(-0.2, 0.2)
        for left, right in ((west, joint), (joint, east)):
            if lower > upper:
                _block(pen, (left, upper), (right, lower), light + chance.uniform(-0.12, 0.1))
    moss = somewhere(chance, 0.25)
    for _ in range(variant % 3 * 5):
        shade = lit(theme.lawn, chance.uniform(-0.45, -0.15))
        pen.leaf(shade, moved(moss, *somewhere(chance, 0.13)), 0.06, chance.uniform(0, tau))
    return pen.image()


def _block(pen: Pen, north_west: Point, south_east: Point, light: float) -> None:
    pen.box(lit(STONE, light - 0.22), moved(north_west, 0.015, 0.015), moved(south_east, -0.015, -0.015), 0.09)
    pen.box(lit(STONE, light + 0.25), moved(north_west, 0.015, 0.015), moved(south_east, -0.05, -0.07), 0.09)
    pen.box(lit(STONE, light), moved(north_west, 0.04, 0.045), moved(south_east, -0.035, -0.055), 0.08)
