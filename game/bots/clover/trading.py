"""Rules of thumb for the field actions: picking, giving and handing on. Only what the seat can see is read."""

from game.bots.clover.laying import COLOURS, WINNING, closeness
from game.rules.clover.cards import LUCKY
from game.rules.clover.moves import Give, Pick
from game.rules.clover.table import Table
from game.rules.protocol import Card, Seat

_PLAYABLE = 1.5
_ONLY_PLAYABLE = 0.8
_LUCKY = 1.5
_COLOUR_HELD_TWICE = -0.5
_GIFT_TO_THE_CLOSE = 3.7
_GIFT_TO_THE_NEXT = 0.9
_PICK_FROM_THE_CLOSE = -8.0
_PICK_FROM_THE_RICH = 0.5
_PLENTY = 6


def use_of(table: Table, seat: Seat, card: Card) -> float:
    """How much a card in the seat's hand would be missed."""
    hand, playable = table.hands[seat], table.cross.playable
    use = _LUCKY * (card == LUCKY) + _COLOUR_HELD_TWICE * ([COLOURS[held] for held in hand].count(COLOURS[card]) > 1)
    if card in playable:
        use += _PLAYABLE + _ONLY_PLAYABLE * (sum(held in playable for held in hand) == 1)
    return use


def rate_gift(table: Table, gift: Give) -> float:
    weight = _GIFT_TO_THE_CLOSE + _GIFT_TO_THE_NEXT * (gift.seat == table.after(table.turn))
    return weight * closeness(len(table.hands[gift.seat])) - use_of(table, table.turn, gift.card)


def rate_pick(table: Table, pick: Pick) -> float:
    left = len(table.hands[pick.seat]) - 1
    if not left:
        return -WINNING
    score = _PICK_FROM_THE_CLOSE * closeness(left) + _PICK_FROM_THE_RICH * min(left, _PLENTY)
    return score + _LUCKY * (pick.card == LUCKY) + _ONLY_PLAYABLE * opens_a_play(table, pick)


def opens_a_play(table: Table, pick: Pick) -> bool:
    playable = table.cross.playable
    return pick.card in playable and playable.isdisjoint(table.hands[table.turn])
