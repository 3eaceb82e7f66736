"""Dealing afresh the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from game.rules.chance import shuffled
from game.rules.protocol import HIDDEN, Card

_SEEDS = 2**31


class Dealer:
    def __init__(self, deck: Sequence[Card], hands: Sequence[Sequence[Card]], elsewhere: Iterable[Card]) -> None:
        """In `hands`, each card that is not known is `HIDDEN`. `elsewhere` are the cards on the table."""
        self._known = [[card for card in hand if card != HIDDEN] for hand in hands]
        self._sizes = [len(hand) for hand in hands]
        self.unseen = sorted((Counter(deck) - Counter(chain(elsewhere, *self._known))).elements())

    def deal(self, chance: Random) -> tuple[list[list[Card]], list[Card], int]:
        """The hands, the draw pile, and a seed for the shuffles to come."""
        pile = shuffled(self.unseen, chance)
        hands = [
            known + [pile.pop() for _ in range(size - len(known))]
            for known, size in zip(self._known, self._sizes, strict=True)
        ]
        return hands, pile, int(chance.random() * _SEEDS)


def with_known(hand: Sequence[Card], remembered: Iterable[Card]) -> list[Card]:
    """A hand as it is seen, with remembered cards in the place of hidden ones."""
    seen = [card for card in hand if card != HIDDEN]
    known = sorted((Counter(seen) | Counter(remembered)).elements())
    return [*known, *[HIDDEN] * (len(hand) - len(known))] if len(known) <= len(hand) else list(hand)
