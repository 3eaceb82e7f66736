"""How a match is judged."""

from typing import Protocol

from game.match.match import Match


class Goal(Protocol):
    def reached(self, match: Match) -> bool:
        """Whether the table stands still here."""

    def play_on(self, match: Match) -> bool:
        """Sets a further goal, if there is one."""


class FirstHome:
    """Play stops at the first win. The others may then play on for places."""

    def __init__(self) -> None:
        self._for_places = False

    def reached(self, match: Match) -> bool:
        if not match.state.finished:
            self._for_places = False  # An undo has taken the win back.
        return match.over or (bool(match.state.finished) and not self._for_places)

    def play_on(self, match: Match) -> bool:
        self._for_places = True
        return not match.over
