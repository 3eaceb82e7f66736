"""How balls move on the screen."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.rules.croquet.events import BallPut, HoopRuled, Rolled, Stop, Why
from game.scenes.croquet import blows
from game.scenes.croquet.blows import Blows
from game.scenes.croquet.board import Board
from game.scenes.croquet.journey import Journey
from game.scenes.croquet.routes import draw_fields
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
        journey = Journey(leg, board.seen_at(leg.seat), stance, slow=wins)
        half_turns = max(1, round(journey.length / 1.4))

        def draw(canvas: Canvas, share: float, airborne: bool) -> None:
            time = share * journey.seconds
            if bool(height := journey.height(time)) != airborne:
                return
            if not calm:
                self._draw_streak(canvas, journey, time)
            spin, squash = 180 * half_turns * journey.along(time) / journey.length, 0 if calm else journey.squash(time)
            board.balls.draw(
                canvas, leg.seat, journey.spot(time), height, spin, heading=journey.heading(time), squash=squash
            )

        def beneath(canvas: Canvas, share: float) -> None:
            time = share * journey.seconds
            if stance:
                board.mallet.swing(
                    part(time, 0, journey.blow) + part(time, journey.sets_off, journey.sets_off + _FOLLOW_THROUGH)
                )
            draw_fields(canvas, board, leg, 1 if journey.flights else 0.5)
            draw(canvas, share, airborne=False)

        def over(canvas: Canvas, share: float) -> None:
            time = share * journey.seconds
            draw(canvas, share, airborne=True)
            if journey.blow <= time < journey.sets_off:
                self._blows.draw_flash(canvas, between(leg.start, journey.spot(journey.time_at(0.4)), -1), 2.2)
            elif journey.hits and journey.arrives <= time < journey.thaws:
                self._blows.draw_flash(canvas, between(journey.spot(time), journey.obstacle, 0.55), 2.6)

        moments = [(min(1, time / journey.seconds), act) for time, act in self._happenings(leg, journey, wins)]
        return Clip(journey.seconds, over, moments, late=True, flying=("ball", leg.seat), beneath=beneath)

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

    def _happenings(self, leg: Rolled, journey: Journey, wins: bool) -> Iterator[Moment]:
        """By their seconds, not their shares."""
        board, deal = self._board, self._blows.deal
        yield 0, partial(board.camera.follow, journey.end)
        if journey.blow:
            croquets = leg.seat != self._display.shown.turn
            yield journey.blow, partial(deal, blows.CROQUET if croquets else blows.STROKE, leg.start)
            if croquets:
                yield journey.blow, partial(board.tremors.strike, self._display.shown.turn, 0.5)
        for start, landing in journey.flights:
            yield journey.time_at(start), partial(self._effects.play, Cue.FORE)
            yield journey.time_at(start), partial(self._blows.call, _("FORE!"), leg.start, WHITE)
            if landing <= journey.length:
                yield journey.time_at(landing), partial(deal, blows.THUD, leg.path[landing - 1], leg.seat)
        for count, step in enumerate(leg.hoops, self._blows.hoops_this_turn(leg.seat) + 1):
            yield journey.time_at(step + 0.6), partial(self._blows.ring, (leg.start, *leg.path)[step], count)
        if leg.stop is Stop.HEDGE and journey.end in board.grounds.look.water:
            yield journey.arrives, partial(self._blows.splash, journey.end)
        elif leg.stop in blows.STOPS:
            yield journey.arrives, partial(deal, blows.STOPS[leg.stop], journey.obstacle, leg.struck)
        if leg.stop is not Stop.REST:
            yield journey.arrives, partial(self._effects.rumble, leg.seat, 0.5)
        if leg.struck is not None:
            yield journey.arrives, partial(self._effects.rumble, leg.struck, 0.9)
        if wins:
            yield journey.sets_off, partial(board.camera.close_in, journey.end, journey.arrives - journey.sets_off)

    def _draw_streak(self, canvas: Canvas, journey: Journey, time: float) -> None:
        unit = self._board.camera.unit / self._board.camera.lens.zoom
        for puff in range(_STREAK, 0, -1):
            then = time - puff * (0.035 if journey.flights else 0.012)
            if journey.sets_off < then and time < journey.arrives:
                fresh = 1 - puff / (_STREAK + 1)
                spot = self._board.balls.above(journey.spot(then), journey.height(then))
                canvas.disc(spot, unit * (0.1 + 0.3 * fresh), WHITE, round(170 * fresh))
