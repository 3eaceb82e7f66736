"""Judges one decision from what its player could see. Every move meets the same imagined deals."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots.protocol import Sight
from game.review.gauges import AnyPlayouts, Gauge
from game.rules.chance import dice
from game.rules.protocol import Move

LEAST_COST = 0.02
"""Of the chance of winning. A smaller loss is not worth a word."""
_ALTERNATIVES = 5
_GLANCES_TO_CHOOSE, _GLANCES_TO_MEASURE = 3, 16
CLOSE_LOOK_STEPS = _GLANCES_TO_CHOOSE + _GLANCES_TO_MEASURE + 1
_SURE = 3
"""Standard errors by which the better move must lead."""


class MoveVerdict(NamedTuple):
    better: Move
    chance: float
    """Of winning, after the move that was played."""
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance

    @property
    def percentages(self) -> tuple[int, int]:
        """Both chances as they are shown. An estimate is never a certainty."""
        played = min(97, max(1, round(100 * self.chance)))
        return played, max(played + 2, min(99, round(100 * self.better_chance)))

    @property
    def points(self) -> int:
        """The cost as it is shown."""
        played, better = self.percentages
        return better - played


def suspicion(gauge: Gauge, sight: Sight, played: Move) -> float:
    """What the move seems to have cost, at a glance. Luck makes it too high, so it only decides what gets a look."""
    playouts = gauge.playouts(sight, dice(0, "glance", 0))
    own, *others = map(fmean, _try(playouts, [played, *_alternatives(gauge, sight, played)], gauge.glance))
    return max(others, default=own) - own


def look_closely(gauge: Gauge, sight: Sight, played: Move) -> Iterator[MoveVerdict | None]:
    """Yields None at each step, and at last a verdict if another move is clearly better.

    That move is measured on other deals than those that chose it.
    """
    playouts = gauge.playouts(sight, dice(0, "close look", 0))
    totals = dict.fromkeys(_alternatives(gauge, sight, played), 0.0)
    if not totals:
        return
    for _ in range(_GLANCES_TO_CHOOSE):
        for move, chances in zip(totals, _try(playouts, list(totals), gauge.glance), strict=True):
            totals[move] += sum(chances)
        yield None
    better = max(totals, key=totals.__getitem__)
    own: list[float] = []
    other: list[float] = []
    for _ in range(_GLANCES_TO_MEASURE):
        more_own, more_other = _try(playouts, [played, better], gauge.glance)
        own += more_own
        other += more_other
        yield None
    verdict = MoveVerdict(better, fmean(own), fmean(other))
    error = stdev(b - a for a, b in zip(own, other, strict=True)) / sqrt(len(own))
    yield verdict if verdict.cost >= max(LEAST_COST, _SURE * error) else None


def _alternatives(gauge: Gauge, sight: Sight, played: Move) -> list[Move]:
    return [move for move in dict.fromkeys(gauge.likely_moves(sight)) if move != played][:_ALTERNATIVES]


def _try(playouts: AnyPlayouts, moves: Sequence[Move], deals: int) -> list[list[float]]:
    """For each move, its chance on each deal."""
    dealt = [playouts.deal() for _ in range(deals)]
    return [[float(playouts.play_out(deal, move)) for deal in dealt] for move in moves]
