"""Parts of the screen that seldom change, kept as they were last sketched."""

from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.sketch import Mark, Sketch


class Plates:
    def __init__(self) -> None:
        self._kept: dict[tuple[float, ...], tuple[Hashable, Sequence[Mark]]] = {}

    def draw(self, canvas: Canvas, rect: FRect, content: Hashable, paint: Callable[[], None]) -> None:
        """`content` is all that `paint` depends on. `rect` tells the plate from the others."""
        sketch, kept = canvas.target, self._kept.get(tuple(rect))
        if not isinstance(sketch, Sketch):
            paint()
        elif kept and kept[0] == content:
            sketch.repeat(kept[1])
        elif (marks := sketch.record(paint)) is not None:
            self._kept[tuple(rect)] = content, marks

    def clear(self) -> None:
        self._kept.clear()
