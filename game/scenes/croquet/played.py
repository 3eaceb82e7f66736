"""What is left of the cards played in this turn: the cards on the desk, and a hole on the lawn."""

from itertools import compress, takewhile

from game.art.cards import Pose
from game.i18n import _
from game.rules.croquet.events import ShotDeclared, TookEffect
from game.scenes.croquet.antics.act import act_of
from game.scenes.croquet.antics.spoilers import draw_hole
from game.scenes.croquet.board import Board
from game.scenes.croquet.chain import draw_cross
from game.scenes.croquet.layout import played_area, played_poses
from game.scenes.table.display import Display
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import INK, MIST, NIGHT, SUN
from game.ui.text import SMALL
from game.wire.croquet.shown import CroquetShown, Lying


def draw_played(canvas: Canvas, display: Display[CroquetShown]) -> None:
    played, area = display.shown.played, played_area(display.layout)
    landed = [not display.timeline.flies(("played", index)) for index in range(len(played))]

    def paint() -> None:
        canvas.box(area, NIGHT, 12)
        if not played:
            canvas.text(_("Cards played in this turn"), area.inflate(-40, 0), SMALL, MIST, CENTRE)
        for lying, pose in compress(zip(played, played_poses(display.layout, played), strict=True), landed):
            _draw_lying(canvas, display, lying, pose)

    display.stage.plates.draw(canvas, area, (played, *landed), paint)


def _draw_lying(canvas: Canvas, display: Display[CroquetShown], lying: Lying, pose: Pose) -> None:
    display.deck.draw(canvas, lying.card, pose, dim=lying.cancelled)
    left, top, right = pose.rect.left + 9, pose.rect.top + pose.width * 0.47, pose.rect.right - 9
    display.draw_token(canvas, lying.seat, (left, top), 22)
    if lying.direction is not None:
        canvas.disc((right, top), 11, SUN)
        canvas.icon("arrow", (right, top), 15, INK, lying.direction * 45)
    if lying.cancelled:
        draw_cross(canvas, pose)


def draw_remains(canvas: Canvas, display: Display[CroquetShown], board: Board) -> None:
    """A hole stays open until the ball has rolled into it."""
    route, timeline = display.shown.route, display.timeline
    if route is None:
        return
    since_the_shot = takewhile(lambda event: not isinstance(event, ShotDeclared), reversed(timeline.told))
    if any(
        isinstance(event, TookEffect) and event.card == "hole" and event != timeline.event for event in since_the_shot
    ):
        draw_hole(canvas, act_of(display, board, Lying(route[0], "hole", target=len(route[1]) - 1)))
