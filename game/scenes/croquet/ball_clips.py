"""How balls move on the screen."""

import math
from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.rules.croquet.compass import OFFSETS, Field
from game.rules.croquet.events import BallPut, HoopRuled, Rolled, Stop, Why
from game.scenes.croquet.board import Board
from game.scenes.croquet.routes import draw_fields
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip, Moment
from game.ui.canvas import Canvas
from game.ui.clock import Point, between, ease_in_out, hump
from game.ui.palette import CORAL, CREAM, GREEN, LAWN, SAND, SKY, SUN, WHITE, WOOD, Colour
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.croquet.shown import CroquetShown

_SPARKS = Spray((WHITE, SUN), specks=10, reach=34, size=3.5, seconds=0.35, fall=0)
_STARS = Spray((SUN, WHITE, CORAL), specks=26, reach=78, size=5, seconds=0.9)
_LEAVES = Spray((LAWN, GREEN, (176, 214, 96)), specks=22, reach=52, size=6, seconds=1.0, fall=30)
_DROPS = Spray((SKY, WHITE), specks=24, reach=46, size=4, seconds=0.7, fall=34)
_DUST = Spray((CREAM, SAND), specks=8, reach=22, size=3, seconds=0.35, fall=0)
_BARK = Spray((WOOD, SAND), specks=12, reach=36, size=4, seconds=0.5)
_HITS = {
    Stop.POST: (Cue.POST, _SPARKS),
    Stop.BAR: (Cue.POST, _SPARKS),
    Stop.PEG: (Cue.TREE, _SPARKS),
    Stop.HOME: (Cue.HOOP, _STARS),
    Stop.TREE: (Cue.TREE, _BARK),
    Stop.ON_TREE: (Cue.TREE, _BARK),
    Stop.BALL: (Cue.BALL, _SPARKS),
    Stop.HEDGE: (Cue.LEAVES, _LEAVES),
}
_BUMP = 0.45
"""How far a ball goes towards the tree that stops it, in fields."""


class BallClips:
    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        self._display, self._effects, self._board = display, effects, board

    def roll(self, leg: Rolled) -> Clip:
        board, way = self._board, _Way(leg)

        def draw(canvas: Canvas, share: float, airborne: bool) -> None:
            along = way.along(share)
            if bool(height := way.height(along)) == airborne:
                board.draw_ball(canvas, leg.seat, way.spot(along), height, spin=along * 360 * way.turns / way.length)

        def beneath(canvas: Canvas, share: float) -> None:
            draw_fields(canvas, board, leg, 1 if way.flights else 0.5)
            draw(canvas, share, airborne=False)

        seconds = 0.16 + 0.08 * way.length + 0.15 * sum(end - start for start, end in way.flights)
        moments = list(self._moments(leg, way))
        return Clip(
            seconds, partial(draw, airborne=True), moments, late=True, flying=("ball", leg.seat), beneath=beneath
        )

    def put(self, event: BallPut) -> Clip:
        board = self._board
        start = event.ball.at if event.why is Why.PLACED else board.spot_of(event.seat)

        def draw(canvas: Canvas, share: float) -> None:
            height = 1.6 * (1 - share * share) if event.why is Why.PLACED else 0.8 * hump(share)
            board.draw_ball(canvas, event.seat, between(start, event.ball.at, ease_in_out(share)), height)

        landing = self._effect(1, event.ball.at, Cue.LAND, _DUST)
        return Clip(0.6 if event.why is Why.FETCHED else 0.35, draw, [landing], late=True, flying=("ball", event.seat))

    def rule(self, event: HoopRuled) -> Clip:
        spot = self._board.spot_of(event.seat)
        if event.counts:
            return Clip(0.6, moments=[self._effect(0, spot, Cue.HOOP, _STARS), self._call(0, spot, _("Hoop!"), SUN)])
        return Clip(0.6, moments=[self._effects.sound(0, Cue.CANCEL), self._call(0, spot, _("No hoop!"), CORAL)])

    def _moments(self, leg: Rolled, way: "_Way") -> Iterator[Moment]:
        display, end = self._display, leg.path[-1] if leg.path else leg.start
        yield 0, partial(self._board.camera.follow, end)
        if display.shown.route:
            yield self._effect(0, leg.start, Cue.MALLET, _DUST)
        for start, landing in way.flights:
            yield self._effects.sound(way.share_at(start), Cue.FORE)
            yield self._call(way.share_at(start), leg.start, _("FORE!"), WHITE)
            yield self._effect(way.share_at(landing), leg.path[landing - 1], Cue.LAND, _DUST)
        for step in leg.hoops:
            yield self._effect(way.share_at(step + 0.6), leg.path[step], Cue.HOOP, _STARS)
            yield self._call(way.share_at(step + 0.6), leg.path[step], _("Hoop!"), SUN)
        if leg.stop in _HITS:
            splash = leg.stop is Stop.HEDGE and end in self._board.grounds.look.water
            yield self._effect(way.share_at(way.length), end, *((Cue.SPLASH, _DROPS) if splash else _HITS[leg.stop]))
            yield 1, partial(self._effects.rumble, leg.seat, 0.5)
        if leg.struck is not None:
            yield 1, partial(self._effects.rumble, leg.struck, 0.9)

    def _effect(self, share: float, field: Field, cue: Cue, spray: Spray) -> Moment:
        def happen() -> None:
            self._effects.play(cue)
            self._effects.particles.burst(self._board.at(field), spray)

        return share, happen

    def _call(self, share: float, field: Field, words: str, colour: Colour) -> Moment:
        return share, lambda: self._effects.callouts.call(
            words, self._board.at((field[0] + 2.4, field[1] - 0.6)), 34, colour
        )


class _Way:
    """A leg as a line through the garden, measured in steps."""

    def __init__(self, leg: Rolled) -> None:
        self._spots: list[Point] = [leg.start, *leg.path]
        self.length: float = len(leg.path)
        if leg.stop is Stop.TREE:
            (x, y), (east, south) = self._spots[-1], OFFSETS[leg.route[len(leg.path)].direction]
            self._spots.append((x + east, y + south))
            self.length += _BUMP
        self.turns = max(1, round(self.length / 3))
        airborne = [False, *(step.airborne for step in leg.route[: len(leg.path)]), False]
        take_offs = [index for index in range(len(airborne) - 1) if airborne[index + 1] and not airborne[index]]
        self.flights = [(start, airborne.index(False, start + 1)) for start in take_offs]
        self._braking = (
            0.15 if self.flights and self.flights[-1][1] == len(leg.path) else 1 if leg.stop is Stop.REST else 0.35
        )

    def along(self, share: float) -> float:
        return self.length * (share + self._braking * share * (1 - share))

    def share_at(self, along: float) -> float:
        lead = 1 + self._braking
        return min(
            1, (lead - math.sqrt(max(0, lead * lead - 4 * self._braking * along / self.length))) / (2 * self._braking)
        )

    def spot(self, along: float) -> Point:
        step = min(int(along), len(self._spots) - 2)
        return between(self._spots[step], self._spots[step + 1], along - step)

    def height(self, along: float) -> float:
        for start, end in self.flights:
            if start < along < end:
                return hump((along - start) / (end - start)) * 0.36 * (end - start)
        return 0
