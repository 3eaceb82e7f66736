"""Picks green cards that look like doing a recipe's trick, which spares the solver most hopeless hands."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.puzzles.candidates import Pitch
from game.puzzles.goals import PLAYER, Feat
from game.puzzles.seedlings import Cards, a_bounce, a_croquet
from game.rules.chance import shuffled
from game.rules.croquet.balls import Ball, in_the_way
from game.rules.croquet.cards import DIVERSION, GREEN, shot_route
from game.rules.croquet.compass import COMPASS
from game.rules.croquet.events import Rolled, Stop
from game.rules.croquet.rolling import trace
from game.rules.protocol import Card

_SHOTS = [(card, way) for card in sorted(GREEN - {DIVERSION}) for way in COMPASS]
_BOUNCES = {Feat.OFF_THE_POST: Stop.POST, Feat.OFF_THE_TREE: Stop.TREE, Feat.OFF_A_BALL: Stop.BALL}
_SPARE_SHOTS_TRIED = 12


class Sower:
    def __init__(self, pitch: Pitch, balls: Sequence[Ball], chance: Random) -> None:
        self._pitch, self._ball, self._others, self._chance = pitch, balls[PLAYER], in_the_way(balls, PLAYER), chance

    def hit(self, feat: Feat) -> Cards | None:
        """For a bounce or a croquet."""
        for card, leg in self._legs(self._ball):
            given = self._pitch, leg, self._chance
            if more := a_bounce(_BOUNCES[feat], *given) if feat in _BOUNCES else a_croquet(*given):
                return Cards((card,), more.top)
        return None

    def run(self, targets: int, spare: bool, claim: bool, ball: Ball | None = None) -> tuple[Card, ...] | None:
        """A shot for each target, and one more that only travels if there is a turn to `spare`.

        With a `claim`, the last need only bounce on a hoop.
        """
        ball = ball or self._ball
        if not targets:
            return None if spare else ()
        if claim and targets == 1:
            return next(((card,) for card, leg in self._legs(ball) if leg.stop in (Stop.POST, Stop.BAR)), None)
        legs = [(card, leg) for card, leg in self._legs(ball) if leg.stop in (Stop.REST, Stop.HOME)]
        scoring = [(card, leg) for card, leg in legs if leg.ball.progress == ball.progress + 1]
        travelling = (each for each in legs if each[1].ball.progress == ball.progress)
        for card, leg in [*scoring, *islice(travelling, _SPARE_SHOTS_TRIED * spare)]:
            made = leg.ball.progress - ball.progress
            if (rest := self.run(targets - made, spare and bool(made), claim, leg.ball)) is not None:
                return card, *rest
        return None

    def _legs(self, ball: Ball) -> Iterator[tuple[Card, Rolled]]:
        for card, way in shuffled(_SHOTS, self._chance):
            yield (
                card,
                trace(self._pitch.garden, self._pitch.targets, PLAYER, ball, shot_route(card, way), self._others),
            )
