"""A line of any script, with each letter from the first font that has it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.fonts import FileFont, FontFace, NotoFont, file_font, own_file, own_font_has, system_font
from game.ui.letters import letters, runs_leftwards
from game.ui.palette import Rgb
from game.ui.shapes import clear_surface

STAND_IN = "\N{REPLACEMENT CHARACTER}"


class _Run(NamedTuple):
    font: FileFont | NotoFont
    text: str
    leftwards: bool = False


class Typeface:
    def __init__(self, face: FontFace, size: int) -> None:
        self._face, self._size = face, size
        self._own = file_font(own_file(face), size)
        self._noto: NotoFont | None = None
        self.height = self._own.height

    def width(self, text: str) -> int:
        return sum(run.font.width(run.text) for run in self._runs(text))

    def render(self, text: str, colour: Rgb) -> Surface:
        """The line lies in the middle of the surface, which is higher than `height` where another font is."""
        runs = [run for run in self._runs(text) if run.font.width(run.text)]
        if len(runs) == 1 and runs[0].font is self._own:
            return self._own.render(runs[0].text, colour)
        pieces = [run.font.render(run.text, colour) for run in runs]
        margin, x = self._size // 4, 0
        line = clear_surface((max(1, sum(piece.width for piece in pieces)), self.height + 2 * margin), colour)
        for run, piece in zip(runs, pieces, strict=True):
            line.blit(piece, (x, margin + self._own.ascent - run.font.ascent), special_flags=pygame.BLEND_ALPHA_SDL2)
            x += piece.width
        return line

    def _runs(self, text: str) -> list[_Run]:
        """From left to right."""
        text = text.replace("\N{NO-BREAK SPACE}", " ")  # A font may lack it, and borrowing is slow.
        if text.isascii() and text.isprintable():
            return [_Run(self._own, text)]
        runs: list[_Run] = []
        for leftwards, stretch in groupby(self._letter_runs(text), lambda run: run.leftwards):
            joined = [
                _Run(font, "".join(run.text for run in same)) for font, same in groupby(stretch, lambda r: r.font)
            ]
            runs += reversed(joined) if leftwards else joined
        return runs

    def _letter_runs(self, text: str) -> Iterator[_Run]:
        words = [self._word(letters(word)) for word in text.split(" ")]
        yield from words[0]
        for before, word in pairwise(words):
            yield _Run(self._own, " ", bool(before and word) and before[-1].leftwards and word[0].leftwards)
            yield from word

    def _word(self, spelt: list[str]) -> list[_Run]:
        """A word keeps to one font where it can, since a single borrowed letter stands out."""
        word = "".join(spelt)
        if all(own_font_has(self._face, char) for char in word):
            return [_Run(self._own, word)] if word else []
        noto = self._noto = self._noto or NotoFont(self._face, self._size)
        runs = {letter: self._borrow(letter, noto) for letter in set(spelt)}
        return [runs[letter] for letter in spelt]

    def _borrow(self, letter: str, noto: NotoFont) -> _Run:
        # Noto Sans holds Devanagari too, but FreeType alone would leave it unjoined.
        needs_joining = "\u0900" <= letter[0] <= "\u097f"
        font = system_font(letter, self._face, self._size) if needs_joining or not noto.has(letter[0]) else None
        if font:
            return _Run(font, letter, runs_leftwards(letter))
        return _Run(noto, "".join(filter(noto.has, letter)) if noto.has(letter[0]) else STAND_IN)


@lru_cache(maxsize=64)
def typeface(face: FontFace, size: int) -> Typeface:
    return Typeface(face, max(1, size))
