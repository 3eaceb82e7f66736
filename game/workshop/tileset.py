"""The game's own tileset, beside a map or inside it."""

from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import Files
from game.gardens.tiled.documents import Documents
from game.gardens.tiled.tilesets import OWN_TILESET

_HOW_IT_WAS_SAVED = ("version", "tiledversion", "firstgid", "image", "imagewidth", "imageheight")
_USUAL = {("margin", "0"), ("spacing", "0"), ("type", "tileset")}


def own_tileset() -> Element:
    return Documents(Files()).open(OWN_TILESET, "tileset")


def is_own(tileset: Element) -> bool:
    """Whether it says just what the game's does, whichever version of Tiled saved it."""
    return _gist(tileset) == _gist(own_tileset())


def lies_in(folder: Path) -> bool:
    """One that its owner has edited would give a draft's tiles other meanings."""
    try:
        return is_own(Documents(Files()).open(folder / OWN_TILESET.name, "tileset"))
    except (UnreadableError, LimitError):
        return False


def _gist(tileset: Element) -> list[tuple[str, dict[str, str]]]:
    return [(element.tag, said) for element in tileset.iter() if (said := _attributes(element))]


def _attributes(element: Element) -> dict[str, str]:
    said = {"type" if name == "class" else name: value for name, value in element.items()}
    if "source" in said:
        said["source"] = PureWindowsPath(said["source"]).name
    return {
        name: value
        for name, value in said.items()
        if value and name not in _HOW_IT_WAS_SAVED and (name, value) not in _USUAL
    }
