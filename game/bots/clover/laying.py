"""Rules of thumb for the turn itself: laying a card, or drawing one.

The weights were tuned over games of four. Those for drawing and for the field actions also keep a game moving:
four players who all leave a pick showing and cover every gift seldom finish.
Only what the seat can see is read, so a search can use them on a table with all its cards dealt.
"""

from collections.abc import Sequence

from game.rules.clover.cards import CARDS, LUCKY, Action, Pile
from game.rules.clover.cross import Cross, read_cross
from game.rules.clover.table import Table
from game.rules.protocol import Card

WINNING = 100.0

_CLOSENESS = (1.0, 1.0, 0.45, 0.2, 0.1, 0.05)

# What each card in the hand counts for, and each unit of closeness: one's own, the next player's, the others'.
_A_CARD = -1.2
_OWN, _NEXT, _OTHERS = 1.75, -1.9, -1.0
_NEXT_CAN_PLAY = -1.1
_FREE_COLOUR, _FREE_COLOUR_WHEN_CLOSE = 1.0, 1.6
_LUCKY_KEPT = 1.8
_HANDS_CARD_KEPT = 0.5
_COLOUR_HELD_TWICE = 0.9
_DRAWING = -4.0
_CLOVER_ACTIONS = {None: -0.7, Action.ARROWS: -0.7, Action.SKIP: 0.1, Action.REVERSE: 0.4, Action.HANDS: 0.8}
_DUTIES = {
    # For leaving it showing: as such, and for one's own, the next player's and the others' closeness.
    Action.GIVE: (0.0, 3.0, -4.7, -1.9),
    Action.PICK: (-0.5, -0.3, 2.2, 0.0),
    Action.PASS: (0.0, -0.5, 0.1, 0.0),
}

COLOURS = {card: kind.colour for card, kind in CARDS.items()}
HANDS_CARDS = frozenset(card for card, kind in CARDS.items() if kind.clover is Action.HANDS)

_SKIP, _REVERSE = Action.SKIP, Action.REVERSE


def closeness(cards: int) -> float:
    """How near a hand of this size is to winning, from 0 to 1."""
    return _CLOSENESS[cards] if cards < len(_CLOSENESS) else 0.0


class Prospect:
    """The hands as they will be after laying a card, whichever pile it goes on, or after drawing for None."""

    def __init__(self, table: Table, card: Card | None) -> None:
        self._table, self._card = table, card
        seat, seats, action = table.turn, len(table.hands), CARDS[card].clover if card else None
        step = -table.step if action is _REVERSE else table.step
        following = (seat + (2 * step if action is _SKIP else step)) % seats
        sizes = list(map(len, table.hands))
        sizes[seat] += -1 if card else 1
        self.kept = table.hands[seat].copy()
        self._next_holds: Sequence[Card] = table.face_up[following]
        self._score = _DRAWING
        if card:
            self.kept.remove(card)
            self._score = _CLOVER_ACTIONS[action] + _COLOUR_HELD_TWICE * holds_colour(self.kept, card)
        if card in HANDS_CARDS and self.kept:
            self._next_holds, self.kept = self.kept, list(table.face_up[(seat - step) % seats])
            sizes = sizes[-step:] + sizes[:-step]
        self.size = sizes[seat]
        self._own, self._next = closeness(self.size), closeness(sizes[following])
        self._others = sum(map(closeness, sizes)) - self._own - self._next
        self._score += self._for_the_hands()

    def on(self, pile: Pile) -> float:
        assert self._card is not None
        showing = list(self._table.showing)
        showing[pile] = self._card
        return self.with_cross(read_cross(tuple(showing), pile)) if self.size else WINNING

    def with_cross(self, cross: Cross) -> float:
        score = self._score
        if not cross.playable.isdisjoint(self.kept):
            score += _FREE_COLOUR + _FREE_COLOUR_WHEN_CLOSE * self._own
        if self._next_holds:
            score += _NEXT_CAN_PLAY * self._next * (-1 if cross.playable.isdisjoint(self._next_holds) else 1)
        for _, duty in cross.duties:
            as_such, own, following, others = _DUTIES[duty]
            score += as_such + own * self._own + following * self._next + others * self._others
        return score

    def _for_the_hands(self) -> float:
        score = _A_CARD * self.size + _OWN * self._own + _NEXT * self._next + _OTHERS * self._others
        if not HANDS_CARDS.isdisjoint(self.kept):
            score += _HANDS_CARD_KEPT * (self.size - 2)
        return score + _LUCKY_KEPT * (LUCKY in self.kept)


def holds_colour(hand: Sequence[Card], card: Card) -> bool:
    return COLOURS[card] in map(COLOURS.__getitem__, hand)
