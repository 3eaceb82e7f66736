"""Deals afresh the cards that a stop's position leaves open."""

from collections.abc import Callable, Mapping
from typing import Any

from game.rules.chance import dice
from game.rules.clover import cards as clover
from game.rules.croquet import cards as croquet
from game.rules.positions import stack_deck
from game.rules.protocol import Card

_DECKS = {"croquet": croquet.DECK, "clover": clover.DECK}
_BLANKS: dict[str, Callable[[Card], bool]] = {
    "?": lambda _card: True,
    "?green": croquet.GREEN.__contains__,
    "?red": croquet.RED.__contains__,
    "?blue": croquet.BLUE.__contains__,
}


def dealt_position(game: str, position: Mapping[str, Any], seed: int) -> dict[str, Any]:
    """A record's position. Hands and piles come as words: cards, and blanks for any card or any of a colour.

    The cards named as `last` would spoil the stop's idea, and lie at the bottom of the draw pile.
    """
    hands, piles = [hand.split() for hand in position["hands"]], position.get("piles", "").split()
    top, last = position.get("draw", []), position.get("last", "").split()
    fixed = [card for cards in (*hands, piles, top, last) for card in cards if card not in _BLANKS]
    stock = stack_deck(_DECKS[game], dice(seed, "tour", 0).getrandbits(128), taken=fixed)

    def take(fits: Callable[[Card], bool]) -> Card:
        card = next(filter(fits, stock), None)
        if card is None:
            raise ValueError("the deck has too few cards for the blanks")
        stock.remove(card)
        return card

    def has_a_new_colour(card: Card) -> bool:
        showing = {clover.CARDS[each].colour for each in piles if each not in _BLANKS}
        return card != clover.LUCKY and clover.CARDS[card].colour not in showing

    for index, card in enumerate(piles):
        piles[index] = take(has_a_new_colour) if card in _BLANKS else card
    hands = [[take(_BLANKS[card]) if card in _BLANKS else card for card in hand] for hand in hands]
    dealt = {key: value for key, value in position.items() if key != "last"} | {"hands": hands}
    return dealt | ({"piles": piles} if piles else {}) | ({"draw": [*top, *stock, *last]} if last else {})
