"""What each green card could do for a ball on an empty lawn."""

from collections import defaultdict
from functools import lru_cache, partial
from typing import NamedTuple

from game.bots.croquet.aiming import Lie
from game.bots.croquet.chart import Chart
from game.bots.memo import Memo
from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import CARDS, DECK, DIVERSION, GREEN, shot_route
from game.rules.croquet.compass import COMPASS, Field, neighbour
from game.rules.croquet.events import Stop
from game.rules.protocol import Card

_DRAWS = [card for card in DECK if card in GREEN and card != DIVERSION]
SHARES = {card: CARDS[card].copies / len(_DRAWS) for card in _DRAWS}
"""Each card with a fixed route, and its share among them."""

_LEAST_GAIN, _MOST_GAIN = -1.0, 4.0
_CHARTS_KEPT = 2
_BALLS_KEPT = 2_000


class Shot(NamedTuple):
    gain: float
    """In turns."""
    scores: bool
    rests: Ball | None


class Scope(NamedTuple):
    shots: dict[Card | None, Shot]
    """The best that each card can do."""
    usual_gain: float
    scoring_share: float


def scope_of(chart: Chart, ball: Ball, appeals: bool = False) -> Scope:
    """A ball in the hedge is taken as fetched."""
    return _scopes(chart)[Ball(ball.at, ball.progress) if ball.hedge else ball, appeals]


@lru_cache(_CHARTS_KEPT)
def _scopes(chart: Chart) -> Memo[tuple[Ball, bool], Scope]:
    return Memo(partial(_survey, chart), _BALLS_KEPT)


def _survey(chart: Chart, key: tuple[Ball, bool]) -> Scope:
    ball, appeals = key
    lie, shots = Lie(chart, ball, {}, appeals=appeals), {}
    for card in (*SHARES, None):
        cost, _, _, leg = lie.best([card])
        gain = min(max(chart.to_go[ball] - cost, _LEAST_GAIN), _MOST_GAIN)
        shots[card] = Shot(gain, leg.ball.progress > ball.progress, leg.ball if leg.stop is Stop.REST else None)
    usual_gain = scoring_share = 0.0
    for card, share in SHARES.items():
        usual_gain += share * shots[card].gain
        scoring_share += share * shots[card].scores
    return Scope(shots, usual_gain, scoring_share)


def _hitters() -> dict[Field, set[Card]]:
    found = defaultdict(set)
    for card in SHARES:
        for direction in COMPASS:
            at = (0, 0)
            for step in shot_route(card, direction):
                at = neighbour(at, step.direction)
                if not step.airborne:
                    found[at].add(card)
    return dict(found)


HITTERS = _hitters()
"""The cards that can hit a ball which lies so many fields east and south."""
