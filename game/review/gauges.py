"""What a review must know of each game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from game.bots.clover import playouts as clover
from game.bots.clover.rating import rate
from game.bots.croquet import normal
from game.bots.croquet.chart import charts_of
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.striking import first_looks, lie_of
from game.bots.croquet.worth import PROVEN_WORTH
from game.bots.protocol import Sight
from game.review.diversions import WholeStrokes, planned
from game.rules.clover.state import Clover
from game.rules.clover.view import View as CloverView
from game.rules.croquet.balls import Ball
from game.rules.croquet.garden import Hoop
from game.rules.croquet.moves import Shoot
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Asks
from game.rules.croquet.view import View as CroquetView
from game.rules.protocol import Move, Seat

_ALMOST = 0.85
"""A ball that has not made its target is never drawn at it."""


class AnyPlayouts(Protocol):
    def deal(self) -> Any: ...

    def play_out(self, dealt: Any, move: Move) -> float: ...


class Gauge(NamedTuple):
    standing: Callable[[Any, Seat], float]
    """Of a seat in a state, for the chart."""
    likely_moves: Callable[[Sight[Any]], Sequence[Move]]
    """The best first, by rules of thumb."""
    playouts: Callable[[Sight[Any], Random], AnyPlayouts]
    glance: int
    """The deals of a first look. Closer looks take multiples of it."""


def _targets_made(state: Croquet, seat: Seat) -> float:
    """With a share for the way to the next."""
    table = state.table
    chart, ball = charts_of(table.garden, table.itineraries)[seat], table.balls[seat]
    if seat in table.finished or (ball and ball.lifted):
        return len(chart.targets)
    if ball is None:
        return 0
    last = chart.targets[ball.progress - 1] if ball.progress else chart.home
    whole_way = chart.distance(Ball(last.at if isinstance(last, Hoop) else last, ball.progress))
    return ball.progress + _ALMOST * max(0, 1 - chart.distance(ball) / max(1, whole_way))


def _outlook(sight: Sight[CroquetView]) -> Outlook:
    return Outlook(sight.view.table, sight.view.seat, PROVEN_WORTH)


def _likely_strokes(sight: Sight[CroquetView]) -> Sequence[Move]:
    outlook = _outlook(sight)
    sound = normal.decide(outlook, sight.moves).move
    if outlook.table.asks is not Asks.SHOOT:
        return [sound, *sight.moves]
    lie = lie_of(outlook, outlook.table.stroke.ball)
    return [
        planned(lie, move) for move in (sound, *(Shoot(aim.card, aim.direction) for aim in first_looks(outlook, lie)))
    ]


def _cards_held(state: Clover, seat: Seat) -> float:
    return len(state.table.hands[seat])


def _likely_plays(sight: Sight[CloverView]) -> Sequence[Move]:
    scores = dict(zip(sight.moves, rate(sight.view.table, sight.view.seat, sight.moves), strict=True))
    return sorted(sight.moves, key=lambda move: -scores[move])


GAUGES = {
    "croquet": Gauge(
        _targets_made,
        _likely_strokes,
        lambda sight, chance: WholeStrokes(_outlook(sight), sight.history, chance),
        glance=5,
    ),
    "clover": Gauge(_cards_held, _likely_plays, clover.Playouts, glance=16),
}
