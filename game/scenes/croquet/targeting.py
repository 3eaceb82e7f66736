"""Choosing on the lawn what a red card is played on: a ball, or for a hole a step of the route."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.i18n import _
from game.points import Point
from game.rules.croquet.compass import Field
from game.rules.protocol import Card
from game.scenes.croquet.antics.act import act_of
from game.scenes.croquet.board import Board, label_place
from game.scenes.croquet.foretelling import draw_act
from game.scenes.table.display import Display
from game.scenes.table.modes import Crosshair, Mode
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, NIGHT, SUN
from game.wire.croquet.shown import CroquetShown, Lying
from game.words.croquet.cards import title_of

_APART = 0.62
"""In fields, between the marks of a field that a route crosses more than once."""


def targeting(
    display: Display[CroquetShown], board: Board, card: Card, targets: Sequence[int], choose: Callable[[int], object]
) -> Mode:
    if card == "hole" and (leg := board.declared_leg()):
        fields = {step: leg.path[step] for step in targets}
        names = {step: _("Stops at step {number}").format(number=step + 1) for step in targets}
        prompt = _("Where is the hole? Choose a field of the route.")
    else:
        fields = {seat: board.spot_of(seat) for seat in targets}
        names = {seat: display.names[seat] for seat in targets}
        prompt = _("Choose a ball for “{card}”.").format(card=title_of(card))
    in_a_row = len({y for _x, y in fields.values()}) == 1
    spots = _set_apart(fields, (0, _APART) if in_a_row else (_APART, 0))
    aim = Crosshair(targets, targets[0], lambda target: board.at(spots[target]), choose)

    def label(canvas: Canvas) -> None:
        unit = board.camera.unit
        draw_act(canvas, act_of(display, board, Lying(display.viewer, card, target=aim.current)))
        for target in sorted(targets, key=lambda target: target == aim.current):
            colour, width = (SUN, 4) if target == aim.current else (CREAM, 2)
            canvas.disc(aim.locate(target), unit * 0.62, NIGHT, outline=6)
            canvas.disc(aim.locate(target), unit * 0.6, colour, outline=width)
        own = aim.locate(aim.current)
        others = [aim.locate(target) for target in targets]
        others += [board.at(board.spot_of(seat)) for seat, ball in enumerate(display.shown.balls) if ball]
        chip = label_place(canvas, names[aim.current], own)
        spot = _clear_of(others, chip, unit, board.camera.rect)
        rim = Vector2(own).move_towards(spot, unit * 0.6)
        canvas.line((rim.x, rim.y), spot, SUN, 3)
        board.draw_label(canvas, names[aim.current], spot, "check", good=True)

    return Mode(prompt, lit=[card], held=card, aim=aim, label=label)


def _clear_of(marks: Sequence[Point], chip: FRect, unit: float, room: FRect) -> Point:
    """Where a label goes, from its own mark, to lie as far as it can from the other marks."""
    others = [mark for mark in marks if math.dist(mark, chip.center) > 1]
    across, along = chip.w / 2 + unit, chip.h / 2 + unit
    places = [chip.move(step).clamp(room) for step in ((0, -along), (0, along), (across, 0), (-across, 0))]

    def clearance(place: FRect) -> float:
        return min((math.dist(mark, FRect(mark, (0, 0)).clamp(place).topleft) for mark in others), default=0)

    return max(places, key=lambda place: min(clearance(place), 2 * unit)).center


def _set_apart(fields: dict[int, Field], gap: Point) -> dict[int, Point]:
    spots = {}
    for target, (x, y) in fields.items():
        sharing = [other for other in fields if fields[other] == (x, y)]
        shift = sharing.index(target) - (len(sharing) - 1) / 2
        spots[target] = x + shift * gap[0], y + shift * gap[1]
    return spots
