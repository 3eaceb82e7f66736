"""What a rival's play gives away. Above all, one who draws seldom holds a card that could have been played."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, cycle
from random import Random
from typing import TypeAlias

from game.bots.clover.playouts import dealer_for, dealt_anew, known_hands
from game.bots.protocol import RECALL, Sight
from game.rules.clover.cards import CARDS, LUCKY, Action, Pile
from game.rules.clover.cross import read_cross
from game.rules.clover.events import CardMoved, FacesTurned, HandsMoved, Laid, LuckShown, PassedOn
from game.rules.clover.table import Table
from game.rules.clover.view import View
from game.rules.protocol import HIDDEN, Card, Drew, Event, Seat

Hunch: TypeAlias = Mapping[Card, int]
"""About one card of a hand: how well each card that it may be would fit what was seen."""

_STORIES = 12
_NO_IDEA: Hunch = dict.fromkeys(CARDS, 1)
_AFTER_A_DRAW, _WHEN_GIVEN_AWAY = 16, 4
"""How many times likelier a card then is to be stuck than to be playable."""


def likely_deals(sight: Sight[View], chance: Random) -> Iterator[Table]:
    """Without end. The cards that the seat cannot see are dealt to fit what their holders have done."""
    table, hands = sight.view.table, known_hands(sight)
    unseen = dealer_for(table, hands).unseen
    for hunches in cycle(_hunches_from(sight.history[-RECALL:], table, chance) for _ in range(_STORIES)):
        yield dealt_anew(table, dealer_for(table, _filled(hands, hunches, list(unseen), chance)), chance)


def _hunches_from(history: Sequence[Event], table: Table, chance: Random) -> list[list[Hunch]]:
    """For each seat, one for each card whose coming is in the history.

    Which of a hand's cards left it is not seen but guessed, so each call tells another likely story.
    """
    story = _Story(_first_cross(history, table), len(table.hands), chance)
    for event in history:
        story.follow(event)
    return story.hands


def _filled(
    hands: Sequence[Sequence[Card]], hunches: Sequence[Sequence[Hunch]], unseen: list[Card], chance: Random
) -> list[list[Card]]:
    """The hands with a card out of `unseen` in the place of each hidden one that there is a hunch about."""
    filled = []
    for hand, about in zip(hands, hunches, strict=True):
        cards = [card for card in hand if card != HIDDEN]
        for hunch in _without(about, cards)[: len(hand) - len(cards)]:
            if any(fits := [hunch.get(card, 0) for card in unseen]):
                cards.append(unseen.pop(_by_weight(fits, chance)))
        filled.append(cards + [HIDDEN] * (len(hand) - len(cards)))
    return filled


def _without(hunches: Sequence[Hunch], known: Iterable[Card]) -> list[Hunch]:
    left = list(hunches)
    for card in known:
        if left:
            left.remove(max(left, key=lambda hunch: _share(hunch, [card])))
    return left


class _Story:
    def __init__(self, showing: list[Card], seats: int, chance: Random) -> None:
        self.hands: list[list[Hunch]] = [[] for _ in range(seats)]
        self._showing, self._chance = showing, chance

    def follow(self, event: Event) -> None:
        match event:
            case Drew(seat, cards):
                self.hands[seat] = [self._likely_stuck(hunch, _AFTER_A_DRAW) for hunch in self.hands[seat]]
                self.hands[seat] += map(_at_sight, cards)
            case Laid(seat, card, pile):
                self._take(seat, card)
                self._showing[pile] = card
            case LuckShown(seat):
                self._see(seat, [LUCKY])
            case CardMoved():
                self._move([event])
            case PassedOn(moves):
                self._move(moves)
            case HandsMoved(step, seen):
                self.hands = self.hands[-step:] + self.hands[:-step]
                self._see_all(seen)
            case FacesTurned(face_up):
                self._see_all(face_up)

    def _move(self, moves: Sequence[CardMoved]) -> None:
        for moved, hunch in [(moved, self._leaving(moved)) for moved in moves]:
            self.hands[moved.target].append(hunch)

    def _leaving(self, moved: CardMoved) -> Hunch:
        hand = self.hands[moved.source]
        if moved.card != HIDDEN or not hand:
            self._take(moved.source, moved.card)
            return _at_sight(moved.card)
        if moved.action is Action.PICK or len(hand) == 1:
            return hand.pop(_by_weight([1] * len(hand), self._chance))
        playable = self._playable()
        spared = [1 - _share(hunch, playable) * (1 - 1 / _WHEN_GIVEN_AWAY) for hunch in hand]
        return self._likely_stuck(hand.pop(_by_weight(spared, self._chance)), _WHEN_GIVEN_AWAY)

    def _take(self, seat: Seat, card: Card) -> None:
        hand = self.hands[seat]
        if {card: 1} in hand:
            hand.remove({card: 1})
        elif hand:
            hand.pop(_by_weight([_share(hunch, [card]) for hunch in hand], self._chance))

    def _see_all(self, hands: Sequence[Sequence[Card]]) -> None:
        for seat, cards in enumerate(hands):
            self._see(seat, [card for card in cards if card != HIDDEN])

    def _see(self, seat: Seat, cards: Sequence[Card]) -> None:
        self.hands[seat] = [*map(_at_sight, cards), *_without(self.hands[seat], cards)]

    def _likely_stuck(self, hunch: Hunch, odds: int) -> Hunch:
        if len(hunch) == 1:
            return hunch
        playable = self._playable()
        return {card: fit if card in playable else fit * odds for card, fit in hunch.items()}

    def _playable(self) -> frozenset[Card]:
        return frozenset() if HIDDEN in self._showing else read_cross(tuple(self._showing), Pile.N).playable


def _first_cross(history: Sequence[Event], table: Table) -> list[Card]:
    """As the history begins. A card that has since been shuffled into the draw pile is `HIDDEN`."""
    showing, covered = list(table.showing), list(table.covered)
    for event in reversed(history):
        if isinstance(event, Laid):
            showing[event.pile] = covered.pop() if covered else HIDDEN
    return showing


def _at_sight(card: Card) -> Hunch:
    return _NO_IDEA if card == HIDDEN else {card: 1}


def _share(hunch: Hunch, cards: Iterable[Card]) -> float:
    return sum(hunch.get(card, 0) for card in cards) / sum(hunch.values())


def _by_weight(weights: Sequence[float], chance: Random) -> int:
    """An index. With no weight anywhere, it is the last."""
    sums = list(accumulate(weights))
    return bisect(sums, chance.random() * sums[-1], hi=len(sums) - 1)
