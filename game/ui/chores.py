"""Slow painting, spread over frames. It reads the real clock, so nothing in a match may depend on it."""

import time
from collections.abc import Callable, Iterator
from contextvars import Context, ContextVar

_SECONDS_A_FRAME = 0.003
_REHEARSAL_ENDS: ContextVar[float | None] = ContextVar("rehearsal_ends", default=None)


class _OutOfTimeError(Exception):
    pass


def advance(steps: Iterator[None]) -> bool:
    """Takes one step, and tells whether there was none left to take."""
    return next(steps, True) is True


def work_a_while(step: Callable[[], bool]) -> bool:
    """Repeats a step for a part of a frame, and tells whether it has reported that all is done."""
    deadline = time.perf_counter() + _SECONDS_A_FRAME
    while not step():
        if time.perf_counter() > deadline:
            return False
    return True


def finish(step: Callable[[], bool]) -> None:
    """Repeats a step until all is done. No rehearsal breaks it off, which would be the end of a generator."""
    while not Context().run(step):
        pass


def rehearse(draw: Callable[[], object]) -> bool:
    """Draws for the sake of the caches, for a part of a frame, and tells whether it got to the end."""
    token = _REHEARSAL_ENDS.set(time.perf_counter() + _SECONDS_A_FRAME)
    try:
        draw()
    except _OutOfTimeError:
        return False
    finally:
        _REHEARSAL_ENDS.reset(token)
    return True


def may_break_off() -> None:
    """Something has been kept, so a rehearsal that stops here will get further the next time."""
    if (deadline := _REHEARSAL_ENDS.get()) is not None and time.perf_counter() > deadline:
        raise _OutOfTimeError
