"""The rest of a turn played out on an imagined deal, with its reflections, its croquets and everybody's cards."""

from collections.abc import Hashable, Sequence
from random import Random

from game.bots.croquet import normal
from game.bots.croquet.memory import remembered_hands
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.reacting import react
from game.bots.croquet.standing import Standings
from game.bots.croquet.worth import WORTH
from game.bots.dealing import Dealer, with_known
from game.rules.croquet.cards import DECK
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Asks, Table
from game.rules.protocol import NOBODY, PASS, TABLE, Event, Move, Seat


class Playouts:
    def __init__(self, outlook: Outlook, history: Sequence[Event], chance: Random) -> None:
        table = outlook.table
        self._root, self._chance = outlook, chance
        hands = list(map(with_known, table.hands, remembered_hands(history, len(table.hands))))
        self._dealer = Dealer(DECK, hands, [*table.discards, *table.played])
        self._standings = Standings(outlook.charts)
        self._own_moves: dict[Hashable, Move] = {}

    def deal(self) -> Table:
        table = self._root.table.copy()
        table.hands, table.draw_pile, table.seed = self._dealer.deal(self._chance)
        return table

    def play_out(self, dealt: Table, move: Move) -> float:
        """The searching seat's chance of being the next to finish."""
        # It lingers, so that it halts as soon as the next turn begins.
        state = Croquet(dealt.copy(), lingers=True)
        table = state.table
        state.apply(move)
        while table.turns == dealt.turns and table.finished == dealt.finished:
            state.apply(self._next_move(state))
        if table.finished != dealt.finished:
            return table.finished[len(dealt.finished)] == self._root.seat
        return self._standings.chance_of(self._root.seat, table)

    def _next_move(self, state: Croquet) -> Move:
        actor, table = state.actor, state.table
        assert actor is not None
        if actor in (NOBODY, TABLE):
            return PASS if actor == NOBODY else state.chance()
        outlook = Outlook(table, actor, self._root.worth if actor == self._root.seat else WORTH, self._root.charts)
        if table.asks is Asks.REACTION:
            return react(outlook, state.moves()).move
        situation = _situation(table, actor)
        if situation not in self._own_moves:
            self._own_moves[situation] = normal.decide(outlook, state.moves()).move
        return self._own_moves[situation]


def _situation(table: Table, seat: Seat) -> Hashable:
    """All that `normal` goes by outside a window. Many deals lead to the same."""
    stroke, turn = table.stroke, table.turn
    aim = stroke.ball, stroke.direction, stroke.route, stroke.struck, table.getting_hard
    return table.asks, tuple(table.balls), tuple(table.hands[seat]), aim, turn.shots, turn.concentrated
