"""A ball, and the targets that it must make."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Garden, Hoop
from game.rules.protocol import Seat

BACK_AND_FORTH = "back-and-forth"
BOTH_ENDS = "both-ends"

Target: TypeAlias = Hoop | Field
"""A hoop, facing the way that this ball must run it, or the field of a peg."""


class Ball(Struct, frozen=True, gc=False):
    at: Field
    """For a ball in the hedge, where it left the course."""
    progress: int = 0
    hedge: bool = False
    in_hoop: bool = False
    lifted: bool = False

    @property
    def on_course(self) -> bool:
        return not (self.hedge or self.lifted)


class Itinerary(Struct, frozen=True):
    home: Field
    targets: tuple[Target, ...]

    def hoops_between(self, earlier: int, later: int) -> list[int]:
        """The indices of the hoops that a ball makes on its way from one progress to another."""
        return [index for index in range(earlier, later) if isinstance(self.targets[index], Hoop)]


def plan_itinerary(garden: Garden, variants: Iterable[str], seat: Seat) -> Itinerary:
    out, back = garden.hoops, tuple(hoop.reversed() for hoop in reversed(garden.hoops))
    home, far = garden.start, garden.goal
    if BOTH_ENDS in variants and seat % 2:
        out, back, home, far = back, out, far, home
    return Itinerary(home, (*out, far, *back, home) if BACK_AND_FORTH in variants else (*out, far))


def in_the_way(balls: Iterable[Ball | None], *excepted: Seat) -> dict[Field, Seat]:
    """The balls that can be hit, by their fields."""
    return {
        ball.at: seat for seat, ball in enumerate(balls) if ball and not (ball.hedge or ball.lifted or seat in excepted)
    }
