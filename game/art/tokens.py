"""The players' colours. Each has its symbol, so that none depends on colour alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface, Vector2, transform

from game.art.portraits import portrait
from game.cast import Mood
from game.i18n import N_
from game.points import Point
from game.ui import shapes
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, NIGHT, WHITE, Rgb, mix

_ROOM_FOR_BOTH = 34


class Paint(NamedTuple):
    name: str
    colour: Rgb
    symbol: str
    ink: Rgb


PAINTS = {
    "blue": Paint(N_("Blue"), (36, 104, 222), "drop", WHITE),
    "red": Paint(N_("Red"), (214, 48, 44), "heart", WHITE),
    "yellow": Paint(N_("Yellow"), (255, 212, 48), "star", INK),
    "black": Paint(N_("Black"), (52, 54, 62), "cross", WHITE),
    "white": Paint(N_("White"), (248, 246, 240), "diamond", INK),
    "pink": Paint(N_("Pink"), (244, 132, 196), "triangle", INK),
}


def colours_for(chosen: Sequence[str], seats: int) -> Sequence[str]:
    return chosen if len(set(chosen) & set(PAINTS)) == len(chosen) == seats else list(PAINTS)


@cached
def _bare_ball(colour: str, side: int) -> Surface:
    paint = PAINTS[colour]
    light, dark = shapes.ink(mix(paint.colour, WHITE, 0.45)), shapes.ink(mix(paint.colour, NIGHT, 0.35))
    return shapes.from_svg(
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="36" cy="32" r="68">'
        f'<stop offset="0" stop-color="{light}"/><stop offset=".45" stop-color="{shapes.ink(paint.colour)}"/>'
        f'<stop offset="1" stop-color="{dark}"/></radialGradient>'
        f'<circle cx="50" cy="50" r="46.5" fill="url(#g)" stroke="{shapes.ink(NIGHT)}" stroke-width="6"/>'
        '<path d="M19 40A33 33 0 0 1 38 20" fill="none" stroke="#ffffff" stroke-width="6" stroke-linecap="round"'
        ' opacity=".75"/>',
        (side, side),
        (100, 100),
    )


@cached
def ball_sprite(colour: str, side: int, heading: int = 0, rolled: int = 0) -> Surface:
    """It has `rolled` some degrees towards its `heading`. Its symbol is on both sides, so one is always in sight."""
    paint, sprite = PAINTS[colour], _bare_ball(colour, side).copy()
    symbol = shapes.icon(paint.symbol, max(1, round(side * 0.5)), paint.ink)
    tilt = math.radians((rolled + 90) % 180 - 90)
    if tilt:
        symbol = stretched(symbol, heading, max(0.15, math.cos(tilt)), 0.6 + 0.4 * math.cos(tilt))
    centre = Vector2(0, -0.36 * side * math.sin(tilt)).rotate(heading) + sprite.get_rect().center
    sprite.blit(symbol, symbol.get_rect(center=centre))
    return sprite


def stretched(sprite: Surface, heading: int, along: float, across: float) -> Surface:
    """`heading` is in degrees, clockwise from north."""
    if heading % 90 == 0:
        return transform.smoothscale_by(sprite, (along, across) if heading % 180 else (across, along))
    upright = transform.smoothscale_by(transform.rotozoom(sprite, heading, 1), (across, along))
    return transform.rotozoom(upright, -heading, 1)


def draw_token(
    canvas: Canvas, colour: str | None, likeness: str, centre: Point, side: float, mood: Mood = Mood.CALM
) -> None:
    """A player's portrait, with their ball in a game that has balls. Where both do not fit, the ball alone."""
    if colour and side < _ROOM_FOR_BOTH:
        canvas.sprite(ball_sprite(colour, canvas.px(side)), centre)
        return
    canvas.disc(centre, side / 2, PAINTS[colour].colour if colour else CREAM)
    canvas.sprite(portrait(likeness, 2 * canvas.px(side * 0.46), mood), centre)
    if colour:
        canvas.sprite(ball_sprite(colour, canvas.px(side * 0.46)), (centre[0] + side * 0.34, centre[1] + side * 0.31))
