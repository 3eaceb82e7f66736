"""Chance that replays the same for ever."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def dice(seed: int, purpose: str, count: int) -> Random:
    """A generator of its own for each use, so that no use disturbs another."""
    return Random(f"{seed}/{purpose}/{count}")


def shuffled(items: list[T], chance: Random) -> list[T]:
    """Fisher-Yates over `random()`, the only part of `random` that Python keeps stable between versions."""
    items = items.copy()
    random = chance.random
    for last in range(len(items) - 1, 0, -1):
        other = int(random() * (last + 1))
        items[last], items[other] = items[other], items[last]
    return items


def one_of(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]
