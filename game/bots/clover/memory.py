"""What a seat remembers of its rivals' hands: cards that lay open, that it handed over, or that were shown."""

from collections import Counter
from collections.abc import Sequence

from game.rules.clover.cards import LUCKY
from game.rules.clover.events import CardMoved, FacesTurned, HandsMoved, Laid, LuckShown, PassedOn
from game.rules.protocol import HIDDEN, Card, Drew, Event


def remembered_hands(history: Sequence[Event], seats: int) -> list[list[Card]]:
    """For each seat, cards that it is sure to hold."""
    hands: list[Counter[Card]] = [Counter() for _ in range(seats)]
    for event in history:
        match event:
            case Drew(seat, cards):
                hands[seat].update(cards)
            case Laid(seat, card):
                hands[seat] -= Counter([card])
            case LuckShown(seat):
                hands[seat][LUCKY] = 1
            case CardMoved():
                _move(hands, [event])
            case PassedOn(moves):
                _move(hands, moves)
            case HandsMoved(step, seen):
                hands = _with_seen(hands[-step:] + hands[:-step], seen)
            case FacesTurned(face_up):
                hands = _with_seen(hands, face_up)
    return [sorted(card for card in hand.elements() if card != HIDDEN) for hand in hands]


def _move(hands: list[Counter[Card]], moves: Sequence[CardMoved]) -> None:
    for moved in moves:
        # A card that leaves unseen may be any of those that were known.
        hands[moved.source] -= Counter(set(hands[moved.source]) if moved.card == HIDDEN else [moved.card])
    for moved in moves:
        hands[moved.target][moved.card] += 1


def _with_seen(hands: list[Counter[Card]], seen: Sequence[Sequence[Card]]) -> list[Counter[Card]]:
    return [hand | Counter(cards) for hand, cards in zip(hands, seen, strict=True)]
