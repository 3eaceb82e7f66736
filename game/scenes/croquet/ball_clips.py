"""How balls move on the screen."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.rules.croquet.events import BallPut, HoopRuled, Rolled, Stop, Why
from game.scenes.croquet import blows
from game.scenes.croquet.blows import Blows
from game.scenes.croquet.board import Board
from game.scenes.croquet.routes import draw_fields
from game.scenes.croquet.way import Journey
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip, Moment
from game.ui.canvas import Canvas
from game.ui.clock import between, ease_in_out, hump, part
from game.ui.palette import CORAL, WHITE
from game.ui.sound import Cue
from game.wire.croquet.shown import CroquetShown

_FOLLOW_THROUGH = 0.45
_STREAK = 12
"""Puffs behind a ball, which show where it has just been."""


class BallClips:
    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        self._display, self._effects, self._board = display, effects, board
        self._blows = Blows(display, effects, board)

    def roll(self, leg: Rolled) -> Clip:
        board, shown, calm = self._board, self._display.shown, self._display.clock.calm
        board.mallet.settle()
        stance, wins = board.mallet.stance if shown.route else None, leg.stop is Stop.HOME and not shown.finished
        way = Journey(leg, board.seen_at(leg.seat), stance, slow=wins)
        half_turns = max(1, round(way.length / 1.4))

        def draw(canvas: Canvas, share: float, airborne: bool) -> None:
            time = share * way.seconds
            if bool(height := way.height(time)) != airborne:
                return
            if not calm:
                self._draw_streak(canvas, way, time)
            spin, squash = 180 * half_turns * way.along(time) / way.length, 0 if calm else way.squash(time)
            board.balls.draw(canvas, leg.seat, way.spot(time), height, spin, heading=way.heading(time), squash=squash)

        def beneath(canvas: Canvas, share: float) -> None:
            time = share * way.seconds
            if stance:
                board.mallet.swing(part(time, 0, way.blow) + part(time, way.sets_off, way.sets_off + _FOLLOW_THROUGH))
            draw_fields(canvas, board, leg, 1 if way.flights else 0.5)
            draw(canvas, share, airborne=False)

        def over(canvas: Canvas, share: float) -> None:
            time = share * way.seconds
            draw(canvas, share, airborne=True)
            if way.blow <= time < way.sets_off:
                self._blows.draw_flash(canvas, between(leg.start, way.spot(way.time_at(0.4)), -1), 2.2)
            elif way.hits and way.arrives <= time < way.thaws:
                self._blows.draw_flash(canvas, between(way.spot(time), way.obstacle, 0.55), 2.6)

        moments = [(min(1, time / way.seconds), act) for time, act in self._happenings(leg, way, wins)]
        return Clip(way.seconds, over, moments, late=True, flying=("ball", leg.seat), beneath=beneath)

    def put(self, event: BallPut) -> Clip:
        board = self._board
        start = event.ball.at if event.why is Why.PLACED else board.seen_at(event.seat)

        def draw(canvas: Canvas, share: float) -> None:
            height = 1.6 * (1 - share * share) if event.why is Why.PLACED else 0.8 * hump(share)
            board.balls.draw(canvas, event.seat, between(start, event.ball.at, ease_in_out(share)), height)

        landing = 1, partial(self._blows.deal, blows.LANDING, event.ball.at, event.seat)
        return Clip(0.6 if event.why is Why.FETCHED else 0.35, draw, [landing], late=True, flying=("ball", event.seat))

    def rule(self, event: HoopRuled) -> Clip:
        spot = self._board.spot_of(event.seat)
        if event.counts:
            count = self._blows.hoops_this_turn(event.seat) + 1
            return Clip(0.6, moments=[(0, partial(self._blows.ring, spot, count))])
        call = partial(self._blows.call, _("No hoop!"), spot, CORAL)
        return Clip(0.6, moments=[self._effects.sound(0, Cue.CANCEL), (0, call)])

    def _happenings(self, leg: Rolled, way: Journey, wins: bool) -> Iterator[Moment]:
        """By their seconds, not their shares."""
        board, deal = self._board, self._blows.deal
        yield 0, partial(board.camera.follow, way.end)
        if way.blow:
            croquets = leg.seat != self._display.shown.turn
            yield way.blow, partial(deal, blows.CROQUET if croquets else blows.STROKE, leg.start)
            if croquets:
                yield way.blow, partial(board.tremors.strike, self._display.shown.turn, 0.5)
        for start, landing in way.flights:
            yield way.time_at(start), partial(self._effects.play, Cue.FORE)
            yield way.time_at(start), partial(self._blows.call, _("FORE!"), leg.start, WHITE)
            if landing <= way.length:
                yield way.time_at(landing), partial(deal, blows.THUD, leg.path[landing - 1], leg.seat)
        for count, step in enumerate(leg.hoops, self._blows.hoops_this_turn(leg.seat) + 1):
            yield way.time_at(step + 0.6), partial(self._blows.ring, (leg.start, *leg.path)[step], count)
        if leg.stop is Stop.HEDGE and way.end in board.grounds.look.water:
            yield way.arrives, partial(self._blows.splash, way.end)
        elif leg.stop in blows.STOPS:
            yield way.arrives, partial(deal, blows.STOPS[leg.stop], way.obstacle, leg.struck)
        if leg.stop is not Stop.REST:
            yield way.arrives, partial(self._effects.rumble, leg.seat, 0.5)
        if leg.struck is not None:
            yield way.arrives, partial(self._effects.rumble, leg.struck, 0.9)
        if wins:
            yield way.sets_off, partial(board.camera.close_in, way.end, way.arrives - way.sets_off)

    def _draw_streak(self, canvas: Canvas, way: Journey, time: float) -> None:
        unit = self._board.camera.unit / self._board.camera.lens.zoom
        for puff in range(_STREAK, 0, -1):
            then = time - puff * (0.035 if way.flights else 0.012)
            if way.sets_off < then and time < way.arrives:
                fresh = 1 - puff / (_STREAK + 1)
                spot = self._board.balls.above(way.spot(then), way.height(then))
                canvas.disc(spot, unit * (0.1 + 0.3 * fresh), WHITE, round(170 * fresh))
