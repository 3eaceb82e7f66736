"""A table that is open to others: their coming and going, and their links. It lasts through a party's games."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from game.host.connections import Connection
from game.host.host import Host
from game.i18n import LANGUAGES, speaking
from game.net import limits
from game.net.guests import OPEN
from game.net.invitation import Listening, invitations, listen, new_key
from game.net.keepsakes import Keepsakes
from game.net.line import Line
from game.net.notes import Farewell, Greeting, Hello, Join, Parting
from game.net.page.phone import GuestPhone
from game.net.parcels import Depot
from game.net.porch import Porch
from game.net.roster import Roster
from game.net.server import Server
from game.net.talk import Talk
from game.net.venue import Venue
from game.net.visitor import Visitor, mark_of
from game.net.windows import GuestWindow
from game.storage.party import GuestList

_LEAST_SECRET = 20
_LAG_AT_THE_TABLE = 0.08
"""What a round trip can spend in waiting for a tick, and for the frames of both screens."""


class Gathering(Roster):
    def __init__(
        self, listening: Listening, venue: Venue, earlier: GuestList | None = None, stewarded: bool = False
    ) -> None:
        """`earlier` is of a match that is continued. Where there is no window, a table is `stewarded` by a guest."""
        super().__init__(venue, earlier.seats if earlier else None, stewarded)
        key = earlier.key if earlier else new_key()
        self.server = Server(listen(listening, earlier.port if earlier else 0), listening, key)
        self.invitations = invitations(listening, self.server.port, key)
        self.closed = False
        self.matches = secrets.randbits(40)
        """Rises with each match. It starts anywhere, so that a host that is started anew repeats no number."""
        self.talk, self.depot, self._keepsakes = Talk(), Depot(), Keepsakes()
        self._host: Host | None = None
        self._porch = Porch()
        self._windows: set[str] = set()
        """The marks of the visitors' windows, and of those that have a seat and are away."""

    @property
    def guest_list(self) -> GuestList:
        return GuestList(self.server.key, self.server.port, dict(self.guests.marks))

    @property
    def all_at_windows(self) -> bool:
        """A guest with a phone looks at the host's screen too."""
        return bool(self.guests.marks) and self._windows.issuperset(self.guests.marks.values())

    def listen(self) -> None:
        """Carries out all that the visitors have sent. Before a tick."""
        self.server.news.clear()
        self._seat_everybody()
        for line, hello in self._porch.hellos(self.server.arrivals):
            self._receive(line, hello)
        for visitor in list(self.visitors):
            with self._serving(visitor):
                self._hear(visitor)
            if visitor.line.heard:
                self.server.news.set()
            elif visitor.line.ended:
                self._see_off(visitor)

    def tell(self) -> None:
        """Sends each visitor what is new. It can wait until a frame has been shown."""
        self._seat_everybody()
        for visitor in list(self.visitors):
            with self._serving(visitor):
                visitor.attendant.tell()

    def leave(self, visitor: Visitor) -> None:
        """Before the match has begun, the seats are left for others. At the results, it makes them final."""
        if (host := self.venue.host) and host.director.ended and self.seats_of(visitor):
            host.leave()
            self._give_keepsakes()
        for name in self.guests.held_with(visitor.mark):
            self.vacate(name) if self.venue.host else self.guests.give(name, OPEN)

    def turn_out(self, visitor: Visitor) -> None:
        self.leave(visitor)
        self._see_off(visitor, Parting.TURNED_OUT)

    def close(self, wait: bool = True) -> None:
        """A window may play on for places without its guests, and then they get no record."""
        if self._host and not self.closed and (self._host.director.ended or self._stewarded):
            self._host.leave()
        self._give_keepsakes()
        for visitor in list(self.visitors):
            self._see_off(visitor, Parting.CLOSED)
        self.closed = True
        self.server.stop(wait)

    @contextmanager
    def _serving(self, visitor: Visitor) -> Iterator[None]:
        """A fault of ours ends that one visit. The seat is kept, and the page comes back by itself."""
        try:
            with speaking(visitor.language):
                yield
        except Exception:
            logging.getLogger(__name__).exception("A visit has been ended by an error. The table goes on.")
            visitor.line.hang_up()
            self._see_off(visitor)

    def _hear(self, visitor: Visitor) -> None:
        for _note in range(limits.NOTES_A_TICK):
            if not visitor.line.heard or visitor not in self.visitors:
                return
            note = visitor.line.heard.popleft()
            self.seat(visitor, note) if isinstance(note, Join) else visitor.attendant.hear(note)
            self._seat_everybody()

    def _receive(self, line: Line, hello: Hello) -> None:
        """The secret is given before any seat is, so that a line that is cut while joining loses none."""
        secret = hello.secret if len(hello.secret) >= _LEAST_SECRET else secrets.token_urlsafe(18)
        visitor = Visitor(line, mark_of(secret), hello.language if hello.language in LANGUAGES else "en", hello.window)
        for older in [each for each in self.visitors if each.mark == visitor.mark]:
            self._see_off(older, Parting.ELSEWHERE)
        watchers = sum(not self.seats_of(each) for each in self.visitors)
        if watchers >= limits.WATCHERS and not self.seats_of(visitor):
            line.send(Farewell(Parting.FULL))
            return
        line.send(Greeting(secret))
        visitor.attendant = (GuestWindow if hello.window else GuestPhone)(self, visitor)
        self.visitors.append(visitor)
        self._windows &= {*self.guests.marks.values()} - {visitor.mark}
        self._windows |= {each.mark for each in self.visitors if each.is_window}
        self._seat_everybody()

    def _see_off(self, visitor: Visitor, why: Parting | None = None) -> None:
        if why:
            visitor.line.send(Farewell(why))
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self._unlink(visitor)

    def _give_keepsakes(self) -> None:
        self._keepsakes.collect(self._host, self.guests.marks)
        for visitor in self.visitors:
            for keepsake in self._keepsakes.since(visitor.keepsakes, visitor.mark):
                visitor.attendant.give(keepsake)
            visitor.keepsakes = self._keepsakes.count

    def _unlink(self, visitor: Visitor) -> None:
        if self._host and visitor.connection:
            self._host.disconnect(visitor.connection)
        visitor.connection = None

    def _seat_everybody(self) -> None:
        """Gives each visitor a link to the venue's match, for the seats that they hold now."""
        self._give_keepsakes()
        self.tidy()
        host = self.venue.host
        if host is not self._host:
            self._host, self.matches = host, self.matches + 1
            self.talk.forget()
            for visitor in self.visitors:
                visitor.connection = None
                visitor.attendant.take_link(None)
        if host is None:
            return
        for visitor in self.visitors:
            seats = self.seats_of(visitor)
            if visitor.connection is None:
                visitor.connection = Connection(seats, local=False, screen=visitor.is_window)
                visitor.attendant.take_link(host.connect(visitor.connection))
            elif visitor.connection.seats != seats:
                host.reseat(visitor.connection, seats)
            visitor.connection.lag = visitor.line.lag + _LAG_AT_THE_TABLE
