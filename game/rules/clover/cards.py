"""The deck, as one table that the rules, the card faces and the bots all read."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import cache

from game.rules.protocol import Card

HAND_SIZE = 4
LUCKY: Card = "lucky"


class Colour(StrEnum):
    BLUE = auto()
    RED = auto()
    ORANGE = auto()
    PURPLE = auto()
    YELLOW = auto()
    GREEN = auto()


class Action(StrEnum):
    OPEN = auto()
    PICK = auto()
    GIVE = auto()
    PASS = auto()
    SKIP = auto()
    REVERSE = auto()
    HANDS = auto()
    ARROWS = auto()


class Pile(IntEnum):
    N = 0
    E = 1
    S = 2
    W = 3


PILES = tuple(Pile)
_ARROWS = {"here": 0, "next": 1, "across": 2, "back": 3}


@dataclass(frozen=True)
class CardType:
    colour: Colour | None
    copies: int = 1
    field: Action | None = None
    """Lasts while the card shows."""
    clover: Action | None = None
    """Happens once, when the card is played."""
    arrows: tuple[int, ...] = ()
    """Quarter turns clockwise from the pile that the card lies on."""


def _suit(colour: Colour, field: Action) -> dict[Card, CardType]:
    return {
        f"{colour}": CardType(colour, 3),
        f"{colour}-{field}": CardType(colour, 3, field=field),
        **_clover_actions(colour, Action.SKIP, Action.REVERSE, Action.HANDS),
    }


def _clover_actions(colour: Colour, *actions: Action) -> dict[Card, CardType]:
    return {f"{colour}-{action}": CardType(colour, clover=action) for action in actions}


def _arrows(name: str) -> tuple[int, ...]:
    return tuple(_ARROWS[word] for word in name.split("-"))


CARDS: dict[Card, CardType] = {
    **_suit(Colour.BLUE, Action.OPEN),
    **_suit(Colour.RED, Action.PICK),
    **_suit(Colour.ORANGE, Action.GIVE),
    **_suit(Colour.PURPLE, Action.PASS),
    "yellow": CardType(Colour.YELLOW, 3),
    **{
        f"yellow-{name}": CardType(Colour.YELLOW, field=Action.ARROWS, arrows=_arrows(name))
        for name in ("here", "here-next", "here-across", "here-back")
    },
    **_clover_actions(Colour.YELLOW, Action.SKIP, Action.REVERSE),
    "green": CardType(Colour.GREEN, 4),
    **{
        f"green-{name}": CardType(Colour.GREEN, clover=Action.ARROWS, arrows=_arrows(name))
        for name in ("next", "across", "back", "next-back")
    },
    LUCKY: CardType(None),
}

DECK = tuple(card for card, kind in CARDS.items() for _ in range(kind.copies))


@cache
def pointed_at(card: Card, pile: Pile) -> tuple[Pile, ...]:
    """The piles that a card's arrows point at when it lies on `pile`."""
    return tuple(sorted(PILES[(pile + turn) % 4] for turn in CARDS[card].arrows))
