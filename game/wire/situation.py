"""What is pending at a table, by public facts alone."""

from msgspec import Struct

from game.rules.protocol import Seat


class Situation(Struct, frozen=True, kw_only=True, tag=True):
    """Each game lists its fields one by one. What is not listed stays with the host."""

    turn: Seat
    asking: bool
    """Whether this is a round of asking."""
    finished: tuple[Seat, ...]
    over: bool
