"""Short play-outs for `expert`: a move is followed to the next shot or turn, where the table can be judged."""

from collections.abc import Hashable
from functools import cached_property

from game.bots.croquet.judgement import chance_of
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.playouts import Playouts
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Asks, Table
from game.rules.croquet.windows import ask_round
from game.rules.protocol import Card, Drew, Move


class ShortPlayouts(Playouts):
    @cached_property
    def _judged(self) -> dict[Hashable, float]:
        return {}

    def deal(self) -> Table:
        table, seat = super().deal(), self._root.seat
        if table.asks is Asks.REACTION:
            # A view does not tell who is still to be asked.
            ask_round(table)
            table.asked = table.asked[table.asked.index(seat) :]
        return table

    def play_out(self, dealt: Table, move: Move) -> float:
        state, seat, drawn = Croquet(dealt.copy(), lingers=True), self._root.seat, 0
        table = state.table
        while True:
            drawn += sum(
                len(event.cards) for event in state.apply(move) if isinstance(event, Drew) and event.seat == seat
            )
            if table.finished != dealt.finished:
                return table.finished[len(dealt.finished)] == seat
            if table.turns != dealt.turns or (table.asks is Asks.SHOOT and not table.croqueting):
                # Judging the cards that were drawn would only add their luck to the result.
                known = table.hands[seat][: max(len(table.hands[seat]) - drawn, 0)]
                return self._judge(table, known)
            move = self._next_move(state)

    def _judge(self, table: Table, known: list[Card]) -> float:
        """Most deals end alike."""
        turn, owed = table.turn, (*table.extra_turns, *table.lost_turns, *table.owes_draw)
        stage = table.asks, turn.seat, turn.shots, turn.concentrated, table.getting_hard
        key = stage, owed, *table.balls, *map(len, table.hands), *known
        if key not in self._judged:
            self._judged[key] = chance_of(Outlook(table, self._root.seat, charts=self._root.charts), known)
        return self._judged[key]
