"""The files that make up one map."""

import hashlib
import os
import re
import stat
from pathlib import Path
from typing import TypeAlias

from game.gardens.faults import LimitError, UnreadableError, refusal
from game.gardens.limits import MAX_FILE_BYTES, MAX_FILES, MAX_TOTAL_BYTES, MEGABYTE, check_amount
from game.gardens.text import decoded, file_key, shown_path
from game.i18n import _

Stamp: TypeAlias = tuple[int, int, int] | None
MAP_SUFFIXES = (".tmx", ".tmj", ".json")
PACK_SUFFIX = ".zip"

_LONGEST_REFERENCE = 1000
# Tiled writes these keys near the top of a map, so even a half-written one has them.
_MAP_KEYS = re.compile(r'"(?:layers|infinite)"\s*:')


class Files:
    """Reads within the limits, and remembers every file that was asked for, found or not."""

    def __init__(self) -> None:
        self.stamps: dict[Path, Stamp] = {}
        self.were_read: set[Path] = set()
        self._hash = hashlib.sha256()
        self._bytes_read = 0
        self._located: dict[tuple[str, Path], Path] = {}

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()

    def locate(self, reference: str, referrer: Path) -> Path:
        """The file that `referrer` means, even if it was written on another kind of computer."""
        if (reference, referrer) not in self._located:
            check_amount(len(self._located), MAX_FILES)
            path = referrer.parent / reference[:_LONGEST_REFERENCE].replace("\\", "/")
            self._located[reference, referrer] = self._find(path)
        return self._located[reference, referrer]

    def exists(self, path: Path) -> bool:
        # Stamped before it is read, so that a save during the reading shows as a change.
        return self.stamps.setdefault(path, stamp(path)) is not None

    def read(self, path: Path) -> bytes:
        self.exists(path)
        data = self._contents(path)
        self.were_read.add(path)
        self._bytes_read += len(data)
        check_amount(self._bytes_read, MAX_TOTAL_BYTES)
        self._hash.update(data)
        return data

    def _find(self, path: Path) -> Path:
        return path if stamp(path) else _respelled(path)

    def _contents(self, path: Path) -> bytes:
        return contents(path)


def stamp(path: Path) -> Stamp:
    """Changes when the file does. None for anything but a plain file: reading a pipe might never end."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_ctime_ns, status.st_size) if stat.S_ISREG(status.st_mode) else None


def contents(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    if stamp(path) is None:
        message = _why_no_file(path)
        raise UnreadableError(message.format(file=shown_path(path)))
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        message = _("The file {file} cannot be read ({reason}). Check that you may open it.")
        raise UnreadableError(message.format(file=shown_path(path), reason=error.strerror)) from error
    if len(data) > most:
        raise too_large(path.name, most)
    return data


def names_a_folder(where: Path | str) -> bool:
    return str(where).endswith(("/", os.sep)) or os.path.isdir(where)  # noqa: PTH112 (`is_dir` may raise)


def check_is_new(path: Path) -> None:
    """Raises `MapError`."""
    if os.path.lexists(path):
        message = _("The file {file} already exists, and is left as it is. Choose another name or folder.")
        raise refusal(path, message.format(file=shown_path(path.name)))


def create_file(path: Path, data: bytes) -> None:
    """Overwrites nothing, and leaves no half of a file."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise


def too_large(name: str, most: int = MAX_FILE_BYTES) -> LimitError:
    message = _("The file {file} is larger than the limit of {limit} MB. Make it smaller.")
    return LimitError(message.format(file=shown_path(name), limit=most // MEGABYTE))


def has_map_keys(json: bytes) -> bool:
    return bool(_MAP_KEYS.search(decoded(json)))


def _why_no_file(path: Path) -> str:
    try:
        mode = path.stat().st_mode
    except PermissionError:
        return _("The file {file} is in a folder that you may not open.")
    except (OSError, ValueError):
        return _("The file {file} is missing. Put it there, or correct the path.")
    if stat.S_ISDIR(mode):
        return _("{file} is a folder. Name a file in it.")
    return _("{file} is not an ordinary file. Save it as one first.")


def _respelled(path: Path) -> Path:
    path = Path(os.path.normpath(path))
    respelled = Path()
    for part in path.parts:
        respelled = _entry(respelled, part)
    return respelled if stamp(respelled) else path


def _entry(folder: Path, name: str) -> Path:
    try:
        if not (folder / name).exists():
            return next(entry for entry in folder.iterdir() if file_key(entry.name) == file_key(name))
    except (OSError, ValueError, StopIteration):
        pass
    return folder / name
