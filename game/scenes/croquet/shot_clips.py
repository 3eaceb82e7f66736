"""A shot is declared: its card swings round over the lawn, while the mallet draws back."""

from game.art.cards import Pose
from game.rules.croquet.cards import DIVERSION, shot_route
from game.rules.croquet.compass import neighbour
from game.rules.croquet.events import Rolled, ShotDeclared
from game.rules.protocol import Seat
from game.scenes.croquet.board import Board
from game.scenes.croquet.layout import played_poses
from game.scenes.croquet.mallet import Stance
from game.scenes.croquet.routes import draw_fields
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.clock import ease_past, part
from game.ui.sound import Cue
from game.wire.croquet.shown import QUIET, CroquetShown, advance

BACKSWING = 0.34
"""The least seconds for which a route is shown."""
_WIDTH = 84
_ARRIVES, _TURNED, _LEAVES, _LIES = 0.2, 0.44, 0.58, 0.82
"""Seconds."""


class ShotClips:
    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        self._display, self._effects, self._board = display, effects, board

    def declare(self, shot: ShotDeclared) -> Clip:
        display, card = self._display, shot.card or QUIET
        face, start = display.source_of(shot.seat, card)
        route = () if shot.card == DIVERSION else shot_route(shot.card, shot.direction)
        leg = self._board.foresee(self._ball_sent(shot), route) if route else None
        played = advance(display.shown, shot).played
        end, held = played_poses(display.layout, played)[-1], self._beside_the_route(shot, leg)

        def draw(canvas: Canvas, share: float) -> None:
            time = share * _LIES
            if time < _ARRIVES:
                faces = face if shot.card else card, card
                display.deck.fly(canvas, faces, start, held._replace(angle=0), time / _ARRIVES)
            elif time < _LEAVES:
                turned = 1 if display.clock.calm else ease_past(part(time, _ARRIVES, _TURNED))
                display.deck.draw_moving(canvas, card, held._replace(angle=held.angle * turned), _WIDTH)
            else:
                # A flight to the row of cards would cross the rolling ball.
                gone = part(time, _LEAVES, _LIES) * 2 - 1
                pose = held if gone < 0 else end
                if abs(gone) > 0.05:
                    display.deck.draw_moving(canvas, card, pose._replace(width=pose.width * abs(gone)), pose.width)

        def beneath(canvas: Canvas, _share: float) -> None:
            if leg and isinstance(display.timeline.event, ShotDeclared):
                draw_fields(canvas, self._board, leg)

        moments = [self._effects.sound(_ARRIVES / _LIES, Cue.CARD_PLAY)]
        place = "played", len(played) - 1
        return Clip(_LIES, draw, moments, flying=place, beneath=beneath, trail=_LIES - _ARRIVES)

    def _beside_the_route(self, shot: ShotDeclared, leg: Rolled | None) -> Pose:
        board, way = self._board, leg.route[0].direction if leg else shot.direction
        stance = Stance(shot.seat, board.spot_of(shot.seat), way, self._ball_sent(shot) != shot.seat)
        fields = [*(leg.path if leg else ()), *board.mallet.covers(stance)]
        angle = (shot.direction * 45 + 180) % 360 - 180 if shot.card else 0
        size = (_WIDTH * 1.5,) * 2 if angle % 90 else (_WIDTH * 1.4, _WIDTH) if angle % 180 else (_WIDTH, _WIDTH * 1.4)
        wanted = box_at(board.at(neighbour(stance.at, way)), *size).clamp(board.camera.rect)
        return Pose(board.room_for(wanted, fields).center, _WIDTH, angle)

    def _ball_sent(self, shot: ShotDeclared) -> Seat:
        """Only a croquet's direction is settled before its card, and it sends the ball that lies next in line."""
        ahead = neighbour(self._board.spot_of(shot.seat), shot.direction)
        balls = () if shot.frees_direction else self._display.shown.balls
        return next((seat for seat, ball in enumerate(balls) if ball and ahead == ball.at), shot.seat)
