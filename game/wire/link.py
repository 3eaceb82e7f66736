"""The seam between a host and whatever shows or plays its table."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from msgspec import json

from game.wire.commands import Command
from game.wire.messages import Message

encode = json.Encoder().encode


class HostLink(Protocol):
    def send(self, command: Command) -> None: ...

    def poll(self) -> Sequence[Message]: ...


@runtime_checkable
class SlowLink(HostLink, Protocol):
    """One whose answers take a while. Any other has answered a command by the time that it is sent."""

    @property
    def under_way(self) -> Sequence[Command]: ...
