"""One versioned JSON file: written atomically, with its last good copy beside it."""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, TypeVar, runtime_checkable

import msgspec

from game.i18n import _
from game.match.formats import NEWEST
from game.plain import decode_text
from game.storage.scribe import Scribe

T = TypeVar("T")
S = TypeVar("S", bound="Versioned")

FORMAT = 1
_DAMAGE = (ValueError, RecursionError, msgspec.DecodeError)


class _NewerError(Exception):
    pass


@runtime_checkable
class _Varying(Protocol):
    """Content whose format depends on what it holds."""

    def in_its_format(self) -> object: ...


class Versioned(msgspec.Struct, frozen=True):
    format: int


class Document(Generic[T]):
    def __init__(self, path: Path, shape: type[T], scribe: Scribe) -> None:
        self.path = path
        self._backup = path.with_name(f"{path.name}.bak")
        self.copies = (self.path, self._backup)
        self._shape = shape
        self._scribe = scribe
        self._untouchable = False

    def read(self) -> T | None:
        """The content, else the last good copy's, else None."""
        self._untouchable = False
        for path in self.copies:
            try:
                return self._parse(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _NewerError:
                self._leave_alone(_("{file} is from a newer version of the game, and is left alone."))
                break
            except OSError:
                self._leave_alone(_("{file} cannot be read, and is left alone."))
                break
            except _DAMAGE:
                self.set_aside(path)
        return None

    def skim(self, shape: type[S]) -> S | None:
        """The content in a shape that is cheaper to read. None if anything is amiss, which `read` will see to."""
        with suppress(OSError, *_DAMAGE):
            content = msgspec.json.decode(self.path.read_bytes(), type=shape)
            if content.format <= NEWEST:
                self._untouchable = False
                return content
        return None

    def read_each(self) -> list[tuple[Path, T]]:
        """The copies that can be read, each with its content."""
        found = []
        for path in self.copies:
            with suppress(OSError, _NewerError, *_DAMAGE):
                found.append((path, self._parse(path)))
        return found

    def write(self, content: T) -> None:
        """Call `read` first: it tells whether the file may be replaced."""
        if self._untouchable:
            return
        data = _encode(content.in_its_format() if isinstance(content, _Varying) else content) + b"\n"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        for path in self.copies:
            self._replace(path, data)

    def update(self, change: Callable[[T | None], T]) -> None:
        """From a job of the scribe's, so that nothing is lost which another window has written meanwhile."""
        self.write(change(self.read()))

    def remove(self) -> None:
        for path in reversed(self.copies):
            self._scribe.insist(path, partial(path.unlink, missing_ok=True))

    def set_aside(self, path: Path) -> None:
        aside = next(spare for n in count(1) if not (spare := path.with_name(f"{path.name}.damaged-{n}")).exists())
        try:
            self._scribe.insist(path, partial(path.rename, aside))
        except OSError:
            self._leave_alone(_("{file} cannot be read, and is left alone."))
            return
        if path == self.path and self._backup.exists():
            notice = _("{file} was damaged, and is kept as {aside}. Its last good copy is used.")
        else:
            notice = _("{file} was damaged, and is kept as {aside}.")
        self._scribe.tell_once(aside, notice.format(file=path.name, aside=aside.name))

    def _parse(self, path: Path) -> T:
        data = self._scribe.insist(path, path.read_bytes)
        with suppress(*_DAMAGE):  # Several times as fast, for a file that is as the game wrote it.
            if msgspec.json.decode(data, type=Versioned).format <= NEWEST:
                return msgspec.json.decode(data, type=self._shape)
        content = json.loads(decode_text(data))
        version = content.get("format") if isinstance(content, dict) else None
        if not isinstance(version, int):
            raise ValueError("no format")
        if version > NEWEST:
            raise _NewerError
        return msgspec.convert(content, self._shape)

    def _leave_alone(self, notice: str) -> None:
        self._untouchable = True
        self._scribe.tell_once(self.path, notice.format(file=self.path.name))

    def _replace(self, path: Path, data: bytes) -> None:
        draft = path.with_name(f"{path.name}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            self._scribe.insist(path, partial(draft.replace, path))
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise


def fresh_name() -> str:
    """For a document of which there are many. Such names sort by age."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"


def _encode(content: object) -> bytes:
    try:
        return msgspec.json.encode(content)
    except UnicodeEncodeError:  # A path that is not Unicode can only be written with escapes.
        return json.dumps(msgspec.to_builtins(content)).encode()
