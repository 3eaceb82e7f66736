"""Finds room on the lawn for words and cards, where they cover nothing that matters."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect

_STEP = 18
_MOVES = sorted(product(range(-10, 11), repeat=2), key=lambda move: move[0] ** 2 + move[1] ** 2)


def clear_of(taken: Sequence[FRect], wanted: FRect, room: FRect) -> FRect:
    """The nearest place within the room that touches nothing, or else the one that touches least."""
    best, fewest = wanted, len(taken) + 1
    for east, south in _MOVES:
        place = wanted.move(east * _STEP, south * _STEP).clamp(room)
        if (touched := len(place.collidelistall(list(taken)))) < fewest:
            best, fewest = place, touched
        if not fewest:
            break
    return best
