"""The host's end of its links."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game.rules.protocol import Seat
from game.wire.commands import Command
from game.wire.messages import TICKS_A_SECOND, Message, Status

_SLOW_LINK = 2 * TICKS_A_SECOND


@dataclass(eq=False)
class Connection:
    seats: tuple[Seat, ...] = ()
    local: bool = True
    """Whether it is the window that the host runs in."""
    screen: bool = True
    """Whether it takes time to show events, and says when it has caught up."""
    sees_all: bool = False
    unwatched: bool = False
    """Whether those who have the other seats all look at screens of their own."""
    lag: float = 0
    """The longest that a round trip may have taken lately, in seconds."""
    silent: bool = False
    """Whether it has let the table wait in vain. Then it holds nothing until it is heard from."""
    hurried: bool = False
    told: int = 0
    shown: int = 0
    status: Status | None = None
    outbox: list[Message] = field(default_factory=list)

    def take_messages(self) -> Sequence[Message]:
        messages, self.outbox = self.outbox, []
        return messages


class LocalLink:
    """A link within the host's own process. A command is carried out as it is sent."""

    def __init__(self, connection: Connection, receive: Callable[[Connection, Command], None]) -> None:
        self.connection, self._receive = connection, receive

    def send(self, command: Command) -> None:
        self._receive(self.connection, command)

    def poll(self) -> Sequence[Message]:
        return self.connection.take_messages()


class Audience:
    """All who are connected, and whether they have seen what has happened."""

    def __init__(self) -> None:
        self.connections: list[Connection] = []
        self._waited, self._usual = 0, 0.0

    def __iter__(self) -> Iterator[Connection]:
        return iter(self.connections)

    @property
    def shared(self) -> bool:
        return any(not connection.local for connection in self)

    @property
    def hurried(self) -> bool:
        return not self.shared and any(connection.hurried for connection in self)

    def holder_of(self, seat: Seat) -> Connection | None:
        return next((connection for connection in self if seat in connection.seats), None)

    def expect(self, seconds: float) -> None:
        """New events have happened, which usually take this long to show."""
        self._waited, self._usual = 0, seconds * TICKS_A_SECOND

    def tick(self, events: int) -> None:
        self._waited += 1
        if self._waited > self._usual + _SLOW_LINK:
            for screen in self._screens():
                screen.silent = not screen.local and screen.shown < events

    def caught_up(self, events: int) -> bool:
        screens = self._screens()
        return all(screen.shown >= events for screen in screens) if screens else self._waited >= self._usual

    def _screens(self) -> list[Connection]:
        return [each for each in self if each.screen and (each.local or (each.seats and not each.silent))]
