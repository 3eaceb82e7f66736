"""The small sounds and specks that answer each touch of the lawn."""

from collections.abc import Callable

from game.points import Point
from game.ui.palette import CREAM, GREEN, LAWN, SAND, SKY, SUN, WHITE, WOOD
from game.ui.particles import Particles, Spray
from game.ui.sound import Cue
from game.ui.stage import Stage

_EARTH = Spray((WOOD, SAND, SUN), specks=12, reach=44, seconds=0.45)
_SPRAYS = {
    Cue.LEAVES: Spray((GREEN, LAWN), specks=7, reach=38, seconds=0.45),
    Cue.SPLASH: Spray((SKY, WHITE), specks=7, reach=34, size=3, seconds=0.4),
    Cue.LAND: Spray((LAWN, CREAM), specks=6, reach=30, size=3, seconds=0.35),
    Cue.POST: _EARTH,
    Cue.MALLET: _EARTH,
    Cue.TREE: _EARTH,
}
_APART = 0.11
"""Seconds between two of the same, or a quick stroke would roar."""


class Flourishes:
    def __init__(self, stage: Stage, cursor: Callable[[], Point]) -> None:
        self._stage, self._cursor = stage, cursor
        self.particles = Particles(stage.clock)
        self._due: dict[Cue, float] = {}

    def play(self, cue: Cue) -> None:
        if (now := self._stage.clock.now) >= self._due.get(cue, 0):
            self._due[cue] = now + _APART
            self._stage.speaker.play(cue)
            if cue in _SPRAYS:
                self.particles.burst(self._cursor(), _SPRAYS[cue])
