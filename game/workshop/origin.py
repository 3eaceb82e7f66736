"""The file that a draft came from, and whether the draft may take its place."""

import hashlib
import os
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import contents
from game.gardens.text import shown
from game.i18n import N_, _
from game.resources import ASSETS, MAPS
from game.workshop.draft import Draft


class Loss(StrEnum):
    """What a map may hold and a draft cannot. The player hears of them in this order."""

    UNREADABLE = auto()
    ART = auto()
    LAYERS = auto()
    GROUPS = auto()
    SHAPES = auto()
    OBJECTS = auto()
    TEMPLATES = auto()
    PROPERTIES = auto()
    TILES = auto()
    NUMBERS = auto()
    PLACES = auto()
    NAMES = auto()
    TEXTS = auto()
    COMMENTS = auto()
    SETTINGS = auto()
    JSON = auto()
    PACK = auto()


_WORDS = {
    Loss.UNREADABLE: N_("parts that cannot be read"),
    Loss.ART: N_("its own art or tilesets"),
    Loss.LAYERS: N_("other layers"),
    Loss.GROUPS: N_("groups of layers"),
    Loss.SHAPES: N_("terrain drawn as shapes"),
    Loss.OBJECTS: N_("other objects or notes"),
    Loss.TEMPLATES: N_("templates"),
    Loss.PROPERTIES: N_("other properties"),
    Loss.TILES: N_("flipped, stacked or stray tiles"),
    Loss.NUMBERS: N_("faulty hoop numbers or spare pegs"),
    Loss.PLACES: N_("the exact form or place of pieces"),
    Loss.NAMES: N_("names of pieces"),
    Loss.TEXTS: N_("long texts or line breaks"),
    Loss.COMMENTS: N_("comments"),
    Loss.SETTINGS: N_("settings made in Tiled"),
    Loss.JSON: N_("its JSON form"),
    Loss.PACK: N_("its form as a pack"),
}


@dataclass(frozen=True)
class Origin:
    path: Path
    digest: str
    """Of the file as it was when it was opened or saved."""
    losses: tuple[Loss, ...] = ()


class Opened(NamedTuple):
    draft: Draft
    origin: Origin | None


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def why_copy(origin: Origin | None) -> str:
    """Why saving would leave that file alone, as things are on disk now. Empty if it would not."""
    if origin is None:
        return ""
    if _is_built_in(origin.path):
        message = _("{file} is one of the game’s own gardens, so yours is saved as a copy.")
    elif origin.losses:
        message = _("{file} holds what the workshop cannot keep: {things}. So yours is saved as a copy.")
    elif _has_changed(origin):
        message = _("{file} has been changed or moved since it was opened, so yours is saved as a copy.")
    elif not all(os.access(path, os.W_OK) for path in (origin.path, origin.path.resolve().parent)):
        message = _("{file} may not be changed, so yours is saved as a copy.")
    else:
        return ""
    return message.format(file=shown(origin.path.name), things=", ".join(_(_WORDS[loss]) for loss in origin.losses))


def _is_built_in(path: Path) -> bool:
    return Path(os.path.realpath(path)).parent in (MAPS.resolve(), ASSETS.resolve())


def _has_changed(origin: Origin) -> bool:
    try:
        return digest_of(contents(origin.path)) != origin.digest
    except (UnreadableError, LimitError):
        return True
