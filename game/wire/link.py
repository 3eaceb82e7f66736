"""The seam between a host and whatever shows or plays its table."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from msgspec import json

from game.wire.commands import Command
from game.wire.messages import Message

encode = json.Encoder().encode
decode_command = json.Decoder[Command](Command).decode
decode_message = json.Decoder[Message](Message).decode


class HostLink(Protocol):
    def send(self, command: Command) -> None: ...

    def poll(self) -> Sequence[Message]: ...


@runtime_checkable
class SlowLink(HostLink, Protocol):
    """One whose answers take a while. Any other has answered a command by the time that it is sent."""

    @property
    def under_way(self) -> Sequence[Command]: ...


class EncodedLink:
    """Puts all that passes into bytes and back, as a socket would."""

    def __init__(self, link: HostLink) -> None:
        self._link = link

    def send(self, command: Command) -> None:
        self._link.send(decode_command(encode(command)))

    def poll(self) -> Sequence[Message]:
        return [decode_message(encode(message)) for message in self._link.poll()]
