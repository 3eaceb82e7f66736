"""Slow painting, spread over frames. It reads the real clock, so nothing in a match may depend on it."""

import time
from collections.abc import Callable

_SECONDS_A_FRAME = 0.004


def work_a_while(step: Callable[[], bool]) -> bool:
    """Repeats a step for a part of a frame, and tells whether it has reported that all is done."""
    deadline = time.perf_counter() + _SECONDS_A_FRAME
    while not step():
        if time.perf_counter() > deadline:
            return False
    return True
