"""How a bot likes to play, apart from how well."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.bots.protocol import RECALL
from game.rules.protocol import Event, Seat, TurnBegan

_Weight = Annotated[float, Meta(ge=0, le=10)]


class Temperament(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults change nothing."""

    spite: _Weight = 1.0
    """How much a rival's setback counts."""
    grudge: _Weight = 1.0
    """How many times as much it counts for the rival who last crossed this seat."""
    thrift: _Weight = 1.0
    """How much a good card counts while it stays in the hand."""
    daring: _Weight = 0.0
    """The taste for hitting a ball, or for staking a whole hand."""
    mischief: _Weight = 0.0
    """The taste for cards that stir the table up."""
    merciful: bool = False
    """Whether it leaves each player's first turn alone, and never sends for the dog."""

    def spite_for(self, seat: Seat, foe: Seat | None) -> float:
        return self.spite * (self.grudge if seat == foe else 1.0)


PLAIN = Temperament()


def yet_to_play(history: Sequence[Event], seats: int) -> set[Seat]:
    """Whose first turn is going on, or still to come."""
    if len(history) >= RECALL:
        return set()
    begun = [event.seat for event in history if isinstance(event, TurnBegan)]
    return set(range(seats)) - set(begun[:-1])
