"""What makes the moves of a seat that no person has."""

from typing import Protocol

from game.match.match import Match
from game.match.thinking import Thinker, question_for
from game.rules.protocol import Move, Seat, State
from game.wire.messages import TICKS_A_SECOND

_SEARCH_TICKS = {"hard": TICKS_A_SECOND, "expert": 2 * TICKS_A_SECOND}
"""Well above what each level's search takes."""


class Driver(Protocol):
    def think(self, match: Match) -> None:
        """Called at every tick while the seat's decision is up or next."""

    def move(self, match: Match, state: State, steady: bool) -> Move | None:
        """The actor's move in a state at or ahead of the match's, or None if it is not ready.

        A `steady` driver takes the same time whatever it holds.
        """


class BotDriver:
    def __init__(self, level: str, thinker: Thinker) -> None:
        self.level, self._thinker = level, thinker
        self._asked: object = None
        self._ticks = 0
        if level in _SEARCH_TICKS:
            thinker.warm_up()

    def think(self, match: Match) -> None:
        self._ask(match)
        self._ticks += 1

    def move(self, match: Match, state: State, steady: bool) -> Move | None:
        if state.asking:
            return question_for(match, self.level, state).answer().move
        self._ask(match)
        may_search = self.level in _SEARCH_TICKS and state.actor == state.turn and not state.moves()[0].continues
        if steady and may_search and self._ticks < _SEARCH_TICKS[self.level]:
            return None
        choice = self._thinker.poll()
        return choice.move if choice else None

    def _ask(self, match: Match) -> None:
        made = match.made
        last_decision = next((index for index in reversed(range(len(made))) if not made[index].in_round), None)
        decision = match, len(match.events), last_decision
        if self._asked != decision:
            self._asked, self._ticks = decision, 0
            self._thinker.ask(question_for(match, self.level, match.ahead()))


def bots_of(match: Match, thinker: Thinker) -> dict[Seat, Driver]:
    return {seat: BotDriver(level, thinker) for seat, level in enumerate(match.header.levels) if level}
