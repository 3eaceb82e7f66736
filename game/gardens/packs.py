"""A pack is a zip of one map with every file that it uses, under relative names."""

import dataclasses
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.gardens.faults import Fault, LimitError, MapError, UnreadableError
from game.gardens.files import PACK_SUFFIX, Files, contents, stamp
from game.gardens.garden_map import GardenMap
from game.gardens.limits import MAX_PACK_BYTES
from game.gardens.loading import load_garden
from game.gardens.pack_files import PackFiles, check_pack
from game.gardens.packing import Packing

_ZIP_MARK = b"PK\x03\x04"
_READABLE_BY_ALL = 0o100644 << 16


def is_pack(path: Path) -> bool:
    if path.suffix.lower() != PACK_SUFFIX and stamp(path):
        with suppress(OSError), path.open("rb") as file:
            return file.read(len(_ZIP_MARK)) == _ZIP_MARK
    return path.suffix.lower() == PACK_SUFFIX


def load_pack(path: Path, data: bytes | None = None) -> GardenMap:
    """Raises `MapError`. Given the pack's `data`, it reads no file, and `path` is only what to call it."""
    sources = (path,) if data is None else ()
    with _refusing(path, sources):
        files = PackFiles(_pack_at(path) if data is None else data)
        return dataclasses.replace(load_garden(files.the_map(), files), path=path, sources=sources)


def pack_of(path: Path, bare: bool = False) -> bytes:
    """Of a playable map, or of a pack. Raises `MapError`.

    A `bare` pack leaves out what the game does not read, such as the images of unused tiles. So does one that would
    otherwise be past a limit.
    """
    with _refusing(path, (path,)):
        data = _pack_at(path) if is_pack(path) else None
        files, root = _opened(path, data)
        load_garden(root, files)
        if not bare:
            with suppress(LimitError):
                return _zipped(Packing(root, _opened(path, data)[0]))
        return _zipped(Packing(root, _opened(path, data)[0], only=files.were_read))


def files_of(path: Path) -> tuple[Files, Path]:
    """What reads a map or a pack, and the map's path there. Raises `UnreadableError` or `LimitError`."""
    return _opened(path, _pack_at(path) if is_pack(path) else None)


def gathered(path: Path) -> dict[str, bytes]:
    """What its pack would hold, without checking that it plays. Raises `MapError`."""
    with _refusing(path, (path,)):
        files, root = files_of(path)
        return Packing(root, files).contents


def unpacked(pack: bytes) -> dict[str, bytes]:
    """Only for what `pack_of` gives, whose names are plain."""
    with ZipFile(io.BytesIO(pack)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _opened(path: Path, data: bytes | None) -> tuple[Files, Path]:
    if data is None:
        return Files(), path
    files = PackFiles(data)
    return files, files.the_map()


def _pack_at(path: Path) -> bytes:
    if stamped := stamp(path):
        check_pack(stamped[-1], MAX_PACK_BYTES)
    return contents(path, MAX_PACK_BYTES)


def _zipped(packing: Packing) -> bytes:
    """With no dates, so that the same map always gives the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as pack:
        for name, data in sorted(packing.contents.items()):
            member = ZipInfo(name)
            member.external_attr = _READABLE_BY_ALL
            pack.writestr(member, data, ZIP_DEFLATED)
    PackFiles(zipped := buffer.getvalue())  # Rewriting can take a file past a limit.
    return zipped


@contextmanager
def _refusing(path: Path, sources: tuple[Path, ...]) -> Iterator[None]:
    try:
        yield
    except (UnreadableError, LimitError) as error:
        raise MapError(path, [Fault(str(error))], sources=sources) from error
    except MapError as error:
        raise MapError(path, error.faults, error.sketch, sources) from error
