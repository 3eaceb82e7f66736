"""Undo and redo at a table, once all who are there agree."""

from game.host.connections import Connection
from game.host.director import Director
from game.host.replies import require
from game.host.undo import UndoHistory, last_decision
from game.match.match import Match
from game.rules.protocol import Seat
from game.wire.commands import Undo
from game.wire.messages import RefusalReason, Vote


class Travel:
    def __init__(self) -> None:
        self.closed = False
        self._history = UndoHistory()
        self._redo = False
        self._agreed: set[Seat] = set()
        self._proposed_for: int | None = None

    def can_redo(self, match: Match) -> bool:
        return not self.closed and self._history.can_redo(match)

    def close(self) -> None:
        self.closed, self._agreed = True, set()

    def vote(self, director: Director) -> Vote | None:
        """A proposal falls when somebody makes another decision, since it would then mean another."""
        if self._agreed and self._proposed_for != last_decision(director.match, director.people):
            self._agreed = set()
        if not self._agreed:
            return None
        present = {seat for each in director.audience if not each.silent for seat in each.seats}
        return Vote(self._redo, tuple(seat for seat in director.people if seat in present - self._agreed))

    def hear(self, director: Director, connection: Connection, undo: Undo) -> None:
        match, seats = director.match, set(connection.seats) & set(director.people)
        decision = last_decision(match, director.people)
        require(seats or (connection.local and director.people), RefusalReason.NOT_YOUR_SEAT)
        require(not self.closed, RefusalReason.NOTHING_TO_UNDO)
        if not undo.agreed:
            require(self.vote(director), RefusalReason.NOT_ASKED)
            self._agreed = set()
            return
        require(self.can_redo(match) if undo.redo else decision is not None, RefusalReason.NOTHING_TO_UNDO)
        if self.vote(director) is None or undo.redo != self._redo:
            self._agreed, self._redo, self._proposed_for = set(), undo.redo, decision
        voters = seats or {-1}  # A big screen with no seat of its own may propose.
        require(not voters <= self._agreed, RefusalReason.DOUBLED)
        self._agreed |= voters

    def arrival(self, director: Director) -> Match | None:
        """The match as it is to be, once the vote is carried."""
        vote = self.vote(director)
        if vote is None or vote.waiting:
            return None
        self._agreed = set()
        if vote.redo:
            return self._history.redo(director.match)
        return self._history.undo(director.match, director.people, director.umpire.foregone)
