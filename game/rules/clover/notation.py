"""How records spell the moves of Clover."""

from collections.abc import Iterator

from game.rules.clover.cards import CARDS, PILES
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show, Takes
from game.rules.notation import Notation
from game.rules.protocol import Move

_SEATS = range(6)


def _spellings() -> Iterator[tuple[str, Move]]:
    yield "draw", Draw()
    yield "show", Show()
    yield from ((f"pick {seat + 1}", Pick(seat)) for seat in _SEATS)
    for card in CARDS:
        yield f"takes {card}", Takes(card)
        yield f"hand-on {card}", HandOn(card)
        yield from ((f"play {card} {pile.name}", Lay(card, pile)) for pile in PILES)
        yield from ((f"pick {seat + 1} {card}", Pick(seat, card)) for seat in _SEATS)
        yield from ((f"give {card} {seat + 1}", Give(card, seat)) for seat in _SEATS)


NOTATION = Notation(_spellings())
