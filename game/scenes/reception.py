"""Opens the window's table to phones, and keeps it open for as long as the party lasts."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.net.gathering import Gathering
    from game.net.invitation import Listening
    from game.net.server import Server
    from game.net.venue import Venue
    from game.storage.party import GuestList


class Reception:
    def __init__(self) -> None:
        self.listening: Listening | None = None
        """None for the usual address and port."""
        self.gathering: Gathering | None = None
        self._seen: object = None
        self._stopping: Server | None = None

    def is_guest(self, name: str) -> bool:
        return self.gathering is not None and name in self.gathering.guests

    def is_free(self, name: str) -> bool:
        """Whether the seat waits for a phone to take it."""
        return self.gathering is not None and name in self.gathering.guests.open

    def is_here(self, name: str) -> bool:
        return self.gathering is not None and self.gathering.visitor_of(name) is not None

    def is_at_a_window(self, name: str) -> bool:
        """Rather than on a phone, or away."""
        visitor = self.gathering.visitor_of(name) if self.gathering else None
        return visitor is not None and visitor.is_window

    def release(self, name: str) -> None:
        """The seat is played at this window from now on."""
        if self.gathering:
            self.gathering.guests.release(name)

    def rename(self, name: str, new: str) -> None:
        if self.gathering and name in self.gathering.guests:
            self.gathering.guests.give(new, self.gathering.guests.marks.pop(name))

    def open(self, venue: Venue, earlier: GuestList | None = None) -> str | None:
        """Returns why not, if it cannot be opened. Until now nothing has listened, or been imported for it."""
        from game.net.gathering import Gathering
        from game.net.invitation import Listening, ListeningError

        self.close(wait=True)
        try:
            self.gathering = Gathering(self.listening or Listening(), venue, earlier)
        except ListeningError as error:
            return str(error)
        return None

    def follow(self, venue: Venue | None) -> None:
        """With no venue left, the party is over."""
        if self.gathering and venue and not self.gathering.closed:
            self.gathering.venue = venue
        else:
            self.close()

    def listen(self) -> bool:
        """Tells whether anything has changed that the window may show of the gathering."""
        if self.gathering:
            self.gathering.listen()
        before, self._seen = self._seen, self.gathering and self.gathering.state
        return before != self._seen

    def close(self, wait: bool = False) -> None:
        """To `wait` is to know that the farewells are sent, and that the port is free."""
        if self.gathering:
            self.gathering.close(wait=False)
            self._stopping, self.gathering = self.gathering.server, None
        if wait and self._stopping:
            self._stopping.stop()
            self._stopping = None
