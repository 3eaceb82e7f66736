"""The garden table that Clover is played on: oiled planks, and a round felt mat."""

from random import Random

from pygame import FRect, Surface

from game.ui import shapes
from game.ui.boxes import box_at
from game.ui.cache import frozen
from game.ui.canvas import Canvas
from game.ui.clock import Point
from game.ui.palette import CREAM, GREEN, NIGHT, SAND, WOOD, mix

_PLANK = 92


def paint_tabletop(like: Canvas, centre: Point, radius: float) -> Surface:
    canvas = Canvas(shapes.opaque_surface(like.target.size), like.scale)
    chance = Random(4)
    for top in range(0, int(canvas.rect.h) + 1, _PLANK):
        _paint_plank(canvas, FRect(0, top, canvas.rect.w + 1, _PLANK + 1), chance)
    mat = box_at(centre, 2 * radius + 24)
    canvas.sprite(shapes.from_svg(_mat(), canvas.pixels(mat).size, (212, 212)), centre)
    return frozen(canvas.surface)


def _paint_plank(canvas: Canvas, rect: FRect, chance: Random) -> None:
    wood = mix(WOOD, SAND, chance.uniform(0.06, 0.2))
    canvas.fill(wood, rect)
    for _ in range(round(rect.w / 26)):
        x, y = chance.uniform(-200, rect.w), chance.uniform(rect.top + 5, rect.bottom - 5)
        grain = mix(wood, chance.choice((NIGHT, NIGHT, SAND)), chance.uniform(0.04, 0.1))
        canvas.line((x, y), (x + chance.uniform(120, 420), y + chance.uniform(-3, 3)), grain, chance.uniform(1, 2.4))
    canvas.fill(mix(wood, NIGHT, 0.55), FRect(rect.x, rect.y, rect.w, 3))
    canvas.fill(mix(wood, CREAM, 0.2), FRect(rect.x, rect.y + 3, rect.w, 1.5))


def _mat() -> str:
    light, dark, rim = (shapes.ink(mix(GREEN, NIGHT, share)) for share in (0.18, 0.5, 0.68))
    return (
        '<radialGradient id="felt" gradientUnits="userSpaceOnUse" cx="106" cy="100" r="96">'
        f'<stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>'
        f'<circle cx="107" cy="109" r="102" fill="{shapes.ink(NIGHT)}" opacity=".3"/>'
        f'<circle cx="106" cy="106" r="101" fill="{rim}"/><circle cx="106" cy="106" r="88" fill="url(#felt)"/>'
        f'<circle cx="106" cy="106" r="86" fill="none" stroke="{shapes.ink(SAND)}" stroke-width=".5"'
        ' stroke-dasharray="2.4 1.8" opacity=".7"/>'
    )
