"""Finds and measures a map's images. They are unpacked only once the garden is known to be playable."""

import base64
import re
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import Files
from game.gardens.image_files import OversizedError, size_of
from game.gardens.limits import MAX_IMAGE_SIDE
from game.gardens.plan import Image, Rgba
from game.gardens.text import shown
from game.gardens.tiled.elements import whole
from game.i18n import _


class Images:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._opened: dict[tuple[Path | Element, Rgba | None], Image] = {}

    def open(self, element: Element, referrer: Path) -> Image:
        source, transparent = element.get("source"), colour(element.get("trans", ""))
        path = self._files.locate(source, referrer) if source else referrer
        key = path if source else element, transparent
        if key not in self._opened:
            data = self._read(path) if source else _embedded(element)
            size, readable = _measured(data, element, path)
            self._opened[key] = Image(path, size, transparent, data if readable else b"", embedded=not source)
        return self._opened[key]

    def _read(self, path: Path) -> bytes:
        with suppress(UnreadableError):
            return self._files.read(path)
        return b""


def _embedded(element: Element) -> bytes:
    with suppress(ValueError):
        return base64.b64decode(element.findtext("data", ""))
    return b""


def _measured(data: bytes, element: Element, path: Path) -> tuple[tuple[int, int], bool]:
    """The size, and whether it could be read from the image itself rather than taken at the map's word."""
    declared = whole(element, "width", least=-1), whole(element, "height", least=-1)
    if max(declared) <= MAX_IMAGE_SIDE:
        with suppress(OversizedError):
            size = size_of(data)
            return size or declared, size is not None
    message = (
        _("The image {file} is larger than the limit of {limit} × {limit} pixels. Make it smaller.")
        if element.get("source")
        else _("An image stored in {file} is larger than the limit of {limit} × {limit} pixels. Make it smaller.")
    )
    raise LimitError(message.format(file=shown(path.name), limit=MAX_IMAGE_SIDE))


def colour(text: str) -> Rgba | None:
    """From Tiled's #RRGGBB or #AARRGGBB."""
    match = re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text)
    if not match:
        return None
    red, green, blue, alpha = bytes.fromhex(match[2] + (match[1] or "ff"))
    return red, green, blue, alpha
