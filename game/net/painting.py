"""Paints the page's pictures. It runs in a process of its own, with no window."""

import io
from typing import Any

import msgspec
import pygame
from PIL import Image
from pygame import Surface

from game.art import portraits, tokens
from game.art.clover.faces import DECK as CLOVER_DECK
from game.art.croquet.backdrop import Backdrop, paint_hoops, paint_pegs
from game.art.croquet.faces import DECK as CROQUET_DECK
from game.art.croquet.grounds import Grounds
from game.i18n import speak
from game.rules.croquet.garden_data import GardenData
from game.rules.protocol import Card

_DECKS = {"croquet": CROQUET_DECK, "clover": CLOVER_DECK}
_CARD, _PORTRAIT, _BALL = 280, 160, 96
_FIELD, _GARDEN = 56, 2304
"""Pixels: of a field, unless the garden's longer side would get more than the second."""

pygame.font.init()


def card(game: str, name: Card, language: str, as_printed: bool, quarters: int) -> Surface:
    speak(language, as_printed)
    return _DECKS[game].face(name, _CARD, quarters)


def ball(colour: str) -> Surface:
    return tokens.ball_sprite(colour, _BALL)


def portrait(name: str) -> Surface:
    return portraits.portrait(name, _PORTRAIT)


def garden(data: dict[str, Any]) -> Surface:
    ground = msgspec.convert(data, GardenData, strict=False).garden()
    scale = min(_FIELD, _GARDEN // max(ground.size))
    surface = Surface((ground.size[0] * scale, ground.size[1] * scale), 0, 32)
    Backdrop(Grounds.of_record(ground, data)).paint(surface, (0, 0), scale)
    paint_pegs(surface, (0, 0), scale, ground)
    paint_hoops(surface, (0, 0), scale, ground)
    return surface


def as_webp(surface: Surface) -> bytes:
    mode = "RGBA" if surface.get_flags() & pygame.SRCALPHA else "RGB"
    pixels = pygame.image.tobytes(surface, "RGBA" if mode == "RGBA" else "RGB")
    file = io.BytesIO()
    Image.frombytes(mode, surface.size, pixels).save(file, "WEBP", quality=82, method=2)
    return file.getvalue()
