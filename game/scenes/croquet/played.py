"""What is left of the cards played in this turn: the cards on the desk, and a hole on the lawn."""

from game.art.cards import Pose
from game.i18n import _
from game.rules.croquet.events import TookEffect
from game.scenes.croquet.antics.act import act_of, prop_sprite
from game.scenes.croquet.antics.spoilers import draw_hole
from game.scenes.croquet.board import Board
from game.scenes.croquet.layout import played_area, played_poses
from game.scenes.table.display import Display
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import INK, MIST, NIGHT, SUN
from game.ui.text import SMALL
from game.wire.croquet.shown import CroquetShown, Lying


def draw_played(canvas: Canvas, display: Display[CroquetShown]) -> None:
    played, area = display.shown.played, played_area(display.layout)
    canvas.box(area, NIGHT, 12)
    if not played:
        canvas.text(_("Cards played in this turn"), area.inflate(-40, 0), SMALL, MIST, CENTRE)
    for index, (lying, pose) in enumerate(zip(played, played_poses(display.layout, played), strict=True)):
        if not display.timeline.flies(("played", index)):
            _draw_lying(canvas, display, lying, pose)


def _draw_lying(canvas: Canvas, display: Display[CroquetShown], lying: Lying, pose: Pose) -> None:
    display.deck.draw(canvas, lying.card, pose, dim=lying.cancelled)
    left, top, right = pose.rect.left + 9, pose.rect.top + pose.width * 0.47, pose.rect.right - 9
    display.draw_token(canvas, lying.seat, (left, top), 22)
    if lying.direction is not None:
        canvas.disc((right, top), 11, SUN)
        canvas.icon("arrow", (right, top), 15, INK, lying.direction * 45)
    if lying.cancelled:
        canvas.sprite(prop_sprite("props/cross", canvas.px(pose.width * 0.55)), pose.centre)


def draw_remains(canvas: Canvas, display: Display[CroquetShown], board: Board) -> None:
    """A hole stays open until the ball has rolled into it."""
    shown = display.shown
    if isinstance(display.timeline.event, TookEffect) and display.timeline.event.card == "hole":
        return
    for lying in reversed(shown.played[: len(shown.played) - shown.unresolved] if shown.route else ()):
        if lying.direction is not None:
            return
        if lying.card == "hole" and not lying.cancelled:
            draw_hole(canvas, act_of(display, board, lying))
