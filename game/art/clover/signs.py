"""What stands for an action on the table: its medal, a trail of arrows, and a burst of rays."""

import math

from pygame import Surface

from game.points import Point
from game.rules.clover.cards import Action
from game.ui import shapes
from game.ui.cache import cached
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import between
from game.ui.fonts import FontFace
from game.ui.palette import CORAL, CREAM, INK, LAWN, NIGHT, SKY, SUN, Rgb, mix
from game.ui.text import Style

TINTS = {
    Action.OPEN: SKY,
    Action.PICK: CORAL,
    Action.GIVE: SUN,
    Action.PASS: (206, 176, 245),
    Action.SKIP: CORAL,
    Action.REVERSE: SUN,
    Action.HANDS: SKY,
    Action.ARROWS: mix(LAWN, CREAM, 0.45),
}
_STRIDE = 34
_NUMBER = Style(FontFace.DISPLAY, 64, 40)


def draw_medal(canvas: Canvas, icon: str, centre: Point, side: float, tint: Rgb, zoom: float = 1) -> None:
    if zoom > 0.05:
        canvas.sprite(_medal(icon, canvas.px(side), tint), centre, zoom=zoom)


def draw_action(canvas: Canvas, action: Action, centre: Point, side: float, zoom: float = 1) -> None:
    draw_medal(canvas, "arrow" if action is Action.ARROWS else action, centre, side, TINTS[action], zoom)


def draw_pointer(canvas: Canvas, centre: Point, degrees: float, side: float, tint: Rgb) -> None:
    """`degrees` are clockwise from north."""
    canvas.sprite(_pointer(canvas.px(side), tint, round(degrees / 6) * 6 % 360), centre)


def along(start: Point, end: Point, share: float) -> Point:
    """A point of the bow from one place to another, which bends to the traveller's left."""
    x, y = between(start, end, share)
    bend = 0.32 * share * (1 - share)
    return x + (end[1] - start[1]) * bend, y - (end[0] - start[0]) * bend


def draw_trail(canvas: Canvas, start: Point, end: Point, tint: Rgb, head: float = 1, tail: float = 0) -> None:
    """The stretch of a bow between two shares of it."""
    strides = max(2, round(math.dist(start, end) / _STRIDE))
    for stride in range(1, strides):
        if tail <= (share := stride / strides) <= head:
            (x, y), (next_x, next_y) = along(start, end, share), along(start, end, share + 0.01)
            draw_pointer(canvas, (x, y), math.degrees(math.atan2(next_x - x, y - next_y)), 28, tint)


def draw_rays(canvas: Canvas, centre: Point, side: float, strength: float) -> None:
    if strength > 0:
        canvas.sprite(_rays(canvas.px(side)), centre, alpha=strength)


@cached
def _medal(icon: str, side: int, tint: Rgb) -> Surface:
    night = shapes.ink(NIGHT)
    discs = (
        f'<circle cx="51" cy="53" r="47" fill="{night}" opacity=".35"/><circle cx="50" cy="50" r="46" fill="{night}"/>'
        f'<circle cx="50" cy="50" r="40" fill="{shapes.ink(tint)}" stroke="{shapes.ink(CREAM)}" stroke-width="5"/>'
    )
    canvas = Canvas(shapes.from_svg(discs, (side, side), (100, 100)), side / 100)
    if icon.isdigit():
        canvas.text(icon, canvas.rect, _NUMBER, INK, CENTRE)
    else:
        canvas.icon(icon, (50, 50), 56, INK)
    return canvas.surface


@cached
def _pointer(side: int, tint: Rgb, degrees: int) -> Surface:
    head = (
        f'<path d="M12 1.5L21 12H15.5V21H8.5V12H3Z" transform="rotate({degrees} 12 12)" fill="{shapes.ink(tint)}"'
        f' stroke="{shapes.ink(NIGHT)}" stroke-width="1.6" stroke-linejoin="round"/>'
    )
    return shapes.from_svg(head, (side, side), (24, 24))


@cached
def _rays(side: int) -> Surface:
    rays = "".join(
        f'<path d="M50 50L46 {tip + 5}L50 {tip}L54 {tip + 5}Z" transform="rotate({20 * index} 50 50)"/>'
        for index, tip in enumerate((0, 9) * 9)
    )
    return shapes.from_svg(f'<g fill="{shapes.ink(SUN)}" opacity=".85">{rays}</g>', (side, side), (100, 100))
