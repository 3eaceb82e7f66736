"""Slow work that tells how far it has come, and can be given up. A `Thinker` runs it."""

from collections.abc import Callable, Generator
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

Steps: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, several times a second, and returns a result other than None."""
Job: TypeAlias = Callable[[], Steps[T]]
"""It must be picklable, as a `partial` of a module's function is, and may be begun again if its worker dies."""


class JobResult(NamedTuple):
    result: Any = None
    error: Exception | None = None


def step(steps: Steps[Any]) -> float | JobResult:
    try:
        return next(steps)
    except StopIteration as end:
        return JobResult(end.value)
    except Exception as error:  # A fault in a job must reach whoever waits for it.
        return JobResult(error=error)


def finish(steps: Generator[object, None, T]) -> T:
    """Takes all the steps at once, for those who can wait."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


class Errand(Generic[T]):
    """A job that is under way."""

    def __init__(self, job: Job[T]) -> None:
        self.job = job
        self.progress = 0.0
        self.cancelled = False
        self._done: JobResult | None = None
        self._steps: Steps[T] | None = None

    @property
    def wanted(self) -> bool:
        return not (self.cancelled or self._done)

    def poll(self) -> T | None:
        """The result, once it is there. Raises what the job raised."""
        done = self._done or JobResult()
        if done.error:
            raise done.error
        result: T | None = done.result
        return result

    def cancel(self) -> None:
        """The job stops at its next step."""
        self.cancelled = True

    def report(self, news: float | JobResult) -> None:
        if isinstance(news, JobResult):
            self.progress, self._done = 1.0, news
        else:
            self.progress = news

    def step_here(self) -> None:
        self._steps = self._steps or self.job()
        self.report(step(self._steps))


class InlineErrand(Errand[T]):
    """Takes a step each time that it is polled."""

    def poll(self) -> T | None:
        if self.wanted:
            self.step_here()
        return super().poll()
