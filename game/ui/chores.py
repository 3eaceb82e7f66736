"""Slow painting, spread over frames. It reads the real clock, so nothing in a match may depend on it."""

import time
from collections.abc import Callable, Iterator
from contextvars import Context, ContextVar

_SECONDS_A_FRAME = 0.003
_KEPT_AT: ContextVar[list[float] | None] = ContextVar("kept_at", default=None)
"""When the rehearsal that is going on has kept each picture."""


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
    token = _KEPT_AT.set([])
    try:
        draw()
    except _OutOfTimeError:
        return False
    finally:
        _KEPT_AT.reset(token)
    return True


def may_break_off() -> None:
    """Something has been kept, so a rehearsal that stops here will get further the next time.

    Its time counts from the first thing kept, or a long frame would spend it all on getting back to where it stopped.
    """
    if (moments := _KEPT_AT.get()) is not None:
        moments.append(time.perf_counter())
        if moments[-1] - moments[0] > _SECONDS_A_FRAME:
            raise _OutOfTimeError
