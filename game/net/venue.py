"""What a gathering needs of the place where its guests are seated."""

from typing import Protocol, runtime_checkable

from game.host.host import Host
from game.rules.protocol import Seat
from game.storage.party import Party


@runtime_checkable
class Venue(Protocol):
    """A set-up or a match, in the window or without one. A member of its party is known by name."""

    @property
    def game(self) -> str: ...

    @property
    def party(self) -> Party:
        """In the order of their seats. A finished match is in its tally."""

    @property
    def host(self) -> Host | None:
        """None until the match has begun."""

    @property
    def finished(self) -> bool:
        """Whether the result has been shown, so that the next game can begin."""

    @property
    def has_room(self) -> bool:
        """Whether `admit` would find a seat."""

    def admit(self, name: str, portrait: str) -> None:
        """Makes a seat for a newcomer."""

    def hand_to_person(self, seat: Seat, name: str, portrait: str) -> None: ...

    def hand_to_bot(self, seat: Seat) -> None:
        """Never the last person's."""

    def play_next(self, game: str) -> None: ...
