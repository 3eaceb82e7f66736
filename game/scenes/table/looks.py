"""Whose hand is on the screen, and who waits to see theirs."""

from game.match.director import Director
from game.rules.protocol import TABLE, Seat


class Looks:
    def __init__(self, director: Director) -> None:
        self._director = director
        self.viewer: Seat | None = None if director.secret else next(iter(director.people), None)
        self.visits: list[Seat] = []
        """Who has asked to look, or has new cards to see. The game waits for them."""
        self._owed: list[Seat] = []

    @property
    def visitor(self) -> Seat | None:
        return self.visits[0] if self.visits else None

    def ask(self, seat: Seat) -> None:
        if seat not in self.visits:
            self.visits.append(seat)

    def owe(self, seat: Seat) -> None:
        """A seat has drawn cards, which it should see once the screen is at rest."""
        if self._director.secret and seat in self._director.people:
            self._owed.append(seat)

    def offer_owed_looks(self) -> None:
        """Whoever decides next sees their hand anyway."""
        match = self._director.match
        for seat in self._owed:
            if seat != match.next_to_decide and not match.over:
                self.ask(seat)
        self._owed.clear()

    def lift_curtain(self, seat: Seat) -> None:
        self.viewer = seat

    def finish(self, seat: Seat) -> None:
        if seat in self.visits:
            self.visits.remove(seat)

    def hide(self) -> None:
        if self._director.secret:
            self.viewer = None

    def settle(self, at_rest: bool) -> Seat | None:
        """Puts the right hand on the screen, or none. Returns the seat that the curtain names, if it is down."""
        at_rest &= self._director.match.state.actor != TABLE
        wanted = self.visitor if self.visits or not at_rest else self._needed()
        if not self._director.secret:
            self.viewer = self.viewer if wanted is None else wanted
        elif wanted != self.viewer and (at_rest or wanted is not None):
            self.viewer = None
        return wanted if self.viewer is None else None

    def _needed(self) -> Seat | None:
        director, beat = self._director, self._director.beat
        if beat and beat.running and beat.aimer is None:
            if director.secret:
                return None
            return self.viewer if self.viewer in beat.waiting else min(beat.waiting)
        seat = director.match.next_to_decide
        return seat if seat in director.people else None
