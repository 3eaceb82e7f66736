"""The files of a map that lie in a pack. Nothing is unpacked to disk, and no reference reaches outside."""

import io
import os
import posixpath
import struct
import zlib
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import MAP_SUFFIXES, Files, contents, has_map_keys, too_large
from game.gardens.limits import MAX_FILE_BYTES, MAX_FILES, MAX_PACK_BYTES, MAX_TOTAL_BYTES, MEGABYTE
from game.gardens.text import file_key, shown, shown_path
from game.gardens.tiled.tilesets import OWN_TILESET
from game.i18n import _

_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError)
_LISTED = b"PK\x01\x02"
"""Begins each entry of a zip's directory."""
_ENCRYPTED, _IN_UTF_8 = 1, 0x800


class PackFiles(Files):
    def __init__(self, data: bytes) -> None:
        """Raises `UnreadableError` or `LimitError`, unless all that the pack holds is sound and within the limits."""
        super().__init__()
        check_pack(len(data), MAX_PACK_BYTES, data.count(_LISTED))
        try:
            self._zip = ZipFile(io.BytesIO(data))
            members = self._zip.infolist()
            for member in members:
                _check(member)
            check_pack(sum(member.file_size for member in members), MAX_TOTAL_BYTES, len(members))
            self._members = {_inside(_name(each)): each for each in members if not each.filename.endswith(("/", "\\"))}
            for member in self._members.values():
                self._unpacked(member)
        except _DAMAGE as error:
            raise UnreadableError(_("The pack is damaged, or is no zip file. Ask for a new copy.")) from error
        self._spellings = {file_key(path.as_posix()): path for path in self._members}

    def the_map(self) -> Path:
        maps = [path for path in self._members if self._is_map(path)]
        if len(maps) > 1:  # The data that comes with a sheet of sprites has layers too.
            maps = [path for path in maps if path.suffix.lower() != ".json" or b"tilewidth" in self._contents(path)]
        if not maps:
            raise UnreadableError(_("The zip file holds no map. A pack holds a map from Tiled (.tmx or .tmj)."))
        if len(maps) > 1:
            raise UnreadableError(_("A pack must hold one map, and this holds {count}.").format(count=len(maps)))
        return maps[0]

    def exists(self, path: Path) -> bool:
        return path in self._members

    def _find(self, path: Path) -> Path:
        path = _inside(path.as_posix())
        return path if path in self._members else self._spellings.get(file_key(path.as_posix()), path)

    def _contents(self, path: Path) -> bytes:
        if path in self._members:
            return self._unpacked(self._members[path])
        if path is OWN_TILESET:
            return contents(path)
        raise UnreadableError(_("The file {file} is not in the pack. Pack the map anew.").format(file=shown_path(path)))

    def _unpacked(self, member: ZipInfo) -> bytes:
        """Never more than the size that it states. If there is more, its checksum gives it away."""
        with self._zip.open(member) as file:
            return file.read(member.file_size + 1)

    def _is_map(self, path: Path) -> bool:
        suffix = path.suffix.lower()
        if suffix not in MAP_SUFFIXES or path.name.startswith("."):
            return False
        return suffix != ".json" or has_map_keys(self._contents(path))


def check_pack(size: int, most: int, files: int = 0) -> None:
    if size > most or files > MAX_FILES:
        message = _("The pack holds more than the limit of {size} MB or {count} files. Use fewer or smaller images.")
        raise LimitError(message.format(size=MAX_TOTAL_BYTES // MEGABYTE, count=MAX_FILES))


def _check(member: ZipInfo) -> None:
    name = PureWindowsPath(member.filename)
    if name.anchor or ".." in name.parts:
        message = _("The name {file} leads out of the pack, which is not allowed.")
        raise UnreadableError(message.format(file=shown(member.filename)))
    if member.flag_bits & _ENCRYPTED:
        raise UnreadableError(_("The pack is encrypted. Ask for one without a password."))
    # The other methods cannot be held to a size while they unpack.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadableError(_("The pack is compressed in an unusual way. Save it as an ordinary zip file."))
    if member.file_size > MAX_FILE_BYTES:
        raise too_large(name.name)


def _name(member: ZipInfo) -> str:
    """Unless a zip says how its names are spelt, they are UTF-8 from a Mac or code page 850 from Windows."""
    if member.flag_bits & _IN_UTF_8 or member.filename != member.orig_filename.replace(os.sep, "/"):
        return member.filename
    spelt = member.filename.encode("cp437")
    try:
        return spelt.decode()
    except UnicodeDecodeError:
        return spelt.decode("cp850")


def _inside(name: str) -> Path:
    return Path(posixpath.normpath(name.replace("\\", "/")))
