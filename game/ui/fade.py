"""The change from one scene to the next, which is painted aside meanwhile and blended over the last frame."""

from pygame import Surface

from game.ui.clock import Clock, Glide
from game.ui.shapes import opaque_surface

_SECONDS = 0.22
_UNSEEN = 0.02
_FINE = 1000
"""Rows of pixels."""


class Fade:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._glide = Glide(clock, 0)
        self._aside: Surface | None = None
        self._rows = 0
        self._left: tuple[float, ...] = ()
        """How much of the old picture still shows, in the rows that were last blended and in the others."""

    @property
    def is_on(self) -> bool:
        return bool(self._left)

    def begin(self) -> None:
        self._left, self._glide = (1, 1), Glide(self._clock, 1)
        self._glide.to(0, seconds=_SECONDS)

    def stop(self) -> None:
        self._left = ()

    def prepare(self, size: tuple[int, int]) -> bool:
        """Whether it was ready for a window of this size."""
        return self._aside is self.aside(size)

    def aside(self, size: tuple[int, int]) -> Surface:
        """It is used again and again, since new memory of a window's size costs a whole frame."""
        if self._aside is None or self._aside.size != size:
            self._aside = opaque_surface(size)
        return self._aside

    def blend_onto(self, surface: Surface) -> None:
        """A fine screen gets its even and its odd rows in turn, which halves the work and cannot be seen."""
        left, aside = self._glide.values[0], self.aside(surface.size)
        surface.set_alpha(None)  # On macOS the window's pixels have an alpha, which means nothing.
        if left < _UNSEEN:
            aside.set_alpha(None)
            surface.blit(aside)
            self.stop()
            return
        if left >= self._left[0]:
            return
        self._rows, self._left = 1 - self._rows, self._left[::-1]
        aside.set_alpha(round(254 * (1 - left / self._left[0])))  # At 255 SDL takes a path twenty times as slow.
        if surface.height > _FINE:
            rows = [(0, y, surface.width, 1) for y in range(self._rows, surface.height, 2)]
            surface.blits([(aside, row, row) for row in rows], False)
            self._left = left, self._left[1]
        else:
            surface.blit(aside)
            self._left = left, left
