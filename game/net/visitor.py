"""Whoever is at the other end of a line."""

import hashlib
from dataclasses import dataclass, field
from typing import Protocol

from game.host.connections import Connection, LocalLink
from game.net.line import Line
from game.net.notes import Keepsake, VisitorNote


class Attendant(Protocol):
    """Serves one kind of visitor."""

    def take_link(self, link: LocalLink | None) -> None:
        """For each new match, or with None when there is none."""

    def hear(self, note: VisitorNote) -> None: ...

    def give(self, keepsake: Keepsake) -> None: ...

    def tell(self) -> None:
        """Sends whatever is new."""


@dataclass(eq=False)
class Visitor:
    line: Line
    mark: str
    """Of the visitor's secret."""
    language: str
    is_window: bool = False
    """A window may hold several seats, and takes time to show what happens."""
    asks_for: str | None = None
    """The name of a seat whose owner is away, and which the visitor says is theirs."""
    keepsakes: int = 0
    """Up to which of the table's keepsakes it has been given its own."""
    connection: Connection | None = None
    attendant: Attendant = field(init=False)


def mark_of(secret: str) -> str:
    """What is kept in a secret's place, so that a save that is passed round opens no seat."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
