"""Finds and measures a map's images. They are unpacked only once the garden is known to be playable."""

import re
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import Files
from game.gardens.limits import MAX_IMAGE_SIDE
from game.gardens.plan import Colour, Image
from game.gardens.text import shown
from game.gardens.tiled.elements import whole
from game.gardens.tiled.image_sizes import image_size
from game.i18n import _


class Images:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._opened: dict[tuple[Path, Colour | None], Image] = {}

    def open(self, element: Element, referrer: Path) -> Image:
        path = self._files.locate(element.get("source", ""), referrer)
        transparent = colour(element.get("trans", ""))
        if (path, transparent) not in self._opened:
            self._opened[path, transparent] = self._read(path, element, transparent)
        return self._opened[path, transparent]

    def _read(self, path: Path, element: Element, transparent: Colour | None) -> Image:
        data = b""
        with suppress(UnreadableError):
            data = self._files.read(path)
        declared = whole(element, "width", least=-1), whole(element, "height", least=-1)
        measured = image_size(data)
        if max(*declared, *(measured or ())) > MAX_IMAGE_SIDE:
            message = _("The image {file} is larger than the limit of {limit} × {limit} pixels. Make it smaller.")
            raise LimitError(message.format(file=shown(path.name), limit=MAX_IMAGE_SIDE))
        return Image(path, measured or declared, transparent, data if measured else b"")


def colour(text: str) -> Colour | None:
    """From Tiled's #RRGGBB or #AARRGGBB."""
    match = re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text)
    if not match:
        return None
    red, green, blue, alpha = bytes.fromhex(match[2] + (match[1] or "ff"))
    return red, green, blue, alpha
