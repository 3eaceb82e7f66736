"""The cards that people have picked before their moment."""

from collections import defaultdict
from typing import Any

from game.host.umpire import Umpire
from game.rules.protocol import Card, Move, Seat, State
from game.wire.commands import QueueMark


class Queues:
    def __init__(self, umpire: Umpire[Any]) -> None:
        self._umpire = umpire
        self._marks: defaultdict[Seat, dict[Card, QueueMark]] = defaultdict(dict)
        self._last_turns: dict[tuple[Seat, Card], int] = {}

    def of(self, seat: Seat) -> dict[Card, QueueMark]:
        return dict(sorted(self._marks[seat].items()))

    def mark(self, seat: Seat, card: Card, mark: QueueMark | None) -> None:
        self._marks[seat].pop(card, None)
        self._last_turns.pop((seat, card), None)
        if mark:
            self._marks[seat][card] = mark

    def try_again(self, state: State, seat: Seat, move: Move) -> None:
        """Queues a claim that came too late, for the rest of the turn."""
        card = getattr(move, "card", None)
        if card and self._umpire.can_queue(card) and card not in self._marks[seat]:
            self.mark(seat, card, "play")
            self._last_turns[seat, card] = state.turns

    def play(self, state: State, seat: Seat) -> Move | None:
        """A queued card that can be played now, with no question to its holder."""
        return next((move for move, card, unasked in self._due(state, seat) if unasked), None)

    def calls(self, state: State, seat: Seat) -> bool:
        """Whether the game is to stop for a marked card: it says "stop me", needs a target, or is an answer."""
        return any(not unasked for _move, _card, unasked in self._due(state, seat))

    def spend(self, state: State, seat: Seat, move: Move) -> None:
        """One mark plays one card, though the hand may hold two alike."""
        for due, card, _unasked in self._due(state, seat):
            if due == move:
                self.mark(seat, card, None)

    def drop_what_is_past(self, state: State) -> None:
        for seat, marks in self._marks.items():
            for card in list(marks):
                expired = self._last_turns.get((seat, card), state.turns) != state.turns
                if expired or card not in self._umpire.hand(state, seat):
                    self.mark(seat, card, None)

    def _due(self, state: State, seat: Seat) -> list[tuple[Move, Card, bool]]:
        marks = self._marks[seat]
        found = [(move, self._umpire.queued(state, seat, move)) for move in (state.claims(seat) if marks else ())]
        return [(move, due[0], due[1] and marks[due[0]] == "play") for move, due in found if due and due[0] in marks]
