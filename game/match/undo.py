"""Undo and redo: the same match, with fewer or more of its moves."""

from collections.abc import Collection

from msgspec.structs import replace

from game.match.match import Made, Match
from game.rules.protocol import PASS, Seat


class History:
    def __init__(self, people: Collection[Seat]) -> None:
        self._people = people
        self._undone: list[list[Made]] = []
        """The moves as they stood before each undo, the latest last."""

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
        self._undone = [*self._undone, match.made] if self.can_redo(match) else [match.made]
        return _marked(match, match.made[:count])

    def can_redo(self, match: Match) -> bool:
        if not self._undone:
            return False
        later = self._undone[-1]
        return len(later) > len(match.made) and later[: len(match.made)] == match.made

    def redo(self, match: Match) -> Match | None:
        return _marked(match, self._undone.pop()) if self.can_redo(match) else None


def _marked(match: Match, moves: list[Made]) -> Match:
    return Match.after(replace(match.header, undone=True), moves)
