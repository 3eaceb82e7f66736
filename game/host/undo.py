"""Undo and redo: the same match, with fewer or more of its moves."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.match.match import Made, Match
from game.match.record import Takeover
from game.rules.protocol import PASS, Seat, State


class _Undone(NamedTuple):
    made: list[Made]
    takeovers: tuple[Takeover, ...]


def last_decision(match: Match, people: Collection[Seat]) -> int | None:
    """How many moves came before the latest decision of a person. A pass is none."""
    made = match.made
    for index in reversed(range(len(made) if people else 0)):
        if made[index].seat in people and made[index].move != PASS and not made[index].move.continues:
            return index
    return None


class UndoHistory:
    def __init__(self) -> None:
        self._undone: list[_Undone] = []
        """The match as it stood before each undo, the latest last."""

    def undo(self, match: Match, people: Collection[Seat], foregone: Callable[[State], object]) -> Match | None:
        count = last_decision(match, people)
        if count is None:
            return None
        # A move that was made unasked would only be made again.
        while foregone((earlier := Match.after(match.header, match.made[:count])).state):
            if (before := last_decision(earlier, people)) is None:
                break
            count = before
        # The round before a shot is part of its decision, since the aiming is the time for that round.
        while count and match.made[count - 1].in_prelude and match.made[count - 1].move == PASS:
            count -= 1
        undone = _Undone(match.made, match.header.takeovers)
        self._undone = [*self._undone, undone] if self.can_redo(match) else [undone]
        return Match.after(replace(match.header, undone=True), match.made[:count])

    def can_redo(self, match: Match) -> bool:
        if not self._undone:
            return False
        later = self._undone[-1].made
        return len(later) > len(match.made) and later[: len(match.made)] == match.made

    def redo(self, match: Match) -> Match | None:
        if not self.can_redo(match):
            return None
        made, earlier = self._undone.pop()
        # The moves that come back are still those of whoever made them.
        since = (replace(takeover, after=len(made)) for takeover in match.header.takeovers[len(earlier) :])
        return Match.after(replace(match.header, takeovers=(*earlier, *since)), made)
