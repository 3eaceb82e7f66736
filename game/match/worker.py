"""Lets `hard` search in another process, so that the window keeps its frame rate."""

from queue import SimpleQueue
from threading import Thread

from game.bots.protocol import RECALL, SEARCHING_LEVELS, Choice
from game.bots.registry import GAMES
from game.match.thinking import Question


class WorkerThinker:
    """A thread does all that can block: it starts the worker, sends it questions and waits for the answers."""

    def __init__(self) -> None:
        self._errand = _Errand(None)
        self._courier: _Courier | None = None

    def warm_up(self) -> None:
        """Starts the worker before it is needed."""
        self._send(_Errand(None))

    def ask(self, question: Question) -> None:
        self._errand.forgotten = True
        if calls_for_search(question):
            self._errand = _Errand(_packed(question))
            self._send(self._errand)
        else:
            self._errand = _Errand(None)
            self._errand.result = question.answer()

    def poll(self) -> Choice | None:
        result = self._errand.result
        if isinstance(result, Exception):
            raise result
        return result

    def close(self) -> None:
        """Ends the worker. A later question starts a new one."""
        self._errand.forgotten = True
        self._errand = _Errand(None)
        if self._courier:
            self._courier.dismiss()
            self._courier = None

    @property
    def worker_id(self) -> int | None:
        """The worker's process id, once it has been started."""
        return self._courier.worker.id if self._courier else None

    def _send(self, errand: "_Errand") -> None:
        self._courier = self._courier or _Courier()
        self._courier.errands.put(errand)


def calls_for_search(question: Question) -> bool:
    return question.level in SEARCHING_LEVELS and GAMES[question.game].calls_for_search(question.sight)


def _packed(question: Question) -> Question:
    """With a history that is short to send, and that does not grow with the match's."""
    return question._replace(sight=question.sight._replace(history=tuple(question.sight.history[-RECALL:])))


class _Errand:
    def __init__(self, question: Question | None) -> None:
        self.question = question
        self.result: Choice | Exception | None = None
        self.forgotten = False


class _Courier:
    def __init__(self) -> None:
        from game.match.worker_process import WorkerProcess  # Loads multiprocessing, which few matches need.

        self.errands: SimpleQueue[_Errand | None] = SimpleQueue()
        self.worker = WorkerProcess()
        Thread(target=self._run, name="bot courier", daemon=True).start()

    def dismiss(self) -> None:
        self.errands.put(None)
        self.worker.retire()

    def _run(self) -> None:
        while errand := self.errands.get():
            self.worker.start()
            try:
                errand.result = self._answer(errand)
            except Exception as error:  # A fault in a bot must reach the window, as it would inline.
                errand.result = error
        self.worker.bury()

    def _answer(self, errand: _Errand) -> Choice | None:
        """If no worker is to be had, this thread searches: the same move, at the cost of some frames."""
        while errand.question and not errand.forgotten:
            if not self.worker.start():
                return errand.question.answer()
            if choice := self.worker.consult(errand.question):
                return choice
        return None
