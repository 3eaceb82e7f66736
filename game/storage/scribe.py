"""Does the writing on a thread of its own, so that no frame waits for a disk."""

import time
from collections import deque
from collections.abc import Callable, Hashable
from pathlib import Path
from threading import Condition, Thread, current_thread
from typing import TypeVar

from game.i18n import _

T = TypeVar("T")

_THREAD = "scribe"
_LOCK_SECONDS = 10
_PAUSES = (0.005, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.0, 1.0, 1.0)
_PAUSES_IN_A_FRAME = 2
_A_FRAME = 0.015
"""Seconds for which the first job waits. The frame of a move has much to paint, and would share Python with it."""
_BREATH = 0.1
"""The least seconds between two runs of one job, so that a game at instant speed does not keep the disk busy."""


class Scribe:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[str] = deque()
        """What the player should be told, for the window to take."""
        self._told: set[Hashable] = set()
        self._given_up: set[Path] = set()
        self._jobs: dict[Hashable, Callable[[], None]] = {}
        self._changed = Condition()
        self._working = self._awaited = False
        self._last_job: tuple[Hashable, float] = None, 0

    def later(self, key: Hashable, job: Callable[[], None]) -> None:
        """Runs a job soon, while no other window writes. It replaces one with the same key that still waits."""
        with self._changed:
            self._jobs.pop(key, None)  # Jobs run in the order in which they were last given.
            self._jobs[key] = job
            if len(self._jobs) > 1:
                self._changed.notify_all()
            if not self._working:
                self._working = True
                Thread(target=self._work, name=_THREAD).start()

    @property
    def is_idle(self) -> bool:
        return not self._working

    def flush(self) -> None:
        with self._changed:
            self._awaited = self._working
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._working)

    def insist(self, path: Path, act: Callable[[], T]) -> T:
        """Tries again for a while: Windows refuses a file that another program has open, as virus scanners do."""
        patient = current_thread().name == _THREAD and path not in self._given_up
        for pause in _PAUSES if patient else _PAUSES[:_PAUSES_IN_A_FRAME]:
            try:
                return act()
            except PermissionError:
                time.sleep(pause)
        try:
            return act()
        except PermissionError:
            if patient:  # It is refused for good, and must not hold up every later job.
                self._given_up.add(path)
            raise

    def tell_once(self, key: Hashable, notice: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self.notices.append(notice)

    def _work(self) -> None:
        try:
            with self._changed:
                self._changed.wait_for(lambda: self._awaited, _A_FRAME)
            while job := self._next_job():
                self._run(job)
        except BaseException:
            self._rest()
            raise

    def _next_job(self) -> Callable[[], None] | None:
        with self._changed:
            last, began = self._last_job
            if last in self._jobs:
                self._changed.wait_for(lambda: self._awaited or len(self._jobs) > 1, began + _BREATH - time.monotonic())
            if self._jobs:
                self._last_job = (key := next(iter(self._jobs))), time.monotonic()
                return self._jobs.pop(key)
            self._rest()
            return None

    def _rest(self) -> None:
        with self._changed:
            self._working = self._awaited = False
            self._changed.notify_all()

    def _run(self, job: Callable[[], None]) -> None:
        from filelock import FileLock

        try:
            self.home.mkdir(parents=True, exist_ok=True)
            with FileLock(self.home / "write.lock", timeout=_LOCK_SECONDS):
                job()
        except (OSError, ValueError) as error:
            notice = _("Nothing can be saved in {folder}: {cause}. You can play on.")
            cause = getattr(error, "strerror", None) or error
            self.tell_once("unwritable", notice.format(folder=self.home, cause=cause))
