"""The maps that the picker shows, read beside the frames, since a large one takes several."""

import sys
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from game.gardens.catalogue import Entry

T = TypeVar("T")

_READER = ThreadPoolExecutor(1, "maps")
_PATIENCE, _GLANCE = 0.004, 0.001
_SWITCH_SECONDS = 0.0005


class GardenReader:
    def __init__(self) -> None:
        self._readings: dict[Path, Future[Entry]] = {}

    @property
    def is_busy(self) -> bool:
        """Meanwhile, each call to the file system makes a frame wait its turn."""
        return not all(reading.done() for reading in self._readings.values())

    def entry(self, path: Path) -> Entry:
        """Waits for it."""
        return self._reading(path).result()

    def ready(self, path: Path) -> Entry | None:
        reading = self._readings.get(path)
        return reading.result() if reading and reading.done() else None

    def fetch(self, paths: Collection[Path]) -> bool:
        """Gives the reader a moment, and tells whether the maps have been read."""
        return not wait(map(self._reading, paths), _PATIENCE).not_done

    def keep_only(self, wanted: Collection[Path]) -> bool:
        """Also forgets the maps whose files have changed. Tells whether it forgot any."""
        gone = [
            path for path in self._readings if path not in wanted or ((entry := self.ready(path)) and entry.stale())
        ]
        for path in gone:
            self._readings.pop(path).cancel()
        return bool(gone)

    def _reading(self, path: Path) -> Future[Entry]:
        if path not in self._readings:
            self._readings[path] = _READER.submit(_yielding, partial(Entry.read, path))
        return self._readings[path]


class FileWork(Generic[T]):
    """Other work with gardens' files. It takes its turn with the reading, from when it is first asked after."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._future: Future[T] | None = None

    def poll(self) -> T | None:
        """The result, once it is there. Raises what the work raised."""
        self._future = self._future or _READER.submit(_yielding, self._work)
        return self._future.result() if wait([self._future], _GLANCE).done else None


def _yielding(work: Callable[[], T]) -> T:
    """A frame lets go of the interpreter many times, and would wait 5 ms to get it back each time."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        return work()
    finally:
        sys.setswitchinterval(usual)
