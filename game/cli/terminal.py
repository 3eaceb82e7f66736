"""The standard streams, which may be missing, closed, full or no longer read."""

import errno
import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, cast

from game.plain import plain

if TYPE_CHECKING:
    from game.gardens.garden_map import GardenMap
    from game.match.record import Record

REFUSED = 2
_READER_GONE, _INTERRUPTED = 1, 130


class UsageError(Exception):
    """An argument that cannot be met."""


def complain(message: object) -> None:
    print(*map(plain, str(message).split("\n")), sep="\n", file=sys.stderr)


def refuse(message: object, as_json: bool = False) -> int:
    """Returns the exit status."""
    if as_json:
        print(json.dumps({"error": str(message)}))
    complain(message)
    return REFUSED


def warn_of(garden_map: "GardenMap") -> None:
    for warning in garden_map.warnings:
        complain(f"{plain(str(garden_map.path))}: Warning: {warning}")


def warn_of_changed_art(path: Path, record: "Record") -> None:
    from game.gardens.saved_art import saved_art

    if warning := saved_art(record.garden).warning:
        complain(f"{plain(str(path))}: Warning: {warning}")


def run_guarded(command: Callable[[], int]) -> int:
    """Neither Ctrl+C nor a broken stream ends in a traceback. Only a failure to write results stops the command."""
    results, complaints = _Guard(sys.stdout, is_vital=True), _Guard(sys.stderr, is_vital=False)
    with redirect_stdout(cast(TextIO, results)), redirect_stderr(cast(TextIO, complaints)):
        try:
            try:
                return command()
            finally:
                results.flush()
        except KeyboardInterrupt:
            return _INTERRUPTED
        except _OutputError as error:
            if _reader_has_gone(error.cause):
                return _READER_GONE
            return refuse(f"Standard output cannot be written: {error.cause.strerror}.")


def _reader_has_gone(error: OSError) -> bool:
    """As `head` does when it has seen enough. Windows calls that an invalid argument."""
    return isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL


class _OutputError(Exception):
    """No `OSError`, so that nobody takes it for the fault of a file that they are reading."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause


class _Guard:
    def __init__(self, stream: TextIO | None, is_vital: bool) -> None:
        self._stream = _Nowhere() if stream is None or stream.closed else stream
        self._is_vital = is_vital
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            # Python would complain again when it flushes at exit.
            with suppress(OSError), io.FileIO(os.devnull, "w") as null:
                os.dup2(null.fileno(), self._stream.fileno())
            self._stream = _Nowhere()
            if self._is_vital:
                raise _OutputError(error) from error


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)
