"""Parts of the screen that seldom change, kept as they were last drawn."""

from collections.abc import Callable, Hashable

from pygame import FRect, Surface

from game.ui.canvas import Canvas


class Plates:
    def __init__(self) -> None:
        self._kept: dict[tuple[int, ...], tuple[Hashable, Surface]] = {}

    def draw(self, canvas: Canvas, rect: FRect, content: Hashable, paint: Callable[[], None]) -> None:
        """`content` is all that `paint` depends on. It paints within `rect`, on a ground that hides what is beneath."""
        area = canvas.pixels(rect).clip(canvas.surface.get_rect())
        kept = self._kept.get(tuple(area))
        if kept and kept[0] == content:
            canvas.surface.blit(kept[1], area)
        else:
            paint()
            plate = canvas.surface.subsurface(area).copy()
            plate.set_alpha(None)  # On macOS the window's pixels have an alpha, which means nothing.
            self._kept[tuple(area)] = content, plate

    def clear(self) -> None:
        self._kept.clear()
