"""The buttons beside a piece that has been clicked. Keys and pads have buttons of their own for these."""

from functools import partial

from pygame import FRect

from game.art.croquet.drafts.viewport import Viewport
from game.i18n import _
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.marks import box_round
from game.ui.boxes import box_at, columns
from game.ui.canvas import Canvas
from game.ui.palette import CREAM
from game.ui.text import TAG
from game.ui.widgets import Button, Widget
from game.workshop.placing import Kind, fields_of

_WIDTH, _HEIGHT, _GAP = 84, 38, 5


def handles(bench: Bench, viewport: Viewport, lawn: FRect) -> list[Widget]:
    if (piece := bench.selected) is None:
        return []
    button = partial(Button, rect=lawn, focusable=False, style=TAG)
    buttons = [button("turn", label=_("Turn it"), act=bench.turn)] if bench.can_turn else []
    if piece.kind is Kind.HOOP:
        number, count = piece.index + 1, len(bench.draft.hoops)
        buttons += [
            button("earlier", label=_("Earlier"), act=partial(bench.number, number - 1), enabled=number > 1),
            button("later", label=_("Later"), act=partial(bench.number, number + 1), enabled=number < count),
        ]
    buttons.append(button("remove", label=_("Remove"), act=bench.remove))
    # Clear of the piece whichever way it lies, so that the buttons stay under the mouse while it is turned.
    around = box_round(viewport, fields_of(bench.draft, piece))
    lift = max(around.size) / 2 + _HEIGHT / 2 + 12
    above = around.centery - lift - _HEIGHT > lawn.top
    centre = around.centerx, around.centery + (-lift if above else lift)
    strip = box_at(centre, len(buttons) * (_WIDTH + _GAP), _HEIGHT).clamp(lawn.inflate(-24, -24))
    for each, place in zip(buttons, columns(strip, len(buttons), _GAP), strict=True):
        each.rect = place
    return [_Plate("handles", strip.inflate(2 * _GAP, 2 * _GAP), focusable=False), *buttons]


class _Plate(Widget):
    """Also keeps a click on a greyed button from reaching the lawn."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, CREAM, 15)
