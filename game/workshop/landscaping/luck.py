"""The throws that make one garden."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from game.rules.chance import one_of, shuffled
from game.rules.croquet.compass import Field

T = TypeVar("T")


class Luck:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def pick(self, items: Sequence[T]) -> T:
        return one_of(items, self._chance)

    def whole(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._chance.random()

    def happens(self, share: float) -> bool:
        return self._chance.random() < share

    def mixed(self, fields: Iterable[Field]) -> list[Field]:
        """Sorted first, since the order of a set is not the same everywhere."""
        return shuffled(sorted(fields), self._chance)
