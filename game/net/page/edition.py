"""All that a game supplies to be played on a phone."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from game.net.page.model import Blanket, Lawn
from game.net.page.options import PageOptions
from game.rules.protocol import Card, Move, Seat


class Prompting(NamedTuple):
    prompt: str = ""
    """Empty where the game has nothing of its own to ask."""
    lit: Collection[Card] = ()


class PageEdition(Protocol):
    def choose(self, options: PageOptions) -> Prompting:
        """Adds what the seat can do with its decision and with the card that it holds up."""

    def situation(self) -> str:
        """What this round of asking is about."""

    def point_out(self, moves: Sequence[Move]) -> None:
        """Puts a move together, without making it."""

    def in_order(self, cards: Sequence[Card]) -> list[Card]: ...

    def standing(self, seat: Seat) -> str: ...

    def face_up(self, seat: Seat) -> Sequence[Card]:
        """The cards of a hand that everybody can see."""

    def board(self, garden: Mapping[str, Any] | None) -> Lawn | Blanket:
        """`garden` is the record's own, for its picture."""
