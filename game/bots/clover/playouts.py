"""A few rounds of Clover played out on an imagined deal, everybody following the rules of thumb."""

from collections.abc import Sequence
from random import Random

from game.bots.clover.memory import remembered_hands
from game.bots.clover.rating import best_move
from game.bots.dealing import Dealer, with_known
from game.bots.protocol import RECALL, Sight
from game.rules.clover.cards import DECK
from game.rules.clover.state import Clover
from game.rules.clover.table import Table
from game.rules.clover.view import View
from game.rules.protocol import TABLE, Card, Move, Seat

HORIZON = 8
"""In turns. Beyond it, the sizes of the hands tell as much as playing on."""
_ODDS_A_CARD = 0.62
"""Each card in a hand shrinks its odds of winning by this factor."""


class Playouts:
    def __init__(self, sight: Sight[View], chance: Random) -> None:
        table: Table = sight.view.table
        self._table, self._chance = table, chance
        self._dealer = dealer_for(table, known_hands(sight))

    def deal(self) -> Table:
        return dealt_anew(self._table, self._dealer, self._chance)

    def play_out(self, dealt: Table, move: Move) -> float:
        """The searching seat's chance of winning."""
        state = Clover(dealt.copy())
        table = state.table
        state.apply(move)
        while (actor := table.actor) is not None and table.turns < dealt.turns + HORIZON:
            state.apply(state.chance() if actor == TABLE else best_move(table, actor, state.moves()))
        return _chance_of(dealt.turn, table)


def known_hands(sight: Sight[View]) -> list[list[Card]]:
    hands = sight.view.table.hands
    return list(map(with_known, hands, remembered_hands(sight.history[-RECALL:], len(hands))))


def dealer_for(table: Table, hands: Sequence[Sequence[Card]]) -> Dealer:
    return Dealer(DECK, hands, [*table.covered, *table.showing])


def dealt_anew(table: Table, dealer: Dealer, chance: Random) -> Table:
    dealt = table.copy()
    dealt.hands, dealt.draw_pile, dealt.seed = dealer.deal(chance)
    return dealt


def _chance_of(seat: Seat, table: Table) -> float:
    if table.winner is not None:
        return table.winner == seat
    odds = [_ODDS_A_CARD ** len(hand) for hand in table.hands]
    return odds[seat] / sum(odds)
