"""What deeds are counted from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.match.record import Record
from game.rules.protocol import Event, Seat


class Showing(NamedTuple):
    """One person's part in a match."""

    header: Record
    seat: Seat
    events: Sequence[Event]
    """From the time that they had the seat, as an onlooker saw them. So no deed can give away a card."""
    won: bool

    @property
    def won_from_the_deal(self) -> bool:
        handed_over = any(takeover.seat == self.seat + 1 for takeover in self.header.takeovers)
        return self.won and self.header.position is None and not handed_over


DeedCounter: TypeAlias = Callable[[Showing], int]
"""How often it was done, or how well."""
