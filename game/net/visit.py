"""This window's visit to a table elsewhere: what it has been told, and its link to the match there."""

from collections import deque
from collections.abc import Sequence

from game.net.calling import Call, Mishap
from game.net.notes import Company, Give, Keepsake, Parting, Said, Told
from game.rules.protocol import Seat
from game.wire.commands import Command, Press
from game.wire.messages import Message, Welcome


class RemoteLink:
    """To one match, over however many connections. Each of them begins with a welcome."""

    def __init__(self, call: Call, match: int, welcome: Welcome) -> None:
        self.match, self._call = match, call
        self.waiting: list[Message] = [welcome]
        self._presses: dict[Seat, Press] = {}

    def send(self, command: Command) -> None:
        self._call.send(Give(command))
        if isinstance(command, Press) and not self._has_pressed(command.seat, command.ask):
            self._presses[command.seat] = command

    def receive(self, message: Message) -> None:
        """A press in the race cannot be made again as quickly, so one that a cut has swallowed is sent anew."""
        self.waiting.append(message)
        if isinstance(message, Welcome) and (race := message.status.race) and race.called and race.loser is None:
            for ask in message.status.asks:
                if ask.seat not in race.safe and self._has_pressed(ask.seat, ask.id):
                    self._call.send(Give(self._presses[ask.seat]))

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
        self.keepsakes: deque[Keepsake] = deque(maxlen=4)
        self.ending: Mishap | Parting | None = None

    def listen(self) -> None:
        """Takes in what has come. Before a tick."""
        ending, replies = self.call.ending, self.call.replies
        while replies and not self.ending:
            match replies.popleft():
                case Company() as company:
                    self.company = company
                    self.link = self.link if self.link and self.link.match == company.match else None
                case Told(message):
                    self._pass_on(message)
                case Said() as said:
                    self.said.append(said)
                case Keepsake() as keepsake:
                    self.keepsakes.append(keepsake)
        self.ending = self.ending or ending

    def end(self, why: Mishap | None = None) -> None:
        self.ending = self.ending or why
        self.call.hang_up()

    def _pass_on(self, message: Message) -> None:
        if self.link:
            self.link.receive(message)
        elif isinstance(message, Welcome) and self.company and self.company.match is not None:
            self.link = RemoteLink(self.call, self.company.match, message)
        else:
            self.end(Mishap.DAMAGED)
