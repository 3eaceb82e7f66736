"""Keeps unsaved work through a crash: one file for each open workshop, which holds a lock on it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import BaseFileLock, FileLock

from game.storage.documents import Document, fresh_name
from game.storage.scribe import Scribe
from game.workshop.draft import Draft
from game.workshop.kept import Kept
from game.workshop.origin import Opened, Origin


class DraftKeeper:
    """The system lets go of a lock when its process dies. So a draft that can be locked has been left behind."""

    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._folder = scribe.home / "drafts"
        self._begin(fresh_name())

    def keep(self, draft: Draft, origin: Origin | None) -> None:
        """Cheap enough for every edit."""
        document, lock = self._document, self._lock

        def write() -> None:
            if not lock.is_locked:
                self._folder.mkdir(exist_ok=True)
                lock.acquire()
            document.write(Kept.of(draft, origin))

        self._scribe.later(document.path, write)

    def forget(self) -> None:
        """Once the work is saved or thrown away. What is kept after that is kept anew."""
        document, lock = self._document, self._lock

        def remove() -> None:
            document.remove()
            _let_go(lock)

        self._scribe.later(document.path, remove)

    def close(self) -> None:
        """Leaves what is kept for the next workshop to recover."""
        self._scribe.later(self._lock, partial(_let_go, self._lock))
        self._begin(fresh_name())

    def recover(self) -> Opened | None:
        """The latest draft that was left behind, which is this keeper's from now on. Ask before keeping any."""
        self._scribe.flush()
        for name in sorted({path.name.partition(".")[0] for path in self._folder.glob("*.json*")}, reverse=True):
            self._begin(name)
            with suppress(OSError):
                self._lock.acquire()
                if kept := self._document.read():
                    return kept.opened()
                _let_go(self._lock)
        self._begin(fresh_name())
        return None

    def _begin(self, name: str) -> None:
        self._document = Document(self._folder / f"{name}.json", Kept, self._scribe)
        self._lock = FileLock(self._folder / f"{name}.lock", timeout=0, thread_local=False)


def _let_go(lock: BaseFileLock) -> None:
    if lock.is_locked:
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()
