"""Rates the moves of any decision by the rules of thumb."""

from collections.abc import Callable, Sequence
from operator import add
from typing import Any

from game.bots.clover.laying import Prospect
from game.bots.clover.trading import rate_gift, rate_pick, use_of
from game.rules.clover.moves import Give, HandOn, Lay, Pick, Show
from game.rules.clover.table import Asks, Table
from game.rules.protocol import Card, Move, Seat


def rate(table: Table, seat: Seat, moves: Sequence[Move]) -> list[float]:
    return _RATERS[table.asks](table, seat, moves)


def best_move(table: Table, seat: Seat, moves: Sequence[Move], leanings: Sequence[float] = ()) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = rate(table, seat, moves)
    if any(leanings):
        scores = list(map(add, scores, leanings))
    return moves[scores.index(max(scores))]


def _plays(table: Table, _: Seat, moves: Sequence[Move]) -> list[float]:
    prospects: dict[Card, Prospect] = {}
    scores = []
    for move in moves:
        if isinstance(move, Lay):
            if move.card not in prospects:
                prospects[move.card] = Prospect(table, move.card)
            scores.append(prospects[move.card].on(move.pile))
        else:
            scores.append(Prospect(table, None).with_cross(table.cross))
    return scores


def _picks(table: Table, _: Seat, picks: Sequence[Pick]) -> list[float]:
    return [rate_pick(table, pick) for pick in picks]


def _gifts(table: Table, _: Seat, gifts: Sequence[Give]) -> list[float]:
    return [rate_gift(table, gift) for gift in gifts]


def _hand_ons(table: Table, seat: Seat, moves: Sequence[HandOn]) -> list[float]:
    return [-use_of(table, seat, move.card) for move in moves]


def _luck(_table: Table, _seat: Seat, moves: Sequence[Move]) -> list[float]:
    return [isinstance(move, Show) for move in moves]


_RATERS: dict[Asks, Callable[[Table, Seat, Sequence[Any]], list[float]]] = {
    Asks.PLAY: _plays,
    Asks.PICK: _picks,
    Asks.GIVE: _gifts,
    Asks.HAND_ON: _hand_ons,
    Asks.LUCK: _luck,
}
