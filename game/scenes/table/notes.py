"""What the things on a table say about themselves when they are pointed at."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.points import Point
from game.rules.protocol import Card
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, NIGHT
from game.ui.text import SMALL

if TYPE_CHECKING:
    from game.scenes.app import App, Screen

_WIDEST = 300


class Note(NamedTuple):
    rect: FRect
    words: str = ""
    card: Card | None = None
    """The card that lies there, to be enlarged."""
    opens: Callable[[App], Screen] | None = None
    """What a click or a press on it shows."""


class Notes:
    def __init__(self) -> None:
        self._sources: dict[Hashable, Callable[[], Iterable[Note]]] = {}

    def __iter__(self) -> Iterator[Note]:
        return (note for source in self._sources.values() for note in source())

    def keep(self, owner: Hashable, source: Callable[[], Iterable[Note]]) -> None:
        """A source is asked only when somebody wants to know, and serves until its owner gives another."""
        self._sources[owner] = source

    def at(self, point: Point) -> Note | None:
        """The smallest, where one lies within another."""
        under = [note for note in self if note.rect.collidepoint(point)]
        return min(under, key=lambda note: note.rect.w * note.rect.h, default=None)


def draw_tip(canvas: Canvas, note: Note) -> None:
    """Beneath what it explains, or above where there is no room."""
    if not note.words:
        return
    width = min(_WIDEST * canvas.text_scale, canvas.text_width(note.words, SMALL) + 4)
    tip = box_at(note.rect.center, width + 24, canvas.text_height(note.words, SMALL, width) + 16)
    tip.top = note.rect.bottom + 10
    if tip.bottom > canvas.rect.bottom - 8:
        tip.bottom = note.rect.top - 10
    tip.clamp_ip(canvas.rect.inflate(-16, -16))
    canvas.box(tip.inflate(4, 4), NIGHT, 12)
    canvas.box(tip, CREAM, 10)
    canvas.text(note.words, tip.inflate(-23, -12), SMALL, INK, CENTRE)
