"""A player's end of a link: what it has been told, and the commands that it can give."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.rules.protocol import Card, Event, Move, Seat
from game.wire.commands import (
    AskHint,
    CaughtUp,
    Claim,
    Command,
    Decide,
    LetPass,
    PlayOn,
    Press,
    Queue,
    QueueMark,
    Ready,
    Undo,
    Wait,
)
from game.wire.link import HostLink, SlowLink
from game.wire.messages import Ask, Notice, Refusal, Seating, Status, Update, Welcome


class Client:
    welcome: Welcome
    status: Status
    events: list[Event]
    """Since the deal."""

    def __init__(self, link: HostLink) -> None:
        """The link's welcome must be waiting."""
        self.notices: deque[Notice] = deque()
        self._link = link
        self._slow_link = link if isinstance(link, SlowLink) else None
        self._reported: CaughtUp | None = None
        self.refused = False
        """Whether the last decision was."""
        self._once_answered: deque[Callable[[], object]] = deque()
        self.poll()

    @property
    def seating(self) -> Seating:
        return self.welcome.seating

    @property
    def under_way(self) -> Sequence[Command]:
        """The player's commands that the host has yet to answer."""
        commands = self._slow_link.under_way if self._slow_link else ()
        return [command for command in commands if not isinstance(command, CaughtUp)]

    @property
    def is_moving(self) -> bool:
        """Whether a command is under way that ends the moment on screen."""
        return any(isinstance(command, Decide | Claim | LetPass | Undo | PlayOn) for command in self.under_way)

    def once_answered(self, act: Callable[[], object]) -> None:
        self._once_answered.append(act)
        self.poll()

    def poll(self) -> None:
        for message in self._link.poll():
            if isinstance(message, Welcome):
                self.welcome, self.status, self.events = message, message.status, list(message.events)
                self._reported = None
            elif isinstance(message, Update):
                self.status = message.status
                self.events += message.events
            else:
                self.notices.append(message)
                self.refused |= isinstance(message, Refusal) and isinstance(message.command, Decide)
        while self._once_answered and not self.under_way:
            self._once_answered.popleft()()

    def ask(self, seat: Seat) -> Ask:
        """An empty one for a seat that is not this link's. Its queue has the marks that are under way."""
        ask = next((ask for ask in self.status.asks if ask.seat == seat), Ask(seat, -1))
        for order in self.under_way:
            if isinstance(order, Queue) and order.seat == seat:
                marks = {**ask.queue, order.card: order.mark}
                ask = replace(ask, queue={card: mark for card, mark in marks.items() if mark})
        return ask

    def decide(self, seat: Seat, moves: Sequence[Move]) -> None:
        self.refused = False
        self._send(Decide(seat, self.ask(seat).id, tuple(moves)))

    def claim(self, seat: Seat, move: Move) -> None:
        self._send(Claim(seat, self.ask(seat).id, move))

    def let_pass(self, seat: Seat, rest_of_turn: bool = False) -> None:
        self._send(LetPass(seat, self.ask(seat).id, rest_of_turn))

    def wait(self, seat: Seat) -> None:
        self._send(Wait(seat, self.ask(seat).id))

    def ready(self, seat: Seat) -> None:
        self._send(Ready(seat, self.ask(seat).id))

    def press(self, seat: Seat, milliseconds: int | None) -> None:
        self._send(Press(seat, self.ask(seat).id, milliseconds))

    def ask_hint(self, seat: Seat) -> None:
        self._send(AskHint(seat, self.ask(seat).id))

    def queue(self, seat: Seat, card: Card, mark: QueueMark | None) -> None:
        self._send(Queue(seat, card, mark))

    def undo(self, redo: bool = False, agreed: bool = True) -> None:
        self._send(Undo(self.welcome.era, redo, agreed))

    def play_on(self) -> None:
        self._send(PlayOn(self.welcome.era))

    def catch_up(self, hurried: bool = False) -> None:
        """Says that every event so far has been shown, unless that has been said."""
        report = CaughtUp(self.welcome.era, len(self.events), hurried)
        if report != self._reported:
            self._reported = report
            self._send(report)

    def _send(self, command: Command) -> None:
        if isinstance(command, Queue) or command not in self.under_way:
            self._link.send(command)
        self.poll()
