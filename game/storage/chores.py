"""Long reading, cut into steps so that frames can be drawn between them."""

import time
from collections.abc import Iterator

_SLICE_SECONDS = 0.006
_REST_SECONDS = 0.002
"""A late frame holds several ticks in a row. Only the first of them works, or the next frame would be later still."""


class Chore:
    def __init__(self, steps: Iterator[None]) -> None:
        """Steps that have little to do should not yield at all. Then the first `work` is sure to be the last."""
        self._steps = steps
        self.done = False
        self._rests_until = 0.0
        self._slice = 0.0
        """Nothing at first, so one step only: the frame that opens a screen is dear enough as it is."""

    def work(self) -> bool:
        """Does one frame's share, and tells whether that was all."""
        now = time.perf_counter()
        if not self.done and now >= self._rests_until:
            self.done = all(time.perf_counter() < now + self._slice for _ in self._steps)
            self._slice, self._rests_until = _SLICE_SECONDS, time.perf_counter() + _REST_SECONDS
        return self.done

    def finish(self) -> None:
        for _ in self._steps:
            pass
        self.done = True
