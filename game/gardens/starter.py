"""Writes the starter garden, with the tileset beside it."""

import os
from collections.abc import Callable
from html import escape
from pathlib import Path

from game.gardens.faults import refusal
from game.gardens.files import check_is_new, create_file, names_a_folder
from game.gardens.text import shown, shown_path
from game.i18n import _
from game.resources import ASSETS, MAPS

STARTER = ASSETS / "starter.tmx"
_STARTER_TITLE = '"My garden"'
_TILESET_FILES = ("croquet-clover.tsx", "croquet-clover.png")


def write_starter(where: Path | str) -> Path:
    return write_map(where, lambda path: _starter(shown(path.stem)))


def write_map(where: Path | str, map_for: Callable[[Path], bytes]) -> Path:
    """Returns where the map went: `.tmx` is added to a bare name. Overwrites nothing, and raises `MapError`."""
    path = Path(where)
    if names_a_folder(where):
        message = _("This is a folder. Name the map too, such as {file}.")
        raise refusal(path, message.format(file=shown_path(path / "my-garden.tmx")))
    if path.suffix.lower() in (".tmj", ".json", ".tsx", ".tsj", ".png") or path.name in ("", ".."):
        raise refusal(path, _("The starter garden is a .tmx file. Choose a name such as my-garden.tmx."))
    if path.suffix.lower() != ".tmx":
        path = path.with_name(f"{path.name}.tmx")
    check_is_new(path)
    try:
        put_tileset_in(path.parent)
        create_file(path, map_for(path))
    except OSError as error:
        message = _("The map could not be written ({reason}). Choose another place.")
        raise refusal(path, message.format(reason=error.strerror)) from error
    return path


def put_tileset_in(folder: Path) -> None:
    """A tileset that is there already is the maker's, edited or not, and the new map shares it."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in _TILESET_FILES:
        if not os.path.lexists(folder / name):
            create_file(folder / name, (MAPS / name).read_bytes())


def _starter(title: str) -> bytes:
    return STARTER.read_text(encoding="utf-8").replace(_STARTER_TITLE, f'"{escape(title)}"', 1).encode()
