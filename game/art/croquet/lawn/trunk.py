"""The fallen trunk: any set of fields, sawn into straight logs and stumps."""

from functools import lru_cache
from math import atan2, hypot, pi, sin, tau
from random import Random
from typing import NamedTuple

from pygame import Rect, Surface

from game.art.croquet.lawn.pen import MIDDLE, SHADOW, Pen, lit, moved, somewhere, towards
from game.art.croquet.lawn.sprites import Slowly, Sprite, sprite
from game.points import Point
from game.rules.croquet.compass import Field
from game.ui.palette import Rgb

BARK: Rgb = (128, 86, 56)
HEARTWOOD: Rgb = (232, 194, 134)
MOSS: Rgb = (104, 152, 60)
LONGEST_LOG = 8
GIRTH = 0.42


class Log(NamedTuple):
    sprite: Sprite
    middle: Point
    ends: tuple[Field, Field]

    @property
    def area(self) -> Rect:
        """The fields on which it shows."""
        first, last = (Rect(end, (1, 1)) for end in self.ends)
        return first.union(last).inflate(4, 4)


@lru_cache(8)
def logs(fields: frozenset[Field]) -> tuple[Log, ...]:
    left, sawn = set(fields), []
    for x, y in sorted(fields, key=lambda field: field[::-1]):
        if (x, y) in left:
            run = max((_run((x, y), step, left) for step in ((1, 0), (0, 1), (1, 1), (-1, 1))), key=len)
            left.difference_update(run)
            east, south = run[-1][0] - x, run[-1][1] - y
            picture = _log(east, south) if len(run) > 1 else _stump()
            sawn.append(Log(picture, (x + 0.5 + east / 2, y + 0.5 + south / 2), (run[0], run[-1])))
    return tuple(sawn)


def _run(field: Field, step: Field, left: set[Field]) -> list[Field]:
    run: list[Field] = []
    while field in left and len(run) < LONGEST_LOG:
        run.append(field)
        field = field[0] + step[0], field[1] + step[1]
    return run


class _Timber:
    """Draws along a log: x runs from its middle towards the sawn end, and y across it from -1 in the sun to 1."""

    def __init__(self, pen: Pen, east: int, south: int) -> None:
        self._pen, self._chance = pen, Random(east + 9 * south)
        self._half, self._angle = hypot(east, south) / 2 + 0.32, atan2(south, east)
        self._across = self._angle + (pi / 2 if east >= south else -pi / 2)

    def _at(self, x: float, y: float) -> Point:
        girth = GIRTH * (0.96 - 0.07 * x / self._half + 0.03 * sin(x * 3.1))
        return towards(towards(MIDDLE, self._angle, x), self._across, y * girth)

    def _band(self, near: float, far: float) -> list[Point]:
        steps = [self._half * (step / 15 - 1) for step in range(31)]
        return [self._at(x, near) for x in steps] + [self._at(x, far) for x in reversed(steps)]

    def shadow(self) -> None:
        with self._pen.soft(0.08, 0.5):
            self._pen.line(
                SHADOW, [moved(self._at(side * (self._half - 0.25), 0), 0.13, 0.2) for side in (-1, 1)], 0.86
            )

    def bark(self) -> None:
        pen, chance = self._pen, self._chance
        for near, far, light in ((-1, 1, -0.5), (-0.94, 0.72, -0.28), (-0.92, 0.36, -0.08), (-0.76, -0.08, 0.1)):
            pen.polygon(lit(BARK, light), self._band(near, far))
        for _ in range(round(self._half * 34)):
            x, y = chance.uniform(0.3 - self._half, self._half - 0.3), chance.uniform(-0.86, 0.86)
            furrow = [self._at(x + along, y + chance.uniform(-0.05, 0.05)) for along in (-0.26, 0, 0.26)]
            pen.line(lit(BARK, chance.choice((-0.34, -0.2, 0.14)) - y * 0.2), furrow, chance.uniform(0.018, 0.04))

    def roots(self) -> None:
        for y in (-1, 1, -0.55, 0.6, 0.05, -0.25, 0.3):
            length = self._chance.uniform(0.1, 0.24)
            root = (
                (0.5, y * 0.5 - 0.36),
                (0, y * 0.85 - 0.2),
                (-length, y * 1.25),
                (0, y * 0.85 + 0.2),
                (0.5, y * 0.5 + 0.36),
            )
            self._pen.polygon(lit(BARK, -0.14 - y * 0.24), [self._at(x - self._half, across) for x, across in root])

    def branches(self) -> None:
        for share, side in ((-0.42, -1), (0.3, 1), (0.62, -1)):
            base, tip = self._at(share * self._half, side * 0.45), self._at(share * self._half + 0.2, side * 1.2)
            self._pen.line(lit(BARK, -0.45), (base, tip), 0.21)
            self._pen.line(lit(BARK, -side * 0.1), (moved(base, -0.015, -0.02), moved(tip, -0.015, -0.02)), 0.15)
            self._pen.disc(HEARTWOOD, tip, 0.07)

    def moss(self) -> None:
        for share in (-0.72, 0.02):
            for _ in range(34):
                x, y = self._chance.triangular(-0.36, 0.36), self._chance.triangular(-0.95, 0.2)
                self._pen.disc(lit(MOSS, self._chance.uniform(-0.25, 0.2)), self._at(share * self._half + x, y), 0.05)

    def sawn_end(self) -> None:
        _rings(self._pen, self._at(self._half, 0), 0.18, GIRTH * 0.92, self._angle)


def _rings(pen: Pen, at: Point, length: float, width: float, angle: float) -> None:
    pen.oval(lit(BARK, -0.35), at, length, width, angle)
    for ring, share in enumerate((0.86, 0.68, 0.6, 0.44, 0.36, 0.14)):
        pen.oval((190, 142, 88) if ring % 2 else HEARTWOOD, at, length * share, width * share, angle)


@sprite
def _log(scale: int, east: int, south: int) -> Slowly:
    pen = Pen(scale, abs(east) / 2 + 1, south / 2 + 1)
    timber = _Timber(pen, east, south)
    for part in (timber.shadow, timber.bark, timber.roots, timber.moss, timber.branches, timber.sawn_end):
        part()
        yield
    return pen.image()


@sprite
def _stump(scale: int) -> Surface:
    pen, chance = Pen(scale, 0.9), Random(0)
    with pen.soft():
        pen.disc(SHADOW, (0.12, 0.18), 0.44)
    for step in range(7):
        pen.line(
            lit(BARK, -0.3), (MIDDLE, moved(towards((0, 0.06), step * tau / 7, 0.4), *somewhere(chance, 0.03))), 0.16
        )
    pen.disc(lit(BARK, -0.15), (0, 0.05), 0.38)
    _rings(pen, (0, -0.1), 0.38, 0.33, 0)
    return pen.image()
