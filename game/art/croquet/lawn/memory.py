"""What has been worked out for each field. Unlike an `lru_cache`, it can forget a part of the garden."""

from collections import OrderedDict
from collections.abc import Callable
from itertools import product
from typing import TypeVar

from pygame import Rect

from game.rules.croquet.compass import Field

T = TypeVar("T")

_MOST_TO_PICK_OUT = 1500


class Memory(OrderedDict[Field, T]):
    def __init__(self, work_out: Callable[[Field], T], most: int) -> None:
        super().__init__()
        self._work_out, self._most = work_out, most

    def __missing__(self, field: Field) -> T:
        if len(self) >= self._most:
            self.popitem(last=False)
        answer = self[field] = self._work_out(field)
        return answer

    def forget(self, area: Rect) -> None:
        if area.w * area.h > _MOST_TO_PICK_OUT:
            self.clear()
            return
        for field in product(range(area.left, area.right), range(area.top, area.bottom)):
            self.pop(field, None)
