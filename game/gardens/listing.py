"""Which files are maps or packs, in a folder and in the folders inside it."""

import os
import re
from collections import deque
from functools import lru_cache
from itertools import islice
from pathlib import Path

from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import MAP_SUFFIXES, PACK_SUFFIX, Stamp, contents, has_map_keys, stamp
from game.gardens.text import file_key

MAX_DEPTH, MAX_FOLDERS, MAX_NAMES = 4, 500, 10_000
"""For what lies in inner folders. A link may lead to a whole disk."""

_SUFFIXES = (*MAP_SUFFIXES, PACK_SUFFIX)
_UNLISTED = (".", "__MACOSX")
_DIRECTORY_BYTES = 512 * 1024
_DIRECTORY_END = b"PK\x05\x06"
_MAP_NAME = re.compile(rb"\.(?:tmx|tmj|json)", re.IGNORECASE)


def maps_in(top: Path) -> list[Path]:
    """Its own come first, and then those of the nearest folders."""
    maps: list[Path] = []
    waiting, seen, names_left = deque([(top, 0)]), set[str](), MAX_NAMES
    while waiting and names_left and len(seen) <= MAX_FOLDERS:
        folder, depth = waiting.popleft()
        if (real := os.path.realpath(folder)) in seen:
            continue
        seen.add(real)
        entries = _entries(folder, names_left if depth else None)
        names_left -= len(entries) if depth else 0
        for entry in entries:
            if entry.name.startswith(_UNLISTED):
                continue
            if entry.name.lower().endswith(_SUFFIXES) and looks_like_a_map(path := folder / entry.name):
                maps.append(path)
            elif depth < MAX_DEPTH and _is_folder(entry):
                waiting.append((folder / entry.name, depth + 1))
    return maps


def looks_like_a_map(path: Path) -> bool:
    """Or like a pack. A damaged one does too, so that its owner is told what is wrong with it."""
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES or path.name.startswith(".") or not (stamped := stamp(path)):
        return False
    return suffix not in (".json", PACK_SUFFIX) or _may_hold_a_map(path, stamped)


def may_be_a_pack(path: Path) -> bool:
    """Goes by the zip's directory, which lies at its end, and unpacks nothing."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _DIRECTORY_BYTES))
            end = file.read(_DIRECTORY_BYTES)
    except OSError:
        return True
    return _DIRECTORY_END not in end or bool(_MAP_NAME.search(end))


@lru_cache(maxsize=MAX_NAMES)
def _may_hold_a_map(path: Path, _stamp: Stamp) -> bool:
    try:
        return may_be_a_pack(path) if path.suffix.lower() == PACK_SUFFIX else has_map_keys(contents(path))
    except (UnreadableError, LimitError):
        return True


def _entries(folder: Path, most: int | None) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(islice(entries, most), key=lambda entry: file_key(entry.name))
    except OSError:
        return []


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False
