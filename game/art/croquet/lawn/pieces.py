"""The pieces that stand on the lawn: the trunk, the hoops and the pegs."""

from collections.abc import Sequence
from math import cos, pi, sin

from pygame import Surface

from game.art.croquet.lawn.pen import MIDDLE, SHADOW, Pen, lit, moved
from game.art.croquet.lawn.sprites import Slowly, Sprite, sprite
from game.art.croquet.lawn.trunk import logs
from game.points import Point
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import Hoop
from game.ui.palette import BLUE, CREAM, INK, LAWN, SUN, WHITE, Rgb, mix
from game.ui.sketch import Paintable

EARTH: Rgb = (128, 98, 62)
ENAMEL_SHADE: Rgb = (184, 200, 208)
OUTLINE: Rgb = (52, 78, 70)
DANISH_RED: Rgb = (208, 28, 50)
STRIPES: tuple[Rgb, ...] = (CREAM, SUN, DANISH_RED, CREAM, BLUE, CREAM)


def paint_trunk(surface: Surface, origin: tuple[int, int], scale: int, fields: frozenset[Field]) -> None:
    for log in logs(fields):
        log.sprite.paint(surface, origin, scale, log.middle)


def hoop_sprite(hoop: Hoop) -> Sprite:
    return _hoop(hoop.facing in (Direction.E, Direction.W))


def paint_hoop(surface: Paintable, origin: tuple[int, int], scale: int, hoop: Hoop) -> None:
    hoop_sprite(hoop).paint(surface, origin, scale, moved(hoop.at, 0.5, 0.5))


def paint_peg(surface: Paintable, origin: tuple[int, int], scale: int, field: Field, goal: bool) -> None:
    peg_sprite(goal).paint(surface, origin, scale, moved(field, 0.5, 0.5))


def _arch(sideways: bool, rise: Point) -> list[Point]:
    """From post to post, with the top of the arch seen `rise` away from the middle of the gap."""
    points = []
    for step in range(41):
        # A superellipse: straight legs, round shoulders and a flat bar.
        across, height = cos(step * pi / 40), abs(sin(step * pi / 40)) ** 0.42
        across = abs(across) ** 0.42 * (1 if across > 0 else -1)
        foot = (0, across) if sideways else (across, 0)
        points.append(moved(foot, rise[0] * height, rise[1] * height))
    return points


def _footing(pen: Pen, at: Point) -> None:
    """The worn earth that a post or peg stands in, which shows that its field is taken."""
    pen.oval(mix(LAWN, EARTH, 0.45), moved(at, 0, 0.04), 0.35, 0.29)
    pen.oval(EARTH, moved(at, 0, 0.04), 0.28, 0.22)
    pen.oval(lit(EARTH, -0.4), moved(at, 0.03, 0.06), 0.2, 0.15)


def _untrimmed(pen: Pen, at: Point) -> None:
    """The grass in front of a post or peg, where the mower cannot reach."""
    for step in range(-4, 5):
        root = moved(at, step * 0.07, 0.32 - step * step * 0.009)
        pen.blade(lit(LAWN, 0.16 if step % 2 else -0.2), root, 0.14 + step % 3 * 0.035, step * 0.16, 0.026)


@sprite
def _hoop(scale: int, sideways: bool) -> Slowly:
    pen = Pen(scale, 0.9, 1.6) if sideways else Pen(scale, 1.7, 1.2)
    # Seen from straight ahead, a sideways hoop would be a bare line over its own gap, so it leans.
    rise = (-0.66, -0.42) if sideways else (0, -1.02)
    arch = _arch(sideways, rise)
    with pen.soft(0.035, 0.3):
        pen.line(SHADOW, _arch(sideways, (0.5, 0.3) if sideways else (0.46, 0.5)), 0.15)
    yield
    for foot in (arch[0], arch[-1]):
        _footing(pen, foot)
    _enamel(pen, arch, 0.18)
    yield
    for foot in (arch[0], arch[-1]):
        _enamel(pen, (foot, moved(foot, rise[0] * 0.14, rise[1] * 0.14)), 0.28)
        _untrimmed(pen, foot)
    return pen.image()


def _enamel(pen: Pen, points: Sequence[Point], width: float) -> None:
    pen.line(OUTLINE, points, width + 0.045)
    pen.line(ENAMEL_SHADE, points, width)
    pen.line(WHITE, [moved(point, -width * 0.13, -width * 0.14) for point in points], width * 0.68)


@sprite
def peg_sprite(scale: int, goal: bool) -> Surface:
    pen, height = Pen(scale, 1.1, 1.5), 0.82
    with pen.soft(0.05, 0.38):
        pen.line(SHADOW, (MIDDLE, (0.52, 0.5)), 0.22)
    _footing(pen, MIDDLE)
    if goal:
        _pennant(pen, (0, -1.36))
    pen.line(OUTLINE, ((0, -0.04), (0, -height)), 0.32)
    for number, colour in enumerate(STRIPES):
        bottom = -number * height / len(STRIPES)
        for left, right, light in ((-0.13, 0.13, -0.26), (-0.13, 0.06, 0), (-0.09, -0.04, 0.4)):
            pen.polygon(lit(colour, light), _stripe(left, right, bottom, bottom - height / len(STRIPES)))
    pen.ball(SUN if goal else CREAM, (0, -height), 0.135)
    _untrimmed(pen, MIDDLE)
    return pen.image()


def _stripe(left: float, right: float, bottom: float, top: float) -> list[Point]:
    """Part of a band round the peg, which sags in front as it is seen from above."""
    edge = [(x, 0.07 - 4 * x * x) for x in (left + (right - left) * step / 4 for step in range(5))]
    return [moved(point, 0, bottom) for point in edge] + [moved(point, 0, top) for point in reversed(edge)]


def _pennant(pen: Pen, top: Point) -> None:
    def cloth(start: float, end: float, upper: float, lower: float) -> list[Point]:
        steps = [start + (end - start) * step / 12 for step in range(13)]
        edges = [(x, upper) for x in steps] + [(x, lower) for x in reversed(steps)]
        return [moved(top, x * 0.86, 0.24 + y * 0.23 * (1 - x * 0.8) + sin(x * 6) * 0.04) for x, y in edges]

    pen.polygon(DANISH_RED, cloth(0, 1, -1, 1))
    pen.polygon(WHITE, cloth(0, 1, -0.2, 0.2))
    pen.polygon(WHITE, cloth(0.24, 0.35, -1, 1))
    pen.line(INK, (top, MIDDLE), 0.045)
    pen.ball(SUN, top, 0.05)
