"""The decisions of Clover."""

from game.rules.clover.cards import Pile
from game.rules.protocol import Card, Move, Seat


class Lay(Move, frozen=True):
    card: Card
    pile: Pile


class Draw(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    seat: Seat
    card: Card | None = None
    """Named only from an open hand."""


class Takes(Move, frozen=True):
    """The card that a pick from a closed hand gets."""

    card: Card


class Give(Move, frozen=True):
    card: Card
    seat: Seat


class HandOn(Move, frozen=True):
    card: Card


class Show(Move, frozen=True):
    pass
