"""Reads the bytes of an image file with Pillow, which is imported only when a map has images of its own."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import numpy as np
import pygame

from game.gardens.limits import MAX_IMAGE_SIDE

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error)
_BAND = 256
"""Rows converted at a time, so that a large image is never held in several forms at once."""


class OversizedError(Exception):
    """An image is past the limit, by its header."""


def size_of(data: bytes) -> tuple[int, int] | None:
    """From the header alone. None if it is damaged or in another format. Raises `OversizedError`."""
    with suppress(*_DAMAGE), _opened(data) as image:
        return image.size
    return None


def surface_of(data: bytes) -> pygame.Surface | None:
    """With an alpha channel, and without the need for a display. None if it cannot be read."""
    with suppress(OversizedError, *_DAMAGE), _opened(data) as image:
        surface = pygame.Surface(image.size, pygame.SRCALPHA)
        for top in range(0, image.height, _BAND):
            band = _in_rgba(image.crop((0, top, image.width, min(top + _BAND, image.height))))
            surface.blit(pygame.image.frombuffer(band.tobytes(), band.size, "RGBA"), (0, top))
        return surface
    return None


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image

    # Pillow fills a canvas while it opens some animations, and holds that to this limit.
    Image.MAX_IMAGE_PIXELS = MAX_IMAGE_SIDE**2
    with warnings.catch_warnings(action="ignore"):
        warnings.simplefilter("error", Image.DecompressionBombWarning)
        try:
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                if max(image.size) > MAX_IMAGE_SIDE:
                    raise OversizedError
                yield image
        except (Image.DecompressionBombWarning, Image.DecompressionBombError) as error:
            raise OversizedError from error


def _in_rgba(image: "Image") -> "Image":
    from PIL import Image

    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    # Pillow would clip 16-bit greys to white instead of scaling them.
    greys = np.asarray(image)
    alpha = np.where(greys == image.info.get("transparency", -1), 0, 255)
    return Image.fromarray(np.dstack([*[greys >> 8] * 3, alpha]).astype(np.uint8))
