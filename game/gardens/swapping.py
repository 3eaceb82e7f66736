"""Gardens going out as packs, and coming in. Nothing is overwritten, and what fails leaves nothing behind."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from game.gardens.catalogue import list_maps
from game.gardens.faults import MapError, refusal
from game.gardens.files import MAP_SUFFIXES, PACK_SUFFIX, check_is_new, create_file, names_a_folder, stamp
from game.gardens.packs import gathered, pack_of, unpacked
from game.gardens.text import plain_name, shown_path
from game.i18n import _

_LONGEST_NAME = 50


def write_pack(garden: Path, where: Path | str) -> Path:
    """Raises `MapError`."""
    path = Path(where)
    if names_a_folder(where):
        message = _("This is a folder. Name the pack too, such as {file}.")
        raise refusal(path, message.format(file=shown_path(path / f"{garden.stem}{PACK_SUFFIX}")))
    check_is_new(path)
    pack = pack_of(garden)
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        create_file(path, pack)
    return path


def share(garden: Path, title: str, folders: Sequence[Path]) -> Path:
    """A pack in the first folder that takes it. One that is there from last time will do. Raises `MapError`."""
    pack = pack_of(garden)
    for folder in folders[:-1]:
        with suppress(OSError):
            return _put(pack, title, folder)
    with _writing(folders[-1]):
        return _put(pack, title, folders[-1])


def add_garden(garden: Path, title: str, folder: Path) -> Path:
    """Copies a map with its files, or those of a pack, to a folder of their own. Raises `MapError`."""
    files, unlisted = unpacked(pack_of(garden)), folder / f".{uuid4().hex}"
    with _writing(folder):
        try:
            for name, data in files.items():
                (unlisted / name).parent.mkdir(parents=True, exist_ok=True)
                create_file(unlisted / name, data)
            own = unlisted.rename(next(path for path in _names(folder, title) if not os.path.lexists(path)))
        finally:
            shutil.rmtree(unlisted, ignore_errors=True)
    return own / next(filter(_is_map, files))


def twin_of(garden: Path, folder: Path) -> Path | None:
    """The listed garden that has the same map and files, whatever the map's file is called."""
    listed = list_maps([folder])
    if itself := next((path for path in listed if path.resolve() == garden.resolve()), None):
        return itself
    wanted = _essence(garden)
    return next((path for path in listed if _essence(path) == wanted), None) if wanted else None


def _essence(path: Path) -> Mapping[str, bytes] | None:
    try:
        return {"" if _is_map(name) else name: data for name, data in gathered(path).items()}
    except MapError:
        return None


def _is_map(name: str) -> bool:
    return name.endswith(MAP_SUFFIXES)


def _put(pack: bytes, title: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = next(path for path in _names(folder, title, PACK_SUFFIX) if not os.path.lexists(path) or _holds(path, pack))
    if not path.exists():
        create_file(path, pack)
    return path


def _holds(path: Path, data: bytes) -> bool:
    stamped = stamp(path)
    return stamped is not None and stamped[-1] == len(data) and path.read_bytes() == data


def _names(folder: Path, title: str, suffix: str = "") -> Iterator[Path]:
    name = plain_name(title[:_LONGEST_NAME]).lstrip("_") or "garden"
    return (folder / plain_name(f"{name} {number}{suffix}" if number > 1 else name + suffix) for number in count(1))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("Nothing could be written there ({reason}).")
        raise refusal(path, message.format(reason=error.strerror)) from error
