"""What is seen and heard when a ball meets something. The bigger the moment, the bigger the show."""

import math
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from game.art.croquet.mallet import flash
from game.i18n import _
from game.points import Point
from game.rules.croquet.compass import Field
from game.rules.croquet.events import Stop
from game.rules.croquet.feats import count_feats
from game.rules.protocol import Seat, TurnBegan
from game.scenes.croquet.board import Board
from game.scenes.croquet.tremors import Ripple
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, CREAM, GREEN, LAWN, SAND, SKY, SUN, WHITE, WOOD, Rgb
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.croquet.shown import CroquetShown


class Blow(NamedTuple):
    cue: Cue
    spray: Spray
    shake: float = 0
    ripple: Ripple | None = None
    quivers: float = 0.45
    """Seconds."""


_SPARKS = Spray((WHITE, SUN), specks=14, reach=48, size=4, seconds=0.4, fall=0)
_STARS = Spray((SUN, WHITE, CORAL), specks=26, reach=78, size=5, seconds=0.9)
_LEAVES = Spray((LAWN, GREEN, (176, 214, 96)), specks=30, reach=64, size=7, seconds=1.0, fall=30)
_DROPS = Spray((SKY, WHITE, SKY), specks=70, reach=96, size=3.6, seconds=0.9, fall=60)
_DUST = Spray((CREAM, SAND), specks=8, reach=22, size=3, seconds=0.35, fall=0)
_TURF = Spray((GREEN, CREAM, LAWN), specks=12, reach=36, size=4, seconds=0.45, fall=10)
_BARK = Spray((WOOD, SAND), specks=16, reach=48, size=5, seconds=0.55)

STROKE = Blow(Cue.MALLET, _TURF, quivers=0)
CROQUET = Blow(Cue.BALL, _SPARKS, 7, Ripple(WHITE, 2), quivers=0)
LANDING = Blow(Cue.LAND, _DUST)
THUD = Blow(Cue.LAND, _TURF, 0, Ripple(CREAM, 1.2))
_SPLASH = Blow(Cue.SPLASH, _DROPS, 6, Ripple(WHITE, 2.4, rings=4), quivers=1)
_HOOP = Blow(Cue.HOOP, _STARS, 0, Ripple(SUN, 2.3, rings=5, gap=0.3), quivers=1.8)
"""It rings for as long as the beat that follows."""
STOPS = {
    Stop.POST: Blow(Cue.POST, _SPARKS, 5, quivers=0.7),
    Stop.BAR: Blow(Cue.POST, _SPARKS, 5, quivers=0.7),
    Stop.PEG: Blow(Cue.TREE, _SPARKS, 5, quivers=0.7),
    Stop.HOME: Blow(Cue.HOOP, _SPARKS._replace(specks=50, reach=190, seconds=0.8), 9, Ripple(SUN, 3.4, rings=4), 1.6),
    Stop.TREE: Blow(Cue.TREE, _BARK, 6),
    Stop.ON_TREE: Blow(Cue.TREE, _BARK, 6),
    Stop.BALL: Blow(Cue.BALL, _SPARKS, 6, Ripple(WHITE, 1.5)),
    Stop.HEDGE: Blow(Cue.LEAVES, _LEAVES, 3),
}


class Blows:
    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        self._display, self._effects, self._board = display, effects, board
        effects.callouts.room_for = board.room_for

    def deal(self, blow: Blow, field: Field, ball: Seat | None = None) -> None:
        board = self._board
        self._effects.play(blow.cue)
        self._effects.particles.burst(board.at(field), blow.spray)
        board.tremors.strike(field, blow.quivers)
        if ball is not None:
            board.tremors.strike(ball, blow.quivers)
        if blow.shake:
            board.camera.lens.shake(blow.shake)
        if blow.ripple:
            board.tremors.ripple(field, blow.ripple)

    def ring(self, near: Field, count: int) -> None:
        """For a ball's hoop of this `count` in one turn."""
        field = min((hoop.at for hoop in self._board.garden.hoops), key=partial(math.dist, near))
        more = min(count, 3) - 1
        stars = _STARS._replace(specks=26 + 30 * more, reach=78 + 70 * more, size=5 + more, seconds=0.9 + 0.3 * more)
        self.deal(_HOOP._replace(spray=stars, shake=4 * more), field)
        words = _("{count} hoops!").format(count=count) if count > 1 else _("Hoop!")
        self.call(words, field, SUN, 34 + 14 * more)

    def splash(self, field: Field) -> None:
        self.deal(_SPLASH, field)
        self.call(_("Splash!"), field, WHITE, 46)

    def call(self, words: str, field: Field, colour: Rgb, size: float = 34) -> None:
        self._effects.callouts.call(words, self._board.at((field[0] + 1, field[1] - 1)), size, colour, size / 31)

    def hoops_this_turn(self, seat: Seat) -> int:
        told = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(self._display.timeline.told))
        return max(0, count_feats(list(told), seat)["hoops"])

    def draw_flash(self, canvas: Canvas, field: Point, across: float) -> None:
        if not self._display.clock.calm:
            canvas.sprite(flash(canvas.px(self._board.camera.unit * across)), self._board.at(field))
