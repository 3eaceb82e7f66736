"""The maps on offer. Cheap to import: the libraries that read a map wait until one is read.

The names that are imported as themselves are public here, as they were in version 1.0.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.gardens.faults import Fault, MapError
from game.gardens.faults import LimitError as LimitError
from game.gardens.faults import UnreadableError as UnreadableError
from game.gardens.files import MAP_SUFFIXES as MAP_SUFFIXES
from game.gardens.files import Files, Stamp, stamp
from game.gardens.files import contents as contents
from game.gardens.garden_map import GardenMap
from game.gardens.listing import looks_like_a_map as looks_like_a_map
from game.gardens.listing import maps_in
from game.gardens.text import decoded as decoded
from game.gardens.text import file_key, shown
from game.i18n import _
from game.resources import MAPS

_FIRST = ("standard", "alternative")


@dataclass(frozen=True)
class Entry:
    """One file as it was when it was read: a map or a pack's, or the reason why not."""

    path: Path
    map: GardenMap | None
    error: MapError | None
    stamps: dict[Path, Stamp] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def read(cls, path: Path) -> "Entry":
        from game.gardens.loading import load_garden
        from game.gardens.packs import is_pack, load_pack

        files = Files()
        try:
            files.exists(path)
            return cls(path, load_pack(path) if is_pack(path) else load_garden(path, files), None, files.stamps)
        except MapError as error:
            refusal = MapError(path, error.faults, error.sketch, error.sources)  # Lets go of the parsed file.
        except Exception as error:  # Whatever is in the player's folder, the game must start.
            logging.getLogger(__name__).debug("Could not load %s", path, exc_info=True)
            message = _("The map could not be read ({reason}). Save it again from Tiled.")
            refusal = MapError(path, [Fault(message.format(reason=shown(repr(error))))], sources=files.stamps)
        return cls(path, None, refusal, files.stamps)

    def stale(self) -> bool:
        return any(stamp(source) != then for source, then in self.stamps.items())


def list_maps(folders: Sequence[Path]) -> list[Path]:
    """The built-in maps, led by the rulebook's two, and then the maps and packs in and below each folder."""
    built_in = maps_in(MAPS)
    leading = [path for name in _FIRST for path in built_in if path.stem == name]
    paths: dict[Path, Path] = {}
    for path in [*leading, *built_in, *(path for folder in folders for path in maps_in(folder))]:
        paths.setdefault(path.resolve(), path)
    return list(paths.values())


def find_garden(name_or_file: str, folders: Sequence[Path]) -> Path:
    """Raises `MapError` if it is neither a file nor the name of a listed map."""
    if stamp(Path(name_or_file)):
        return Path(name_or_file)
    known = list_maps(folders)
    for path in known:
        if file_key(name_or_file) in (file_key(path.stem), file_key(path.name)):
            return path
    message = _("There is no such garden or file. Give the path of a map, or one of these names: {names}.")
    names = ", ".join(dict.fromkeys(shown(path.stem) for path in known))
    raise MapError(Path(name_or_file), [Fault(message.format(names=names))])


def open_garden(name_or_file: str, folders: Sequence[Path]) -> GardenMap:
    """Raises `MapError`, whatever is wrong."""
    entry = Entry.read(find_garden(name_or_file, folders))
    if entry.map is None:
        assert entry.error is not None
        raise entry.error
    return entry.map
