"""Processes that share out numbered tasks. `multiprocessing.Pool` would wait for ever for one that is killed."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.match.lifeline import end_with_parent

T = TypeVar("T")

_LARGEST_BATCH = 8
_BATCHES_A_JOB = 50


class JobsError(Exception):
    """The system will not start so many processes, or has ended one."""


def share_out(task: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """The results of the tasks from 0 to `count`, in order. Closing the iterator ends the processes at once."""
    size = min(count // (jobs * _BATCHES_A_JOB) + 1, _LARGEST_BATCH)
    batches = (range(first, min(first + size, count)) for first in range(0, count, size))
    with ExitStack() as stack:
        try:
            pipes = [stack.enter_context(_process(task)) for _job in range(jobs)]
        except OSError as error:
            raise JobsError(f"{jobs} processes could not be started: {error.strerror}. Ask for fewer jobs.") from None
        try:
            yield from _in_order(pipes, batches, count)
        except (EOFError, OSError):
            raise JobsError(
                "One of the processes was ended from outside, perhaps for lack of memory. Try again with fewer jobs."
            ) from None


def _in_order(idle: list[Any], batches: Iterator[range], count: int) -> Iterator[Any]:
    busy: dict[Any, range] = {}
    results: dict[int, Any] = {}
    for number in range(count):
        while number not in results:
            for pipe, batch in zip(idle, batches, strict=False):
                pipe.send(batch)
                busy[pipe] = batch
            ready = wait(list(busy))
            idle = [pipe for pipe in busy if pipe in ready]
            for pipe in idle:
                if isinstance(answer := pipe.recv(), Exception):
                    raise answer
                results.update(zip(busy.pop(pipe), answer, strict=True))
        yield results.pop(number)


@contextmanager
def _process(task: Callable[[int], object]) -> Iterator[Any]:
    """Gives its pipe, whose other end only the process holds, so that its death reads as the pipe's end."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    with ours:
        with theirs:
            process = context.Process(target=_serve, args=(task, theirs), daemon=True)
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(task: Callable[[int], object], pipe: Any) -> None:
    end_with_parent()
    with suppress(EOFError, OSError):
        while batch := pipe.recv():
            try:
                answer: object = [task(number) for number in batch]
            except Exception as error:
                answer = error
            pipe.send(answer)
