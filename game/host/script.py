"""A record that a table follows: in lessons, the example of play and the replay viewer.

A script is a driver for the seats that follow it, the guide of a pupil who must make its moves, and the goal.
"""

from collections.abc import Sequence

from game.host.director import Terms
from game.host.drivers import Driver
from game.host.guides import Advice
from game.host.pace import Pace
from game.match.match import Match
from game.match.replay import Written, read_line
from game.rules.protocol import PASS, TABLE, Move, Seat, State


class Script:
    def __init__(self, match: Match, lines: Sequence[str]) -> None:
        """The moves that the match has made count as the script's first."""
        seats = len(match.header.players)
        self.moves = [written for line in lines if (written := read_line(match.rules, seats, line))]
        self.limit = len(self.moves)
        """The script halts at this position."""
        self._match = match
        self._position = self._read = len(match.made)

    @property
    def position(self) -> int:
        """How many of the script's moves have been made."""
        for made in self._match.made[self._read :]:
            coming = self.moves[self._position : self._position + 1]
            self._position += any((written.seat, written.move) == (made.seat, made.move) for written in coming)
        self._read = len(self._match.made)
        return self._position

    @property
    def expected(self) -> Written | None:
        return self.moves[self.position] if self.position < len(self.moves) else None

    @property
    def halted(self) -> bool:
        return self.position >= self.limit and self._due(self._match.state) is not None

    def think(self, match: Match) -> None:
        pass

    def move(self, match: Match, state: State, steady: bool) -> Move | None:
        if due := self._due(state):
            return due if self.position < self.limit else None
        return PASS if state.asking else state.chance() if state.actor == TABLE else None

    def allows(self, match: Match, seat: Seat, moves: Sequence[Move]) -> bool:
        if list(moves) == [PASS]:
            return not self.stops_for(match, seat)
        coming = self.moves[self.position :][: len(moves)]
        in_its_window = all(written.window in (None, match.state.window) for written in coming)
        return in_its_window and [(written.seat, written.move) for written in coming] == [
            (seat, move) for move in moves
        ]

    def stops_for(self, match: Match, seat: Seat) -> bool | None:
        return any(self.allows(match, seat, [claim]) for claim in match.state.claims(seat))

    def advise(self, match: Match, seat: Seat, decision: State | None) -> Advice:
        expected = self.expected
        return Advice([expected.move if expected and expected.seat == seat else PASS])

    def reached(self, match: Match) -> bool:
        """The last move is made, and all that follows from it has happened."""
        state = match.state
        return self.expected is None and (state.prelude or not state.asking) and state.actor != TABLE

    def play_on(self, match: Match) -> bool:
        return False

    def _due(self, state: State) -> Move | None:
        written = self.expected
        fits = written and state.actor == written.seat and written.window in (None, state.window)
        return written.move if written and fits and written.move in state.moves() else None


def scripted(script: Script, seats: int, pupil: Seat | None = None) -> Terms:
    drivers: dict[Seat, Driver] = {seat: script for seat in (TABLE, *range(seats)) if seat != pupil}
    return Terms(drivers, Pace(beat=None), guide=script, goal=script)
