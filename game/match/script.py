"""A match that follows a record: lessons, the example of play and the replay viewer."""

from collections.abc import Sequence

from game.match.director import Director, Pace
from game.match.match import Match
from game.match.replay import Written, is_due, read_line
from game.match.thinking import InlineThinker
from game.rules.protocol import PASS, TABLE, Move, Pause, Seat


class ScriptedDirector(Director):
    """The other seats make the script's moves, and the pupil, if there is one, must make their own."""

    def __init__(self, match: Match, lines: Sequence[str], pupil: Seat | None, position: int = 0) -> None:
        super().__init__(match, InlineThinker(), Pace(beat=None))
        seats = len(match.header.players)
        self.script = [written for line in lines if (written := read_line(match.rules, seats, line))]
        self.position = position
        """How many of the script's moves have been made."""
        self.limit = len(self.script)
        """The script halts at this position."""
        self.mistakes = 0
        self.people, self.secret = () if pupil is None else (pupil,), False

    @property
    def expected(self) -> Written | None:
        return self.script[self.position] if self.position < len(self.script) else None

    @property
    def decider(self) -> Seat | None:
        return super().decider if self.expected else None

    @property
    def awaits_chance(self) -> bool:
        return False

    @property
    def halted(self) -> bool:
        return self.position >= self.limit and self._due() is not None

    @property
    def ended(self) -> bool:
        """The last move is made, and all that follows from it has happened."""
        state = self.match.state
        return self.expected is None and not state.asking and state.actor != TABLE

    def decide(self, *moves: Move) -> None:
        if list(moves) == [written.move for written in self.script[self.position :][: len(moves)]]:
            super().decide(*moves)
        else:
            self.mistakes += 1

    def claim(self, seat: Seat, move: Move) -> None:
        if self.expected and self.expected.move == move:
            super().claim(seat, move)
        else:
            self.mistakes += 1

    def confirm(self, seat: Seat) -> None:
        self.mistakes += 1

    def think_ahead(self) -> None:
        pass

    def _submit(self, move: Move) -> None:
        if move == self._due():
            self.position += 1
        super()._submit(move)

    def _next_move(self) -> Move | None:
        if self.halted:
            return None
        if self.match.state.actor == TABLE:
            return self._due() or self.match.state.chance()
        return super()._next_move()

    def _due(self) -> Move | None:
        expected = self.expected
        return expected.move if expected and is_due(self.match, expected) else None

    def _pause(self, seat: Seat) -> Pause:
        return Pause.NONE if self._due() is None else Pause.STOP

    def _aimer(self) -> Seat | None:
        return super()._aimer() if self.expected and self.expected.seat in self.people else None

    def _bot_reaction(self, seat: Seat) -> Move | None:
        return self._due() or PASS

    def _bot_decision(self) -> Move | None:
        return self._due()
