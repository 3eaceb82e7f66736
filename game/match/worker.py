"""Runs searches and other slow jobs in another process, so that the window keeps its frame rate."""

from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game.bots.protocol import RECALL, SEARCHING_LEVELS, Choice
from game.bots.registry import GAMES
from game.match.jobs import Errand, Job, JobResult, Steps, T
from game.match.thinking import Question


class WorkerThinker:
    """A thread does all that can block: it starts the worker, sends it jobs and waits for their steps."""

    def __init__(self) -> None:
        self._asked: Errand[Choice] | None = None
        self._courier: _Courier | None = None

    def warm_up(self) -> None:
        """Starts the worker before it is needed."""
        self._courier = self._courier or _Courier()

    def ask(self, question: Question) -> None:
        self._forget()
        if calls_for_search(question):
            self._asked = self.start(partial(_answering, _packed(question)))
        else:
            self._asked = Errand(partial(_answering, question))
            self._asked.report(JobResult(question.answer()))

    def poll(self) -> Choice | None:
        return self._asked.poll() if self._asked else None

    def start(self, job: Job[T]) -> Errand[T]:
        self._courier = self._courier or _Courier()
        self._courier.errands.put(errand := Errand(job))
        return errand

    def close(self) -> None:
        """Ends the worker and its jobs. A later one starts a new worker."""
        self._forget()
        if self._courier:
            self._courier.dismiss()
            self._courier = None

    def _forget(self) -> None:
        if self._asked:
            self._asked.cancel()
        self._asked = None


def calls_for_search(question: Question) -> bool:
    return question.level in SEARCHING_LEVELS and GAMES[question.game].calls_for_search(question.sight)


def _packed(question: Question) -> Question:
    """With a history that is short to send, and that does not grow with the match's."""
    return question._replace(sight=question.sight._replace(history=tuple(question.sight.history[-RECALL:])))


def _answering(question: Question) -> Steps[Choice]:
    yield from ()
    return question.answer()


class _Courier:
    """Errands take turns, a step each, so that a long job keeps no bot waiting."""

    def __init__(self) -> None:
        from game.match.worker_process import WorkerProcess  # Loads multiprocessing, which few matches need.

        self.errands: SimpleQueue[Errand[Any] | None] = SimpleQueue()
        self.worker = WorkerProcess()
        self._dismissed = False
        Thread(target=self._run, name="bot courier", daemon=True).start()

    def dismiss(self) -> None:
        self._dismissed = True
        self.errands.put(None)
        self.worker.retire()

    def _run(self) -> None:
        self.worker.start()
        while (errand := self.errands.get()) and not self._dismissed:
            if errand.wanted:
                self._step(errand)
            if errand.wanted:
                self.errands.put(errand)
            else:
                self.worker.drop(errand)
        self.worker.bury()

    def _step(self, errand: Errand[Any]) -> None:
        """If no worker is to be had, this thread works: the same result, at the cost of some frames."""
        try:
            if self.worker.start():
                self.worker.step(errand)
            else:
                errand.step_here()
        except Exception as error:  # Such as a job that cannot be pickled.
            errand.report(JobResult(error=error))
