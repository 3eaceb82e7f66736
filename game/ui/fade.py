"""The change from one scene to the next, which is painted aside meanwhile and blended over the last frame."""

from pygame import Surface

from game.ui.clock import Clock, Glide
from game.ui.shapes import opaque_surface

_SECONDS = 0.22


class Fade:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._glide = Glide(clock, 0)
        self._aside: Surface | None = None
        self._left = 0.0
        """How much of the old picture the window still shows."""

    @property
    def is_on(self) -> bool:
        return self._left > 0

    def begin(self) -> None:
        self._left, self._glide = 1, Glide(self._clock, 1)
        self._glide.to(0, seconds=_SECONDS)

    def stop(self) -> None:
        self._left = 0

    def aside(self, size: tuple[int, int]) -> Surface:
        """It is used again and again, since new memory of a window's size costs a whole frame."""
        if self._aside is None or self._aside.size != size:
            self._aside = opaque_surface(size)
        return self._aside

    def blend_onto(self, surface: Surface) -> None:
        left, aside = self._glide.values[0], self.aside(surface.size)
        if left < 0.01:  # No eye would see the rest.
            left = 0
        if alpha := round(254 * (1 - left / self._left)):
            surface.set_alpha(None)  # On macOS the window's pixels have an alpha, which means nothing.
            aside.set_alpha(alpha if left else None)  # At 255 SDL takes a path twenty times as slow.
            surface.blit(aside)
            self._left = left
