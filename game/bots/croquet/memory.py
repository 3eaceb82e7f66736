"""The cards that a seat has seen its rivals take."""

from collections.abc import Sequence

from game.rules.croquet.events import CardPlayed, CardTaken, Discarded, ShotDeclared
from game.rules.protocol import Card, Event


def remembered_hands(history: Sequence[Event], seats: int) -> list[list[Card]]:
    """For each seat, cards that it is sure to hold."""
    hands: list[list[Card]] = [[] for _ in range(seats)]
    for event in history:
        if isinstance(event, CardTaken):
            hands[event.seat].append(event.card)
        elif isinstance(event, CardPlayed | ShotDeclared | Discarded):
            for card in event.cards if isinstance(event, Discarded) else [event.card]:
                if card and card in hands[event.seat]:
                    hands[event.seat].remove(card)
    return hands
