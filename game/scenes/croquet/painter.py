"""Draws what is Croquet's own on its table."""

from pygame import FRect

from game.art.cards import Pose, pose_in
from game.i18n import _
from game.points import Point
from game.rules.croquet.events import Rolled
from game.rules.protocol import Card, Seat
from game.scenes.croquet import face_up, open_hands, signs
from game.scenes.croquet.board import Board
from game.scenes.croquet.chain import ChainRow
from game.scenes.croquet.foretelling import Foreteller
from game.scenes.croquet.layout import discards_pose, played_poses
from game.scenes.croquet.notes import explain_table
from game.scenes.croquet.played import draw_played, draw_remains
from game.scenes.croquet.routes import draw_arrows, draw_outcome, draw_route
from game.scenes.croquet.small_map import SmallMap
from game.scenes.croquet.standing import BallStanding, draw_standing, explain_standing, standing_of
from game.scenes.croquet.suspense import is_a_shot_from_home
from game.scenes.table.display import Display
from game.scenes.table.modes import Mode
from game.ui.canvas import CENTRE, Canvas
from game.ui.chores import work_a_while
from game.ui.gestures import Gesture
from game.ui.palette import MIST
from game.ui.text import TAG
from game.wire.croquet.shown import CroquetShown

_LOOK_AHEAD = 96
"""Pixels of garden that are painted before the camera comes to them."""


class CroquetPainter:
    def __init__(self, display: Display[CroquetShown], board: Board, foreteller: Foreteller) -> None:
        self._display, self.board, self._foreteller = display, board, foreteller
        self.small_map = SmallMap(display, board)
        display.notes.keep("table", lambda: explain_table(display, board))
        self._followed: object = None
        self._frame = board.backdrop.frame(0)

    def tick(self) -> None:
        display, board, stage = self._display, self.board, self._display.stage
        board.camera.frame(display.layout.board, stage.scale)
        board.mallet.settle()
        if display.timeline.flying is None:
            board.camera.lens.open()
        shown = display.shown
        seat = shown.route[0] if shown.route else shown.turn
        moment = (len(display.timeline.told), board.camera.scale)
        if seat is not None and moment != self._followed and display.timeline.flying is None:
            self._followed = moment
            board.camera.follow(board.spot_of(seat))
        board.take_art()
        if board.camera.roams:
            work_a_while(lambda: board.prepare(margin=_LOOK_AHEAD))
        if (frame := board.backdrop.frame(board.milliseconds)) != self._frame or board.backdrop.lags:
            self._frame = frame
            display.clock.wake()

    def handle(self, gesture: Gesture, mode: Mode) -> bool:
        return self.board.camera.handle(gesture, self._display.stage.input.pressed and not mode.aim)

    def prepare(self) -> bool:
        """The camera starts at the ball, so that no lawn is painted only to be left at once."""
        self.board.camera.follow(self.board.spot_of(self._display.shown.turn or 0))
        self.board.camera.arrive()
        return self.board.prepare()

    def draw(self, canvas: Canvas, mode: Mode) -> None:
        display, board = self._display, self.board
        board.camera.frame(display.layout.board, canvas.scale)
        board.draw_ground(canvas, covered=display.layout.desk.inflate(-8, -8))
        signs.draw_compass(canvas, board)
        leg = self.coming_leg()
        if leg:
            draw_route(canvas, board, leg)
        draw_remains(canvas, display, board)
        if mode.paint:
            mode.paint(canvas)
        display.timeline.draw_beneath(canvas)
        board.draw_standing_things(canvas)
        if leg:
            draw_arrows(canvas, board, leg)
        if leg and not (mode.label or display.shown.chain):
            draw_outcome(canvas, board, leg)
        if mode.label:
            mode.label(canvas)
        signs.draw_conditions(canvas, board, display.shown)
        signs.draw_bearing(canvas, board, display.shown)
        self.small_map.draw(canvas, mode)
        if display.shown.chain and not display.timeline.flies("chain"):
            ChainRow(display, board, display.shown.chain).draw(canvas)
        if mode.seat is not None and display.pointed and not mode.aim:
            self._foreteller.draw(canvas, mode.seat, display.pointed)

    def coming_leg(self) -> Rolled | None:
        """None in a turn that is cut short, whose shot will never roll."""
        return None if self._display.shown.cut_short else self.board.declared_leg()

    def draw_over(self, canvas: Canvas, mode: Mode) -> None:
        display, shown = self._display, self._display.shown
        pile = pose_in(display.layout.draw_pile)
        self._draw_pile(canvas, pile, _("Pile {count}"), shown.draw_pile, *shown.face_up_draw[:1])
        self._draw_pile(
            canvas, discards_pose(display.layout), _("Used {count}"), len(shown.discards), *shown.discards[-1:]
        )
        open_hands.draw(canvas, display)
        face_up.draw(canvas, display)
        draw_played(canvas, display)

    def in_suspense(self) -> bool:
        return any(map(is_a_shot_from_home, self._display.shown.balls, self.board.itineraries))

    def standing(self, seat: Seat) -> BallStanding:
        return standing_of(self._display.shown, seat, self.board.itineraries[seat].targets)

    def draw_standing(self, canvas: Canvas, seat: Seat, rect: FRect) -> None:
        standing, line = self.standing(seat), FRect(rect.x + 56, rect.y + 33, rect.w - 62, 22)
        draw_standing(canvas, standing, line)
        self._display.notes.keep(("standing", seat), lambda: explain_standing(standing, line))

    def card_at(self, point: Point | None) -> Card | None:
        shown, layout = self._display.shown, self._display.layout
        if point and (strips := [card for card, rect in face_up.cards(self._display) if rect.collidepoint(point)]):
            return strips[0]
        lying = [
            *((card, pose_in(layout.draw_pile)) for card in shown.face_up_draw[:1] if point),
            *(open_hands.cards(self._display) if point else ()),
            *((card, discards_pose(layout)) for card in shown.discards[-1:]),
            *zip((lying.card for lying in shown.played), played_poses(layout, shown.played), strict=True),
            *(ChainRow(self._display, self.board, shown.chain).cards if shown.chain else ()),
        ]
        return next((card for card, pose in reversed(lying) if point is None or pose.rect.collidepoint(point)), None)

    def _draw_pile(self, canvas: Canvas, pose: Pose, label: str, count: int, *top: Card) -> None:
        def paint() -> None:
            self._display.deck.draw_stack(canvas, pose, count, *top)
            words = FRect(pose.rect.x - 7, pose.rect.bottom + 3, pose.width + 14, 22)
            canvas.text(label.format(count=count), words, TAG, MIST, CENTRE)

        self._display.stage.plates.draw(canvas, pose.rect, (count, *top), paint)
