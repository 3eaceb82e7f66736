"""Text that wraps and shrinks to fit its box."""

from enum import Enum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from pygame import Font, Surface

from game.ui.cache import cached
from game.ui.palette import Colour
from game.ui.shapes import clear_surface

_LINE = 1.2
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"


class Face(Enum):
    TEXT = ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf")
    BOLD = ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf")
    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")


class Style(NamedTuple):
    face: Face
    size: float
    least: float
    """It shrinks to this size before it is cut short."""


HERO = Style(Face.DISPLAY, 64, 40)
TITLE = Style(Face.DISPLAY, 34, 22)
HEADING = Style(Face.DISPLAY, 23, 16)
LABEL = Style(Face.DISPLAY, 19, 14)
LEAD = Style(Face.BOLD, 19, 15)
BODY = Style(Face.TEXT, 18, 15)
SMALL = Style(Face.TEXT, 16, 14)
TAG = Style(Face.BOLD, 15, 13)


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    fits: bool

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * _LINE)


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> Font:
    package, name = face.value
    return Font(str(files(package) / "files" / name), max(1, size))


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, size: int, least: int, width: int, height: int) -> Block:
    """The text at the largest size at which it fits. All measures are pixels."""
    least = max(1, min(least, size))
    for trial in range(max(size, least), least - 1, -1):
        typeface = font(face, trial)
        lines = _wrap(text, typeface, width)
        room = max(1, int(height / (trial * _LINE) + 0.15))
        if len(lines) <= room and trial <= height and all(typeface.size(line)[0] <= width for line in lines):
            return Block(tuple(lines), trial, True)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Block(tuple(_shorten(line, typeface, width) for line in kept), least, False)


@cached
def render(block: Block, face: Face, colour: Colour, align: float) -> Surface:
    """`align` is 0 for left, 0.5 for centre and 1 for right."""
    typeface = font(face, block.size)
    lines = [typeface.render(line, True, colour) for line in block.lines]
    pitch = block.size * _LINE
    spare = (typeface.get_height() - pitch) / 2
    surface = clear_surface((max(line.width for line in lines), block.height + 2 * _overhang(block)), colour)
    for index, line in enumerate(lines):
        surface.blit(line, ((surface.width - line.width) * align, _overhang(block) + index * pitch - spare))
    return surface


def _overhang(block: Block) -> int:
    """Room above and below for the ring of Å and the tail of g."""
    return block.size // 6


def _wrap(text: str, typeface: Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = (part for word in paragraph.split(" ") for part in _hyphenated(word, typeface, width))
        lines.append(first)
        for word in words:
            if typeface.size(f"{lines[-1]} {word}")[0] <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _hyphenated(word: str, typeface: Font, width: int) -> list[str]:
    """A word that is too long for a line is broken at its soft hyphens."""
    whole = word.replace(_SOFT_HYPHEN, "")
    return [whole] if whole == word or typeface.size(whole)[0] <= width else word.replace(_SOFT_HYPHEN, "- ").split()


def _shorten(line: str, typeface: Font, width: int) -> str:
    if typeface.size(line)[0] <= width:
        return line
    line = line[:width]
    while line and typeface.size(f"{line}…")[0] > width:
        line = line[:-1]
    return f"{line}…"
