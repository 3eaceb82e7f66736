"""A route as it lies on the lawn, with what the ball would meet."""

from itertools import pairwise

from game.i18n import _
from game.rules.croquet.events import Rolled, Stop
from game.scenes.croquet.board import Board
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.palette import BLUE, CORAL, CREAM, INK, NIGHT, RED, SKY, SUN, WHITE, mix
from game.wire.croquet.prospects import end_of
from game.words.croquet.aims import ending_of

_ICONS = {Stop.HEDGE: "hedge", Stop.BALL: "mallet"}
_AIR = mix(SKY, BLUE, 0.4)


def draw_fields(canvas: Canvas, board: Board, leg: Rolled, strength: float = 1) -> None:
    """Blue fields are round as well as blue, and green ones square."""
    unit = board.camera.unit
    for field, step in zip(leg.path, leg.route, strict=False):
        tile = box_at(board.at(field), unit * 0.9)
        if step.airborne:
            canvas.disc(tile.center, unit * 0.62, _AIR, round(255 * strength))
            canvas.disc(tile.center, unit * 0.62, WHITE, round(255 * strength), outline=1.5)
        else:
            canvas.box(tile, CREAM, unit * 0.2, round(170 * strength))


def draw_route(canvas: Canvas, board: Board, leg: Rolled) -> None:
    draw_fields(canvas, board, leg)
    unit = board.camera.unit
    spots = [board.at(field) for field in (leg.start, *leg.path)]
    in_the_air = [False, *(step.airborne for step in leg.route)]
    for (start, end), heights in zip(pairwise(spots), pairwise(in_the_air), strict=False):
        if not any(heights):
            canvas.line(start, end, NIGHT, unit * 0.09)


def draw_arrows(canvas: Canvas, board: Board, leg: Rolled) -> None:
    """After the hoops, whose arches would hide them."""
    unit, spots = board.camera.unit, [board.at(field) for field in leg.path]
    for spot, step in zip(spots, leg.route, strict=False):
        if step.airborne:
            canvas.icon("arrow", spot, unit * 0.45, WHITE, step.direction * 45)
    if leg.path and leg.stop is Stop.REST:
        canvas.disc(spots[-1], unit * 0.4, NIGHT)
        canvas.icon("arrow", spots[-1], unit * 0.52, WHITE, leg.route[len(leg.path) - 1].direction * 45)


def draw_outcome(canvas: Canvas, board: Board, leg: Rolled) -> None:
    unit = board.camera.unit
    end = end_of(leg)
    x, y = board.at(end)
    labels = [(_("Hoop!"), "hoop", True)] * bool(leg.hoops)
    if leg.made_peg:
        labels.append((ending_of(leg), "flag", True))
    elif mishap := ending_of(leg):
        canvas.disc((x, y), unit * 0.62, RED, outline=5)
        canvas.disc((x, y), unit * 0.62, CORAL, outline=2)
        labels.append((mishap, _ICONS.get(leg.stop, "warning"), False))
    away = 1 if end[1] > leg.start[1] else -1
    if (bounce := board.foresee_bounce(leg)) and bounce.path:
        _draw_bounce(canvas, board, bounce)
        y = max(away * y, away * board.at(bounce.path[-1])[1]) * away
        labels += [(_("Bounces through the hoop!"), "hoop", True)] * bool(bounce.hoops)
    for index, (words, icon, good) in enumerate(labels):
        board.draw_label(canvas, words, (x, y + away * (unit * 0.6 + 20 + 30 * index)), icon, good)


def _draw_bounce(canvas: Canvas, board: Board, bounce: Rolled) -> None:
    """In the colours of the icon on the card that sends the ball there."""
    unit = board.camera.unit
    for field, step in zip(bounce.path, bounce.route, strict=False):
        canvas.disc(board.at(field), unit * 0.36, INK)
        canvas.disc(board.at(field), unit * 0.31, SUN if bounce.hoops else CREAM)
        canvas.icon("arrow", board.at(field), unit * 0.42, INK, step.direction * 45)
