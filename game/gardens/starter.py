"""Writes the starter garden, with the tileset beside it."""

from html import escape
from pathlib import Path

from game.gardens.faults import Fault, MapError
from game.gardens.text import shown, shown_path
from game.i18n import _
from game.resources import ASSETS, MAPS

_STARTER = ASSETS / "starter.tmx"
_STARTER_TITLE = '"My garden"'
_TILESET_FILES = ("croquet-clover.tsx", "croquet-clover.png")


def write_starter(path: Path) -> Path:
    """Returns where the map went: `.tmx` is added to a bare name. Overwrites nothing, and raises `MapError`."""
    if path.suffix.lower() in (".tmj", ".json", ".tsx", ".tsj", ".png") or path.name in ("", ".."):
        raise _refusal(path, _("The starter garden is a .tmx file. Choose a name such as my-garden.tmx."))
    if path.suffix.lower() != ".tmx":
        path = path.with_name(f"{path.name}.tmx")
    try:
        _write_all(path)
    except OSError as error:
        message = _("The map could not be written ({reason}). Choose another place.")
        raise _refusal(path, message.format(reason=error.strerror)) from error
    return path


def _write_all(path: Path) -> None:
    tileset = {path.with_name(name): (MAPS / name).read_bytes() for name in _TILESET_FILES}
    wanted = {target: data for target, data in tileset.items() if not _holds(target, data)}
    wanted[path] = _starter(shown(path.stem))
    if taken := [target for target in wanted if target.exists() or target.is_symlink()]:
        message = _("The file {file} already exists, and is left as it is. Choose another name or folder.")
        raise _refusal(path, message.format(file=shown_path(taken[-1].name)))
    path.parent.mkdir(parents=True, exist_ok=True)
    for target, data in wanted.items():
        with target.open("xb") as file:
            file.write(data)


def _holds(path: Path, data: bytes) -> bool:
    """Line ends aside, which version control may have changed."""
    return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == data.replace(b"\r\n", b"\n")


def _starter(title: str) -> bytes:
    return _STARTER.read_text(encoding="utf-8").replace(_STARTER_TITLE, f'"{escape(title)}"', 1).encode()


def _refusal(path: Path, message: str) -> MapError:
    return MapError(path, [Fault(message)])
