"""What follows from the four cards that show."""

from functools import cache

from msgspec import Struct

from game.rules.clover.cards import CARDS, PILES, Action, Colour, Pile, pointed_at
from game.rules.protocol import Card

_COLOURS = {card: kind.colour for card, kind in CARDS.items()}
_FIELD_CARDS = {card: card if kind.field else None for card, kind in CARDS.items()}
_DUTIES = (Action.PICK, Action.GIVE, Action.PASS)


class Cross(Struct, frozen=True, gc=False):
    playable: frozenset[Card]
    piles: tuple[Pile, ...]
    """Where the yellow arrows let a card go."""
    duties: tuple[tuple[Pile, Action], ...]
    """The field actions that a turn begins with, in their order."""
    open: bool


def read_cross(showing: tuple[Card, ...], top: Pile) -> Cross:
    north, east, south, west = showing
    playable = _playable(_COLOURS[north], _COLOURS[east], _COLOURS[south], _COLOURS[west])
    fields = _read_fields(top, _FIELD_CARDS[north], _FIELD_CARDS[east], _FIELD_CARDS[south], _FIELD_CARDS[west])
    return Cross(playable, *fields)


@cache
def _playable(*showing: Colour | None) -> frozenset[Card]:
    return _cards_without(frozenset(showing))


@cache
def _cards_without(colours: frozenset[Colour | None]) -> frozenset[Card]:
    return frozenset(card for card, colour in _COLOURS.items() if colour is None or colour not in colours)


@cache
def _read_fields(top: Pile, *cards: Card | None) -> tuple[tuple[Pile, ...], tuple[tuple[Pile, Action], ...], bool]:
    fields = [(pile, card, CARDS[card].field) for pile in PILES[top:] + PILES[:top] if (card := cards[pile])]
    arrows = {aim for pile, card, _ in fields for aim in pointed_at(card, pile)}
    duties = tuple((pile, action) for pile, _, action in fields if action and action in _DUTIES)
    return tuple(sorted(arrows)) or PILES, duties, any(action is Action.OPEN for *_, action in fields)
