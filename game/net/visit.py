"""This window's visit to a table elsewhere: what it has been told, and its link to the match there."""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from game.gardens.garden_map import GardenMap
from game.host.secrecy import public_garden
from game.net import limits
from game.net.calling import Call, Mishap
from game.net.notes import Company, Done, GiveCommand, Greeting, Keepsake, Label, Parcel, Parting, Said, Told
from game.net.parcels import Delivery
from game.rules.protocol import Seat
from game.wire.commands import Command, Press
from game.wire.messages import Message, Welcome


class RemoteLink:
    """To one match, over however many connections. Each of them begins with a welcome."""

    def __init__(self, call: Call, match: int, welcome: Welcome) -> None:
        self.match, self._call = match, call
        self.game = welcome.game
        self.keepsake: Keepsake | None = None
        """The latest to come. It is this match's, once that is final."""
        self.waiting: list[Message] = [welcome]
        self.under_way: deque[Command] = deque()
        self._presses: dict[Seat, Press] = {}

    def send(self, command: Command) -> None:
        self.under_way.append(command)
        self._call.send(GiveCommand(command))
        if isinstance(command, Press) and not self._has_pressed(command.seat, command.ask):
            self._presses[command.seat] = command

    def receive(self, message: Message) -> None:
        """A press in the race cannot be made again as quickly, so one that a cut has swallowed is sent anew."""
        self.waiting.append(message)
        if isinstance(message, Welcome) and (race := message.status.race) and race.called and race.loser is None:
            for ask in message.status.asks:
                if ask.seat not in race.safe and self._has_pressed(ask.seat, ask.id):
                    self._call.send(GiveCommand(self._presses[ask.seat]))

    def _has_pressed(self, seat: Seat, ask: int) -> bool:
        return seat in self._presses and self._presses[seat].ask == ask

    def poll(self) -> Sequence[Message]:
        messages, self.waiting = self.waiting, []
        return messages


class Visit:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.company: Company | None = None
        self.link: RemoteLink | None = None
        """Another for each match."""
        self.said: deque[Said] = deque(maxlen=8)
        self.keepsakes: deque[Keepsake] = deque(maxlen=limits.KEEPSAKES)
        self._delivery: Delivery | None = None
        self._delivery_for: int | None = None
        self.ending: Mishap | Parting | None = None
        self.cause: Exception | None = None
        """The error that this window met, if that ended the visit."""
        self.connections = 0
        self._is_told = False

    @property
    def connected(self) -> bool:
        """Whether the line is open, and the company has been told over it."""
        return self.call.connected and self._is_told

    @property
    def garden_map(self) -> GardenMap | None:
        """The garden of this match with its own art, once that has come."""
        wanted = self.link and self.link.match == self._delivery_for
        return self._delivery.garden_map if self._delivery and wanted else None

    def listen(self) -> None:
        """Takes in what has come. Before a tick."""
        ending, replies = self.call.ending, self.call.replies
        while replies and not self.ending:
            match replies.popleft():
                case Greeting():
                    self.connections, self._is_told = self.connections + 1, False
                    if self.link:
                        self.link.under_way.clear()
                case Done() if self.link and self.link.under_way:
                    self.link.under_way.popleft()
                case Company() as company:
                    self.company, self._is_told = company, True
                    self.link = self.link if self.link and self.link.match == company.match else None
                case Told(message):
                    self._pass_on(message)
                case Said() as said:
                    self.said.append(said)
                case Keepsake() as keepsake:
                    self._keep(keepsake)
                case Label() as label:
                    self._order(label)
                case Parcel() as parcel if self._delivery:
                    self._delivery.take(parcel)
        if self._delivery and self._delivery.mishap and not self.ending:
            self.end(self._delivery.mishap)
        self.ending = self.ending or ending

    def end(self, why: Mishap | None = None, cause: Exception | None = None) -> None:
        self.ending, self.cause = self.ending or why, self.cause or cause
        self.call.hang_up()

    def _keep(self, keepsake: Keepsake) -> None:
        self.keepsakes.append(keepsake)
        if self.link:
            self.link.keepsake = keepsake

    def _order(self, label: Label) -> None:
        if self._delivery is None or self._delivery.label != label:
            self._delivery = Delivery(self.call, label)
        self._delivery_for = self.link.match if self.link else None
        self._delivery.fetch()

    def _pass_on(self, message: Message) -> None:
        if isinstance(message, Welcome):  # No path that a host names is ever opened.
            seating = replace(message.seating, remote=True)
            message = replace(message, garden=public_garden(message.garden), seating=seating)
        if self.link:
            self.link.receive(message)
        elif isinstance(message, Welcome) and self.company and self.company.match is not None:
            self.link = RemoteLink(self.call, self.company.match, message)
        else:
            self.end(Mishap.DAMAGED)
