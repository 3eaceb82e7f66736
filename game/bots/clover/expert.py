"""The `expert` bot of Clover: it judges by what it has learnt, and expects sharp replies as well as plain ones."""

from collections.abc import Sequence
from random import Random

from game.bots.clover import hard
from game.bots.clover.hunches import likely_deals
from game.bots.clover.judgement import chance_of
from game.bots.clover.leanings import leanings
from game.bots.clover.moments import calls_for_search
from game.bots.clover.rating import best_move
from game.bots.protocol import Choice, Sight
from game.bots.search import best_by_trial
from game.bots.temperament import PLAIN, Temperament
from game.rules.clover.state import Clover
from game.rules.clover.table import Asks, Table
from game.rules.clover.view import View
from game.rules.protocol import TABLE, Move, Seat

TRIALS = 300
"""The budget of a search. Each trial is two play-outs, one against sharp rivals and one against plain ones."""

_CANDIDATES = 6
_GLANCES = 6
"""The deals on which every move is judged at once, to find the candidates."""
_SHARP_TURNS, _PLAIN_TURNS = 3, 4


def choose(sight: Sight[View], chance: Random, temperament: Temperament = PLAIN) -> Choice:
    if not calls_for_search(sight):
        return hard.choose(sight, chance, temperament)
    seat, deal = sight.view.seat, likely_deals(sight, chance).__next__
    liking = {
        move: hard.CHANCE_FOR_A_LEANING * leaning
        for move, leaning in zip(sight.moves, leanings(sight, temperament), strict=True)
    }
    deals = [deal() for _ in range(min(_GLANCES, TRIALS))]
    looks = {
        move: sum(chance_of(seat, _after(dealt, move).table) + liking[move] for dealt in deals) for move in sight.moves
    }
    ranked = sorted(sight.moves, key=lambda move: -looks[move])
    candidates = list(dict.fromkeys([best_move(sight.view.table, seat, sight.moves), *ranked]))[:_CANDIDATES]

    def play_out(dealt: Table, move: Move) -> float:
        sharp = chance_of(seat, _played_on(dealt, move, _SHARP_TURNS, sharp_seats=range(len(dealt.hands))))
        plain = chance_of(seat, _played_on(dealt, move, _PLAIN_TURNS, sharp_seats=[seat]))
        return (sharp + plain) / 2 + liking[move]

    return Choice(best_by_trial(candidates, deal, play_out, TRIALS))


def _played_on(dealt: Table, move: Move, turns: int, sharp_seats: Sequence[Seat]) -> Table:
    state = _after(dealt, move)
    table = state.table
    while table.winner is None and table.turns < dealt.turns + turns:
        is_judged = table.turn in sharp_seats and table.asks in (Asks.PLAY, Asks.PICK, Asks.GIVE)
        state.apply(_sharpest(table, state.moves()) if is_judged else _plain_move(state))
    return table


def _sharpest(table: Table, moves: Sequence[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    # Reversing the pile and changing the seed keep the player from knowing what a draw or a pick would bring.
    blind = table.copy()
    blind.draw_pile.reverse()
    blind.seed += 1
    return max(moves, key=lambda move: chance_of(table.turn, _after(blind, move).table))


def _after(table: Table, move: Move) -> Clover:
    """The move made on a copy, with all that the others must answer to it."""
    state = Clover(table.copy())
    state.apply(move)
    while state.table.winner is None and _is_unsettled(state.table):
        state.apply(_plain_move(state))
    return state


def _is_unsettled(table: Table) -> bool:
    return table.asks in (Asks.LUCK, Asks.TAKES) or bool(table.chosen) or table.refused_by is not None


def _plain_move(state: Clover) -> Move:
    actor = state.actor
    assert actor is not None
    return state.chance() if actor == TABLE else best_move(state.table, actor, state.moves())
