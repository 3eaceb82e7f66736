"""Puts a draft on disk as a map, whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.gardens.faults import Fault, MapError
from game.gardens.starter import put_tileset_in, write_map
from game.gardens.text import file_key, plain_name, shown_path
from game.i18n import _
from game.resources import MAPS
from game.workshop import tileset
from game.workshop.draft import Draft
from game.workshop.origin import Origin, digest_of, why_copy
from game.workshop.tmx import tmx_of

_LONGEST_STEM = 40


class SavedDraft(NamedTuple):
    origin: Origin
    """Where it is now, for the next save."""
    why_copy: str


def save(draft: Draft, origin: Origin | None, folder: Path) -> SavedDraft:
    """In its origin's place if it may, else as a new file in `folder`. It need not be playable. Raises `MapError`."""
    reason = why_copy(origin)
    replaced = origin.path if origin and not reason else None
    folder = replaced.parent if replaced else folder.absolute()
    try:
        put_tileset_in(folder)
        data = _map_for(draft, folder)
        if replaced:
            path = _replace(replaced, data)
        else:
            path = _add(folder, _file_name(draft.title or (origin.path.stem if origin else "")), data)
    except OSError as error:
        message = _(
            "The garden could not be saved in {folder} ({reason}). Make room or allow writing there, and save again."
        )
        raise MapError(folder, [Fault(message.format(folder=shown_path(folder), reason=error.strerror))]) from error
    return SavedDraft(Origin(path, digest_of(data)), reason)


def write_new(draft: Draft, where: Path | str) -> Path:
    """Under a name that the player has given, by the rules for the starter garden. Raises `MapError`."""
    return write_map(where, lambda path: _map_for(draft, path.parent))


def _map_for(draft: Draft, folder: Path) -> bytes:
    return tmx_of(draft, embedding=not tileset.lies_in(folder))


def _file_name(title: str) -> str:
    """Only its letters and digits, so that no title can be a path."""
    return plain_name("-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_STEM].strip("-") or "garden")


def _replace(path: Path, data: bytes) -> Path:
    target = path.resolve()
    with _spare(target.parent, data) as spare:
        with suppress(OSError):
            shutil.copymode(target, spare)
        spare.replace(target)
    return path


def _add(folder: Path, name: str, data: bytes) -> Path:
    """Under a name that no other garden goes by, here or among the game's own."""
    taken = {file_key(path.stem) for place in (folder, MAPS) for path in place.iterdir()}
    stems = (f"{name}-{number}" if number > 1 else name for number in count(1))
    paths = (folder / f"{stem}.tmx" for stem in stems if file_key(stem) not in taken)
    with _spare(folder, data) as spare:
        return next(path for path in paths if _claim(path, spare))


def _claim(path: Path, spare: Path) -> bool:
    """Fails if another window has just taken the name, which a rename would not."""
    try:
        try:
            path.hardlink_to(spare)
        except OSError:  # Not every disk has links.
            path.touch(exist_ok=False)
            spare.replace(path)
    except FileExistsError:
        return False
    return True


@contextmanager
def _spare(folder: Path, data: bytes) -> Iterator[Path]:
    spare = folder / f".{secrets.token_hex(4)}.tmp"
    try:
        with spare.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield spare
    finally:
        with suppress(OSError):
            spare.unlink()
