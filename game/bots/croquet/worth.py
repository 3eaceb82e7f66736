"""What a card is worth while it stays in the hand, in turns."""

from collections.abc import Mapping, Sequence

from game.rules.croquet.cards import GREEN
from game.rules.protocol import Card

_WORTHS: dict[Card, tuple[float, float]] = {
    "diversion": (0.7, 0.06),
    "dead-straight": (0.4, -0.05),
    "nice-shot": (0.3, -0.17),
    "loop": (0.25, -0.3),
    "chip": (0.2, -0.3),
    "firm": (0.2, -0.19),
    "skewed-left": (0.25, -0.2),
    "skewed-right": (0.25, -0.2),
    "crooked-left": (0.2, -0.13),
    "crooked-right": (0.2, -0.13),
    "tap": (0.1, -0.2),
    "backhand": (0.1, -0.3),
    "backspin": (0.0, -0.3),
    "no-go": (1.2, 0.7),
    "weakling": (1.0, 0.5),
    "hole": (1.0, 0.47),
    "feeble": (0.8, 0.4),
    "not-your-turn": (1.3, 0.83),
    "went-around": (0.9, 0.85),
    "went-through": (0.9, 0.15),
    "slope-se": (0.6, 0.25),
    "slope-sw": (0.6, 0.25),
    "ouch": (0.1, -0.25),
    "not-our-rules": (0.7, 0.58),
    "club": (0.8, 0.45),
    "club-too": (0.1, -0.22),
    "copy-shot": (0.25, 0.0),
    "good-trick": (0.6, 0.3),
    "beer": (0.1, -0.27),
    "concentration": (0.4, 0.25),
    "getting-hard": (0.4, 0.17),
    "extra-turn": (1.1, 1.0),
    "dog": (0.8, 0.32),
    "elephant": (0.2, 0.35),
}

WORTH = {card: worth for card, (worth, _) in _WORTHS.items()}
"""As a sound player feels it."""
PROVEN_WORTH = {card: worth for card, (_, worth) in _WORTHS.items()}
"""As it was fitted with the weights in `standing`. Below zero, a free place for a new card is worth more."""

_ROOM = (0.5, 0.65, 0.85)
"""What is left of a red or blue card's worth beside no, one or two green cards: it takes up a place of theirs."""


def greens_in(hand: Sequence[Card]) -> list[Card]:
    return sorted(card for card in hand if card in GREEN)


def room_in(hand: Sequence[Card]) -> float:
    greens = len(greens_in(hand))
    return _ROOM[greens] if greens < len(_ROOM) else 1.0


def least_useful(hand: Sequence[Card], worth: Mapping[Card, float]) -> Card:
    """Never the last green card, if there is a choice."""
    is_short = len(greens_in(hand)) == 1
    return min(sorted(hand), key=lambda card: (is_short and card in GREEN, worth[card]))
