"""How records spell the moves of Croquet."""

from collections.abc import Iterator

from game.rules.croquet.cards import CARDS
from game.rules.croquet.compass import COMPASS
from game.rules.croquet.moves import Decline, Discard, Divert, Place, Play, Shoot, Slowest, TakeCroquet
from game.rules.notation import Notation
from game.rules.protocol import Move

_TARGETS = range(6)


def _spellings() -> Iterator[tuple[str, Move]]:
    yield "decline", Decline()
    yield from ((f"slowest {seat + 1}", Slowest(seat)) for seat in _TARGETS)
    for direction in COMPASS:
        yield f"place {direction.name}", Place(direction)
        yield f"quiet {direction.name}", Shoot(None, direction)
        yield f"step {direction.name}", Divert(direction)
        yield f"croquet {direction.name}", TakeCroquet(direction)
    for card in CARDS:
        yield f"discard {card}", Discard(card)
        yield f"play {card}", Play(card)
        yield from ((f"play {card} {target + 1}", Play(card, target)) for target in _TARGETS)
        yield from ((f"shoot {card} {direction.name}", Shoot(card, direction)) for direction in COMPASS)


NOTATION = Notation(_spellings())
