"""Text that wraps and shrinks to fit its box."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pygame import Surface

from game.ui.cache import cached
from game.ui.fonts import FontFace
from game.ui.letters import letters
from game.ui.palette import Rgb
from game.ui.shapes import clear_surface
from game.ui.typeface import Typeface, typeface

LONGEST_TEXT = 4000
"""Characters. No box holds more, so the rest is never measured."""

_LINE = 1.2
_LEEWAY = 1.04
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_NARROWEST_LETTER = 0.2
"""As a share of the size."""


class Style(NamedTuple):
    face: FontFace
    size: float
    least: float
    """It shrinks to this size before it is cut short."""


HERO = Style(FontFace.DISPLAY, 64, 40)
TITLE = Style(FontFace.DISPLAY, 34, 22)
HEADING = Style(FontFace.DISPLAY, 23, 16)
LABEL = Style(FontFace.DISPLAY, 19, 14)
LEAD = Style(FontFace.BOLD, 19, 15)
BODY = Style(FontFace.TEXT, 18, 15)
SMALL = Style(FontFace.TEXT, 16, 14)
TAG = Style(FontFace.BOLD, 15, 13)


class TextBlock(NamedTuple):
    lines: tuple[str, ...]
    size: int
    fits: bool

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * _LINE)


@lru_cache(maxsize=1024)
def fit(text: str, face: FontFace, size: int, least: int, width: int, height: int) -> TextBlock:
    """The text at the largest size at which it fits. All measures are pixels."""
    least = max(1, min(least, size))
    longest_word = 16 + round(width / (least * _NARROWEST_LETTER))
    is_hopeless = any(len(letters(word)) > longest_word for word in text.split() if len(word) > longest_word)
    for trial in () if is_hopeless else range(max(size, least), least - 1, -1):
        room = _room(height, trial)
        # Opening a font in one more size is slow, so the largest rules out those that are far too big.
        if least < trial < size and not _lines(text, typeface(face, size), round(width * _LEEWAY * size / trial), room):
            continue
        if trial <= height and (lines := _lines(text, typeface(face, trial), width, room)):
            return TextBlock(lines, trial, True)
    return TextBlock(_cut_short(text, typeface(face, least), width, _room(height, least)), least, False)


@cached
def render(block: TextBlock, face: FontFace, colour: Rgb, align: float) -> Surface:
    """`align` is 0 for left, 0.5 for centre and 1 for right."""
    lines = [typeface(face, block.size).render(line, colour) for line in block.lines]
    pitch = block.size * _LINE
    surface = clear_surface((max(line.width for line in lines), block.height + 2 * _overhang(block)), colour)
    for index, line in enumerate(lines):
        top = _overhang(block) + index * pitch - (line.height - pitch) / 2
        surface.blit(line, ((surface.width - line.width) * align, top))
    return surface


def _lines(text: str, font: Typeface, width: int, room: int) -> tuple[str, ...]:
    """None at all if they do not fit."""
    lines = tuple(islice(_wrap(text, font, width), room + 1))
    return lines if len(lines) <= room and all(font.width(line) <= width for line in lines) else ()


def _overhang(block: TextBlock) -> int:
    """Room above and below for the marks of Ễ and the dots of ي."""
    return block.size // 4


def _room(height: int, size: int) -> int:
    return max(1, int(height / (size * _LINE) + 0.15))


def _wrap(text: str, font: Typeface, width: int) -> Iterator[str]:
    for paragraph in text.split("\n"):
        words = (part for word in paragraph.split(" ") for part in _hyphenated(word, font, width))
        line = next(words, "")
        for word in words:
            if font.width(f"{line} {word}") <= width:
                line += f" {word}"
            else:
                yield line
                line = word
        yield line


def _hyphenated(word: str, font: Typeface, width: int) -> list[str]:
    """A word that is too long for a line is broken at its soft hyphens."""
    whole = word.replace(_SOFT_HYPHEN, "")
    return [whole] if whole == word or font.width(whole) <= width else word.replace(_SOFT_HYPHEN, "- ").split()


def _cut_short(text: str, font: Typeface, width: int, room: int) -> tuple[str, ...]:
    """Words are broken anywhere, as scripts without spaces need, and the last line ends in dots if more follows."""
    broken = (part for line in _wrap(text, font, width) for part in _broken(line, font, width))
    lines = list(islice(broken, room + 1))
    if len(lines) > room:
        last = letters(" ".join(lines[room - 1 :]) if f" {lines[room]}" in text else "".join(lines[room - 1 :]))
        lines[room - 1 :] = ["".join(last[: _fitting(last, font, width, "…")]).rstrip() + "…"]
    return tuple(lines)


def _broken(line: str, font: Typeface, width: int) -> Iterator[str]:
    rest = letters(line)
    while (count := max(1, _fitting(rest, font, width))) < len(rest):
        yield "".join(rest[:count])
        rest = rest[count:]
    yield "".join(rest)


def _fitting(spelt: list[str], font: Typeface, width: int, ending: str = "") -> int:
    """How many of the letters a line has room for."""

    def width_of(count: int) -> int:
        return font.width("".join(spelt[:count]) + ending)

    bound = 16
    while bound < len(spelt) and width_of(bound) <= width:
        bound *= 2
    return bisect_right(range(1, min(bound, len(spelt)) + 1), width, key=width_of)
