"""What a card is worth while it stays in the hand, in turns."""

from collections.abc import Sequence

from game.rules.croquet.cards import GREEN
from game.rules.protocol import Card

WORTH: dict[Card, float] = {
    "diversion": 0.7,
    "dead-straight": 0.4,
    "nice-shot": 0.3,
    "loop": 0.25,
    "chip": 0.2,
    "firm": 0.2,
    "skewed-left": 0.25,
    "skewed-right": 0.25,
    "crooked-left": 0.2,
    "crooked-right": 0.2,
    "tap": 0.1,
    "backhand": 0.1,
    "backspin": 0.0,
    "no-go": 1.2,
    "weakling": 1.0,
    "hole": 1.0,
    "feeble": 0.8,
    "not-your-turn": 1.3,
    "went-around": 0.9,
    "went-through": 0.9,
    "slope-se": 0.6,
    "slope-sw": 0.6,
    "ouch": 0.1,
    "not-our-rules": 0.7,
    "club": 0.8,
    "club-too": 0.1,
    "copy-shot": 0.25,
    "good-trick": 0.6,
    "beer": 0.1,
    "concentration": 0.4,
    "getting-hard": 0.4,
    "extra-turn": 1.1,
    "dog": 0.8,
    "elephant": 0.2,
}

_ROOM = (0.5, 0.65, 0.85)
"""What is left of a red or blue card's worth beside no, one or two green cards: it takes up a place of theirs."""


def greens_in(hand: Sequence[Card]) -> list[Card]:
    return sorted(card for card in hand if card in GREEN)


def room_in(hand: Sequence[Card]) -> float:
    greens = len(greens_in(hand))
    return _ROOM[greens] if greens < len(_ROOM) else 1.0


def least_useful(hand: Sequence[Card]) -> Card:
    """Never the last green card, if there is a choice."""
    is_short = len(greens_in(hand)) == 1
    return min(sorted(hand), key=lambda card: (is_short and card in GREEN, WORTH[card]))
