"""Whose hand is on the screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.rules.protocol import Seat
from game.wire.messages import Seating, Status


class Looks:
    def __init__(self, seating: Seating) -> None:
        self.viewer: Seat | None = None if seating.curtained else next(iter(seating.mine), None)
        self._mine, self._secret = seating.mine, seating.curtained
        self._lifted = False

    @property
    def private(self) -> bool:
        """Whether the others have been told to look away."""
        return self._lifted and self.viewer is not None

    @contextmanager
    def averted(self) -> Iterator[None]:
        viewer = self.viewer
        self.hide()
        try:
            yield
        finally:
            self.viewer = viewer

    def visitor(self, status: Status) -> Seat | None:
        """Who has shouted "Wait!" to see their hand. A second waits for the beat's end: the first's card may come."""
        if self._secret and status.beat and status.beat.length:
            busy = {*status.holders, *status.situation.finished}
            if any(not ask.may_shout and ask.seat not in busy for ask in status.asks):
                return None
        return next((seat for seat in status.holders if seat in self._mine), None)

    def lift_curtain(self, seat: Seat) -> None:
        self.viewer, self._lifted = seat, True

    def hide(self) -> None:
        if self._secret:
            self.viewer = None

    def settle(self, status: Status, at_rest: bool, lies_open: Callable[[Seat], bool]) -> Seat | None:
        """Puts the right hand on the screen, or none. Returns the seat that the curtain names, if it is down."""
        wanted = self.visitor(status)
        if wanted is None and at_rest:
            wanted = self._needed(status)
        if not self._secret:
            self.viewer = self.viewer if wanted is None else wanted
        elif wanted != self.viewer and (at_rest or wanted is not None):
            self.viewer = None
        if self._secret and not self.private:
            self.viewer, self._lifted = wanted if wanted is not None and at_rest and lies_open(wanted) else None, False
        return wanted if self.viewer is None else None

    def _needed(self, status: Status) -> Seat | None:
        stopped = status.beat.waiting if status.beat and not self._secret else ()
        seats = [seat for seat in stopped or status.deciders if seat in self._mine]
        if self.viewer in seats or (not seats and not status.beat and self.viewer == status.upcoming):
            return self.viewer
        return next(iter(seats), None)
