"""Stores for drawn surfaces, each with a budget, so that memory stays level however long the window lives."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakSet

from pygame import Surface

from game.ui.chores import may_break_off

P = ParamSpec("P")

_FROZEN: WeakSet[Surface] = WeakSet()
is_frozen = _FROZEN.__contains__


def frozen(surface: Surface) -> Surface:
    """Promises that nothing draws on it again, so it need not be repainted while it lies still. Caches do this."""
    _FROZEN.add(surface)
    return surface


class SurfaceCache:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        """In pixels."""
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._used = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, draw())

    def find(self, key: Hashable) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        if (former := self._surfaces.pop(key, None)) is not None:
            self._used -= _weight(former)
        self._surfaces[key] = frozen(surface)
        self._used += _weight(surface)
        while self._used > self.budget and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._used -= _weight(oldest)
        if self is SPRITES:
            may_break_off()
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._used = 0


def _weight(surface: Surface) -> int:
    bookkeeping = 256
    return surface.width * surface.height + bookkeeping


SPRITES = SurfaceCache(4_000_000)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keeps what a function draws. Callers must not draw on the result."""

    @wraps(draw)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
        return SPRITES.find(key) or SPRITES.keep(key, draw(*args, **kwargs))

    return fetch
