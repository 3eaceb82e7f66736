"""Undo and redo: the same match, with fewer or more of its moves."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.match.match import Made, Match
from game.match.record import Takeover
from game.rules.protocol import PASS, Seat


class _Undone(NamedTuple):
    made: list[Made]
    takeovers: tuple[Takeover, ...]


class History:
    def __init__(self, people: Collection[Seat]) -> None:
        self._people = people
        self._undone: list[_Undone] = []
        """The match as it stood before each undo, the latest last."""

    def last_decision(self, match: Match) -> int | None:
        """How many moves came before the latest decision of a person. A pass is none."""
        mine = [index for index, made in enumerate(match.made) if made.seat in self._people and made.move != PASS]
        while len(mine) > 1 and match.made[mine[-1]].move.continues and mine[-2] == mine[-1] - 1:
            mine.pop()
        return mine[-1] if mine else None

    def undo(self, match: Match) -> Match | None:
        count = self.last_decision(match)
        if count is None:
            return None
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
