"""A failed attempt is left lying as it ended, so that it can be studied."""

from itertools import takewhile

from msgspec.structs import replace

from game.rules.croquet.events import TurnEnded
from game.rules.protocol import Drew
from game.wire.commands import Command
from game.wire.link import HostLink
from game.wire.messages import Message, Update


class LastTurnLink:
    """Leaves out the clearing away and the drawing of cards that follow the last turn."""

    def __init__(self, link: HostLink) -> None:
        self._link = link

    def send(self, command: Command) -> None:
        self._link.send(command)

    def poll(self) -> list[Message]:
        return [_cut(each) if isinstance(each, Update) and each.status.ended else each for each in self._link.poll()]


def _cut(update: Update) -> Update:
    events = list(takewhile(lambda event: not isinstance(event, TurnEnded), update.events))
    while events and isinstance(events[-1], Drew):
        events.pop()
    return replace(update, events=tuple(events))
