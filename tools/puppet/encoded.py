"""A link at one screen that is held to what the wire can carry."""

from collections.abc import Sequence

from msgspec import json

from game.wire.commands import Command
from game.wire.link import HostLink, encode
from game.wire.messages import Message

_decode_command = json.Decoder[Command](Command).decode
_decode_message = json.Decoder[Message](Message).decode


class EncodedLink:
    """Puts all that passes into bytes and back, as a socket would."""

    def __init__(self, link: HostLink) -> None:
        self._link = link

    def send(self, command: Command) -> None:
        self._link.send(_decode_command(encode(command)))

    def poll(self) -> Sequence[Message]:
        return [_decode_message(encode(message)) for message in self._link.poll()]
