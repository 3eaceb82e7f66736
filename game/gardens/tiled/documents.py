"""Opens maps, tilesets and templates, in whichever form they were saved."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.gardens.faults import UnreadableError
from game.gardens.files import Files
from game.gardens.text import decoded, shown
from game.gardens.tiled.json_form import parse_json
from game.gardens.tiled.xml_form import parse_xml
from game.i18n import N_, _

_WRONG_KIND = {
    "map": N_("The file {file} is not a map. Choose a map saved by Tiled (.tmx or .tmj), not a tileset or an image."),
    "tileset": N_("The file {file} is not a tileset. Choose the right file in Tiled."),
    "template": N_("The file {file} is not a template. Choose the right file in Tiled."),
}


class Documents:
    """Parses each file once, however many objects refer to it."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._roots: dict[Path, Element | str] = {}

    def open(self, path: Path, kind: str) -> Element:
        if path not in self._roots:
            try:
                self._roots[path] = parse(decoded(self.files.read(path)), path.name)
            except UnreadableError as error:
                self._roots[path] = str(error)
        root = self._roots[path]
        if isinstance(root, str):
            raise UnreadableError(root)
        if root.tag != kind:
            raise UnreadableError(_(_WRONG_KIND[kind]).format(file=shown(path.name)))
        return root


def parse(text: str, file: str) -> Element:
    """Goes by the content, since a file's suffix is whatever its owner typed."""
    if not text:
        raise UnreadableError(_("The file {file} is empty. Save it again from Tiled.").format(file=shown(file)))
    if text.startswith("<"):
        return parse_xml(text, file)
    return parse_json(text, file) if text.startswith("{") else Element("unknown")
