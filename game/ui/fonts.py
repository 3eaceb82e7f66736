"""One font file at one size: the game's own, Noto Sans, or one of the system's."""

import logging
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from unicodedata import combining

import pygame
from pygame import Font, Surface, freetype

from game.ui import system_fonts
from game.ui.letters import runs_leftwards, script_of
from game.ui.palette import WHITE, Rgb
from game.ui.shapes import clear_surface

_PROBE_SIZE = 16
_IN_NO_FONT = "\U0010fffd"
_JOINING_SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr", "GURMUKHI": "Guru",
    "HEBREW": "Hebr", "KANNADA": "Knda", "KHMER": "Khmr", "LAO": "Laoo", "MALAYALAM": "Mlym", "MONGOLIAN": "Mong",
    "MYANMAR": "Mymr", "NKO": "Nkoo", "ORIYA": "Orya", "SINHALA": "Sinh", "SYRIAC": "Syrc", "TAMIL": "Taml",
    "TELUGU": "Telu", "THAANA": "Thaa", "THAI": "Thai", "TIBETAN": "Tibt",
}  # fmt: skip
"""SDL joins and reorders letters only when it is told their script, by its ISO 15924 code."""


class FontFace(Enum):
    TEXT = ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf")
    BOLD = ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf")
    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")


_NOTO = ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf")
_NOTO_REGULAR, _NOTO_BOLD = 4 << 16, 7 << 16
"""How FreeType picks among a variable font's named styles."""


class FileFont:
    def __init__(self, path: Path, size: int, script: str = "", leftwards: bool = False) -> None:
        self._font = Font(path, size)
        # Colour emoji come in one size, whichever is asked for.
        is_fixed = self._font.get_height() > 3 * size + 3
        self._zoom = 1.15 * size / self._font.get_height() if is_fixed else 1
        self.ascent, self.height = round(self._font.get_ascent() * self._zoom), self._font.get_height()
        if script:
            self._font.set_script(script)
        if leftwards:
            self._font.set_direction(pygame.DIRECTION_RTL)

    def width(self, text: str) -> int:
        return round(self._font.size(text)[0] * self._zoom)

    def render(self, text: str, colour: Rgb) -> Surface:
        drawn = self._font.render(text, True, colour)
        return drawn if self._zoom == 1 else pygame.transform.smoothscale_by(drawn, self._zoom)


class NotoFont:
    """Drawn by FreeType itself, since SDL cannot choose a weight in a variable font."""

    def __init__(self, face: FontFace, size: int) -> None:
        self._font, self._size = (
            _outlines(_packaged(*_NOTO), _NOTO_REGULAR if face is FontFace.TEXT else _NOTO_BOLD),
            size,
        )
        self.ascent = self._font.get_sized_ascender(size)
        self.height = self._font.get_sized_height(size)

    def has(self, char: str) -> bool:
        return any(self._font.get_metrics(char, self._size))

    def width(self, text: str) -> int:
        advance = sum(metrics[4] for metrics in self._font.get_metrics(text, self._size) if metrics)
        return max(round(advance), self._font.get_rect(text, size=self._size).right)

    def render(self, text: str, colour: Rgb) -> Surface:
        surface = clear_surface((self.width(text), self.height), colour)
        self._font.render_to(surface, (0, self.ascent), text, colour, size=self._size)
        return surface


def own_file(face: FontFace) -> Path:
    return _packaged(*face.value)


def packaged_files() -> list[Path]:
    return [*map(own_file, FontFace), _packaged(*_NOTO)]


@lru_cache(maxsize=96)
def file_font(path: Path, size: int, script: str = "", leftwards: bool = False) -> FileFont:
    return FileFont(path, size, script, leftwards)


def system_font(letter: str, face: FontFace, size: int) -> FileFont | None:
    if (path := _system_file(letter[0], face is not FontFace.TEXT)) is None:
        return None
    return file_font(path, size, _JOINING_SCRIPTS.get(script_of(letter), ""), runs_leftwards(letter))


@lru_cache(maxsize=4096)
def own_font_has(face: FontFace, char: str) -> bool:
    """Marks are left to Noto Sans, which places them better."""
    return char.isascii() or (not combining(char) and any(_outlines(own_file(face)).get_metrics(char, _PROBE_SIZE)))


@lru_cache(maxsize=4096)
def _system_file(char: str, bold: bool) -> Path | None:
    return next((path for path in _candidates(script_of(char), bold) if _has(path, char)), None)


_candidates = lru_cache(maxsize=256)(system_fonts.candidates)


def _has(path: Path, char: str) -> bool:
    """By what the font draws for it and for a letter that it lacks, which also works for fonts of pictures."""
    probe = _probe(path)
    return probe is not None and _picture(probe[0], char) not in (probe[1], b"")


@lru_cache(maxsize=48)
def _probe(path: Path) -> tuple[Font, bytes] | None:
    try:
        font = Font(path, _PROBE_SIZE)
        return font, _picture(font, _IN_NO_FONT)
    except (OSError, ValueError, pygame.error):
        logging.getLogger(__name__).debug("Could not open the font %s", path, exc_info=True)
        return None


def _picture(font: Font, char: str) -> bytes:
    try:
        drawn = font.render(char, True, WHITE)
    except pygame.error:
        return b""
    return pygame.image.tobytes(drawn, "RGBA") if drawn.get_bounding_rect() else b""


@cache
def _outlines(path: Path, style: int = 0) -> freetype.Font:
    freetype.init()
    font = freetype.Font(path, font_index=style)
    font.origin = True
    return font


@cache
def _packaged(package: str, name: str) -> Path:
    return Path(str(files(package) / "files" / name))
