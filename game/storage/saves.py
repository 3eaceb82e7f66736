"""Saved matches: one file each, among the unfinished or the finished."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.match.record import Record, RecordError, checked
from game.storage.documents import Document
from game.storage.scribe import Scribe

_UNFINISHED, _FINISHED = "saves", "finished"


class Save(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A record, with what a list of matches shows without replaying it."""

    saved: float = 0
    turns: int = 0
    winner: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            checked(self)
        except RecordError as error:
            raise ValueError(str(error)) from None


class Saved(NamedTuple):
    name: str
    save: Save


class Saves:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe

    def unfinished(self) -> list[Saved]:
        return self._listed(_UNFINISHED)

    def latest(self) -> Saved | None:
        return next(self._read(_UNFINISHED), None)

    def finished(self) -> list[Saved]:
        return self._listed(_FINISHED)

    def slot(self, resumed: Saved | None = None) -> "Slot":
        return Slot(self._scribe, resumed)

    def delete(self, name: str) -> None:
        for folder in (_UNFINISHED, _FINISHED):
            self._scribe.later(object(), _document(self._scribe, folder, name).remove)

    def set_aside(self, name: str) -> None:
        """For a save that reads well, but whose moves do not replay. Its last good copy takes its place."""
        for folder in (_UNFINISHED, _FINISHED):
            document = _document(self._scribe, folder, name)
            if path := next((path for path in document.copies if path.exists()), None):
                document.set_aside(path)

    def _listed(self, folder: str) -> list[Saved]:
        """The latest first."""
        return sorted(self._read(folder), key=lambda saved: saved.save.saved, reverse=True)

    def _read(self, folder: str) -> Iterator[Saved]:
        """One at a time, the last written first, so that the title need not read them all."""
        self._scribe.flush()
        files: list[Path] = []
        with suppress(OSError):
            files = sorted((self._scribe.home / folder).iterdir(), key=_written_at, reverse=True)
        copies = dict.fromkeys(file.name.removesuffix(".bak") for file in files)
        names = [name.removesuffix(".json") for name in copies if name.endswith(".json")]
        return (Saved(name, save) for name in names if (save := _document(self._scribe, folder, name).read()))


class Slot:
    """Where one running match is kept."""

    def __init__(self, scribe: Scribe, resumed: Saved | None) -> None:
        self._scribe = scribe
        self.name = resumed.name if resumed else _fresh_name()
        self._written = resumed.save if resumed else None

    def keep(self, record: Record, turns: int, winner: int | None, finished: bool = False) -> None:
        fields: dict[str, Any] = asdict(record) | {"saved": time.time(), "turns": turns, "winner": winner}
        self._scribe.later(self, lambda: self._write(Save(**fields), finished))

    def _write(self, save: Save, finished: bool) -> None:
        home = _document(self._scribe, _UNFINISHED, self.name)
        if home.read() != self._written:
            # Another window has played on from the same save. From here they are two matches.
            self.name, self._written = _fresh_name(), None
            home = _document(self._scribe, _UNFINISHED, self.name)
        if finished:
            _document(self._scribe, _FINISHED, self.name).write(save)
            home.remove()
        else:
            try:
                home.write(save)
            finally:
                self._written = home.read()


def _document(scribe: Scribe, folder: str, name: str) -> Document[Save]:
    return Document(scribe.home / folder / f"{name}.json", Save, scribe)


def _written_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:  # Another window has just moved it.
        return 0


def _fresh_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
