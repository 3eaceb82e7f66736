"""What people may do at a table, and where they get a hint."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from game.bots.protocol import Sight
from game.match.match import Match
from game.match.thinking import Question, question_for
from game.rules.protocol import PASS, Move, Seat, State


class Advice(NamedTuple):
    moves: list[Move]
    """A move, with any that continue it."""
    reason: Enum | None = None


class Guide(Protocol):
    def allows(self, match: Match, seat: Seat, moves: Sequence[Move]) -> bool:
        """Whether a person may make these legal moves."""

    def stops_for(self, match: Match, seat: Seat) -> bool | None:
        """Whether a round of asking waits for a person, or None to leave that to the pace."""

    def advise(self, match: Match, seat: Seat, decision: State | None) -> Advice:
        """`decision` is the state in which the seat decides, if its own decision is up."""


class FreePlay:
    """Every legal move is allowed, and a hint is what a bot would do with the person's view."""

    def __init__(self, level: str = "normal") -> None:
        self._level = level

    def allows(self, match: Match, seat: Seat, moves: Sequence[Move]) -> bool:
        return True

    def stops_for(self, match: Match, seat: Seat) -> bool | None:
        return None

    def advise(self, match: Match, seat: Seat, decision: State | None) -> Advice:
        claim = self._claim(match, seat)
        if decision is None or claim.moves != [PASS]:
            return claim
        state = decision.copy()
        first = question_for(match, self._level, state).answer()
        moves = [first.move]
        state.apply(first.move)
        while state.actor == seat and state.moves()[0].continues:
            moves.append(question_for(match, self._level, state).answer().move)
            state.apply(moves[-1])
        return Advice(moves, first.reason)

    def _claim(self, match: Match, seat: Seat) -> Advice:
        if not (claims := match.state.claims(seat)):
            return Advice([PASS])
        sight = Sight(match.state.view(seat), [PASS, *claims], match.seen_by(seat))
        choice = Question(match.header.game, self._level, sight, match.header.seed, len(match.events)).answer()
        return Advice([choice.move], choice.reason)
