"""The decisions of Croquet."""

from typing import ClassVar

from game.rules.croquet.compass import Direction
from game.rules.protocol import Card, Move, Seat


class Place(Move, frozen=True):
    side: Direction


class Shoot(Move, frozen=True):
    card: Card | None
    """None for the Little Quiet One."""
    direction: Direction


class Divert(Move, frozen=True):
    """One step of a diversion."""

    continues: ClassVar[bool] = True
    direction: Direction


class TakeCroquet(Move, frozen=True):
    direction: Direction


class Decline(Move, frozen=True):
    pass


class Play(Move, frozen=True):
    card: Card
    target: int | None = None
    """A seat, or for `hole` a step of the route. Both count from 0."""


class Discard(Move, frozen=True):
    card: Card


class Slowest(Move, frozen=True):
    seat: Seat
