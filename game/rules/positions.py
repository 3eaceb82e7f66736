"""Checks that the games share for a set-up that comes from a file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import TypeVar

import msgspec

from game.rules.chance import dice, shuffled
from game.rules.protocol import Card, Seat, Setup

T = TypeVar("T")


class Flaw(Enum):
    MALFORMED = auto()
    UNKNOWN_CARD = auto()
    TOO_MANY_COPIES = auto()
    NOT_ONE_A_SEAT = auto()
    NO_SUCH_SEAT = auto()
    OFF_THE_COURSE = auto()
    FIELD_TAKEN = auto()
    PAST_THE_GOAL = auto()


class SetupError(Exception):
    def __init__(self, flaw: Flaw, detail: object) -> None:
        super().__init__(flaw, detail)
        self.flaw = flaw
        self.detail = str(detail)


def read_parts(setup: Setup, shape: type[T]) -> T:
    """The set-up's `garden` and `position`, in a game's own types."""
    parts = {"garden": setup.garden, "position": setup.position}
    try:
        return msgspec.convert({key: part for key, part in parts.items() if part is not None}, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise SetupError(Flaw.MALFORMED, error) from None


def check_one_a_seat(name: str, items: Sequence[object], seats: int) -> None:
    if len(items) != seats:
        raise SetupError(Flaw.NOT_ONE_A_SEAT, name)


def seat_numbered(number: int, seats: int) -> Seat:
    if not 1 <= number <= seats:
        raise SetupError(Flaw.NO_SUCH_SEAT, number)
    return number - 1


def stack_deck(deck: Sequence[Card], seed: int, top: Sequence[Card] = (), taken: Iterable[Card] = ()) -> list[Card]:
    """A draw pile, drawn from its end: `top` first, then the shuffled cards that are neither there nor `taken`."""
    left = Counter(deck)
    for card in (*top, *taken):
        if card not in left:
            raise SetupError(Flaw.UNKNOWN_CARD, card)
        if not left[card]:
            raise SetupError(Flaw.TOO_MANY_COPIES, card)
        left[card] -= 1
    # Sorted, so that the order of a card table is free to change under old saves.
    return [*shuffled(sorted(left.elements()), dice(seed, "deal", 0)), *reversed(top)]
