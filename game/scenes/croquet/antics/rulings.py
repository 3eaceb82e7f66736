"""The red cards that come after a stroke: the slopes, and second opinions on a hoop."""

import math

from pygame import Surface

from game.points import Point
from game.rules.croquet.compass import OFFSETS
from game.scenes.croquet.antics.act import Act, Antic, pop
from game.ui.canvas import Canvas
from game.ui.clock import ease_in_out, ease_past, hump, part
from game.ui.palette import RED, SUN, WHITE, Rgb
from game.ui.sound import Cue

_TILT = 26
"""How far each edge of the garden rises or sinks."""


def _slope(canvas: Canvas, act: Act, share: float) -> None:
    for index in range(3):
        for right in (-1.1, 1.1):
            at = act.ahead(index * 0.9 - 0.5 + share, right)
            act.icon(canvas, "arrow", at, 1, SUN, pop(share, index * 0.08), act.direction * 45)


def tilt_lawn(canvas: Canvas, act: Act, share: float) -> None:
    lean = ease_past(part(share, 0, 0.3)) * (1 - ease_in_out(part(share, 0.72, 1)))
    if steps := round(_TILT * lean * canvas.scale / (step := max(1, canvas.px(1)))):
        canvas.rework(act.board.camera.rect, _slide, steps, step * OFFSETS[act.direction][0])


def _slide(lawn: Surface, steps: int, step: int) -> None:
    """In upright strips, each a step further than the last, which costs no more than a copy."""
    strips = 2 * steps + 1
    for strip in range(strips):
        left, right = (lawn.width * edge // strips for edge in (strip, strip + 1))
        lawn.subsurface((left, 0, right - left, lawn.height)).scroll(0, (strip - steps) * step)


def _went_around(canvas: Canvas, act: Act, share: float) -> None:
    """The ball comes again, and the hoop shrugs it off round a post."""
    shrug = hump(part(share, 0.15, 0.75) * 2 % 1)
    _replay(canvas, act, share, -2.9, RED)
    at = act.near(0, -1.3 - 0.3 * shrug)
    act.prop(canvas, "props/hoop-shrugging", at, 5, pop(share), -9 * shrug)
    act.prop(canvas, "props/cross", act.near(0, 0.3), 1.5, pop(share, 0.4))


def _went_through(canvas: Canvas, act: Act, share: float) -> None:
    cheer = hump(part(share, 0.4, 0.85))
    _replay(canvas, act, share, 0, SUN)
    act.prop(canvas, "props/hoop-cheering", act.near(0, -1.3 - 0.4 * cheer), 5, pop(share))
    act.prop(canvas, "props/tick", act.near(-3, -0.6), 1.8, pop(share, 0.4))


def _replay(canvas: Canvas, act: Act, share: float, swerve: float, colour: Rgb) -> None:
    """The way that the card says the ball took."""
    east, south = OFFSETS[act.direction]

    def spot(along: float) -> Point:
        on, aside = 3.4 * along - 2.2, swerve * math.sin(along * 1.9)
        return act.near(east * on + abs(south) * aside, south * on + abs(east) * aside)

    gone = ease_in_out(part(share, 0.05, 0.65))
    if share < 0.92:
        for dot in range(int(gone * 16)):
            canvas.disc(spot(dot / 16), act.unit * 0.19, WHITE)
            canvas.disc(spot(dot / 16), act.unit * 0.13, colour)
        act.ghost(canvas, spot(gone), 0.7 - 0.7 * part(gone, 0.9, 1))


SLOPE = Antic(_slope, [(0, Cue.TREE), (0.1, Cue.REVERSE)], holds=0.3)
RULINGS = {
    "slope-se": SLOPE,
    "slope-sw": SLOPE,
    "went-around": Antic(_went_around, [(0.15, Cue.POST), (0.3, Cue.SKIP)], still=0.75, holds=0.25),
    "went-through": Antic(_went_through, [(0.1, Cue.LUCKY)], still=0.85, holds=0.25),
}
