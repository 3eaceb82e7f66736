"""The portraits of rivals and people. Each is an SVG with a place for a face, and each mood has its face."""

from pygame import Surface
from pygame.transform import smoothscale

from game.cast import FOLDER, Mood, cast
from game.ui import shapes
from game.ui.cache import cached

_PLACE_OF_THE_FACE = "<!-- face -->"
_SHARP = 128
"""Pixels. Smaller portraits are shrunk from this size, which is far quicker than drawing each."""


@cached
def portrait(name: str, side: int, mood: Mood = Mood.CALM) -> Surface:
    """Round, and `side` pixels across. An id that the cast does not have gets the first guest's."""
    if side < _SHARP:
        return smoothscale(portrait(name, _SHARP, mood), (max(1, side), max(1, side)))
    bust = _drawing("portraits", name if name in cast().portraits else cast().guests[0])
    return shapes.from_svg(bust.replace(_PLACE_OF_THE_FACE, _drawing("faces", mood)), (side, side), (100, 100))


def prepare_portrait(name: str, mood: Mood) -> None:
    portrait(name, _SHARP, mood)


def _drawing(folder: str, name: str) -> str:
    return shapes.svg_body(FOLDER / folder / f"{name}.svg")
