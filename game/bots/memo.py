"""A bounded cache that costs no more to read than a dictionary."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Works out what is missing, and starts afresh when it is full."""

    def __init__(self, work_out: Callable[[Key], Value], limit: int) -> None:
        self._work_out, self._limit = work_out, limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
