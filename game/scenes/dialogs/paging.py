"""Long lists, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.i18n import _
from game.ui.gestures import STEPS, Gesture, Verb
from game.ui.widgets import Selector, Widget

T = TypeVar("T")


class Pager:
    def __init__(self, size: int) -> None:
        self.size, self.page, self._pages = size, 0, 1

    def slice(self, items: Sequence[T]) -> Sequence[T]:
        self._pages = max(1, -(-len(items) // self.size))
        self.page = min(self.page, self._pages - 1)
        return items[self.page * self.size : (self.page + 1) * self.size]

    def widgets(self, rect: FRect, key: str = "page") -> list[Widget]:
        """Call `slice` first."""
        words = _("Page {number} of {count}")
        within_reach = dict.fromkeys((self.page + step) % self._pages for step in (-1, 0, 1))
        pages = [(page, words.format(number=page + 1, count=self._pages)) for page in within_reach]
        turn_to = partial(setattr, self, "page")
        return [Selector(key, rect, "", pages, self.page, turn_to, sideways=True)] if self._pages > 1 else []

    def handle(self, gesture: Gesture) -> bool:
        step = -round(gesture.by[1]) if gesture.verb is Verb.SCROLL else STEPS.get(gesture.verb, 0)
        self.page = max(0, min(self._pages - 1, self.page + step))
        return bool(step)
