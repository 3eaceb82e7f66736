"""The process that runs jobs a step at a time, and is started again if it dies."""

import logging
import os
import traceback
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any

from game.match.jobs import Errand, JobResult, Steps, step
from game.match.lifeline import end_with_parent

MOST_STARTS = 3
"""A worker that keeps dying is given up."""

_log = logging.getLogger(__name__)


class WorkerProcess:
    """One thread owns it. Others may only use `retire`."""

    def __init__(self) -> None:
        self._starts_left = MOST_STARTS
        self._process: BaseProcess | None = None
        self._line: Connection | None = None
        self._listening = False
        self._begun: set[int] = set()
        """The ids of the errands whose jobs the worker has."""
        self._lock = Lock()

    def start(self) -> bool:
        """Whether a worker is there now."""
        with self._lock:
            while self._starts_left and not self._process:
                self._starts_left -= 1
                try:
                    self._spawn()
                except OSError:
                    _log.warning("The bots' worker could not be started", exc_info=True)
            return self._process is not None

    def step(self, errand: Errand[Any]) -> None:
        """Nothing comes of it if the worker dies over it."""
        assert self._line is not None
        try:
            # Sending a long job to a worker that has died while starting would block too.
            self._listening = self._listening or self._receive()
            job = None if id(errand) in self._begun else errand.job
            self._line.send((id(errand), job, self._begun))
            self._begun.add(id(errand))
            errand.report(self._receive())
        except (EOFError, OSError):
            self.bury()

    def drop(self, errand: Errand[Any]) -> None:
        """The worker learns of it with the next step."""
        self._begun.discard(id(errand))

    def retire(self) -> None:
        with self._lock:
            self._starts_left = 0
            if self._process:
                self._process.kill()

    def bury(self) -> None:
        with self._lock:
            process, line = self._process, self._line
            self._process = self._line = None
        if process and line:
            line.close()
            process.kill()
            process.join()

    def _receive(self) -> Any:
        """On Windows the far end stays open until the worker has taken it, so the line may outlive the worker."""
        assert self._line is not None and self._process is not None
        if self._line not in wait([self._line, self._process.sentinel]):
            raise EOFError
        return self._line.recv()

    def _spawn(self) -> None:
        context = get_context("spawn")
        line, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), name="bot worker", daemon=True)
        with far_end:
            process.start()
        self._process, self._line = process, line
        self._listening, self._begun = False, set()


def _serve(line: Connection) -> None:
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # On few cores, the window's frames come first.
    jobs: dict[int, Steps[Any]] = {}
    with suppress(EOFError, OSError):
        line.send(True)
        while True:
            number, job, kept = line.recv()
            jobs = {each: jobs[each] for each in kept} | ({number: job()} if job else {})
            news = step(jobs[number])
            if isinstance(news, JobResult) and news.error:
                news.error.add_note("".join(traceback.format_exception(news.error)))  # Pickling loses the traceback.
            line.send(news)
