"""Shakes the picture of the garden, and closes in on it. With reduced motion it does neither."""

import math

import pygame
from pygame import FRect, Rect, Surface

from game.points import Point
from game.ui.canvas import Canvas
from game.ui.clock import Clock, Glide, part

_SHAKE_SECONDS = 0.32
_SMOOTH_PIXELS = 1_000_000
"""Beyond this, smoothing takes too long, and the pixels are too small to need it."""


class Lens:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.steady = False
        """For a garden that is only a backdrop."""
        self._zoom = Glide(clock, 1)
        self._focus: Point = (0, 0)
        self._shaken_at, self._strength = -math.inf, 0.0

    @property
    def zoom(self) -> float:
        return self._zoom.values[0]

    @property
    def offset(self) -> Point:
        age = self._clock.now - self._shaken_at
        if age >= _SHAKE_SECONDS:
            return 0, 0
        reach = self._strength * (1 - part(age, 0, _SHAKE_SECONDS)) ** 2
        return reach * math.cos(age * 95), reach * 0.7 * math.sin(age * 71 + 1)

    def shake(self, strength: float) -> None:
        """`strength` is in layout units."""
        if not (self._clock.calm or self.steady):
            self._shaken_at, self._strength = self._clock.now, strength
            self._clock.wake(_SHAKE_SECONDS)

    def close_in(self, focus: Point, zoom: float, seconds: float) -> None:
        """The `focus` keeps its place on the screen."""
        if not (self._clock.calm or self.steady):
            self._focus = focus
            self._zoom.to(zoom, seconds=seconds)

    def open(self) -> None:
        self._zoom.to(1, seconds=0.6)

    def seen(self, point: Point) -> Point:
        (x, y), (east, south), zoom = self._focus, self.offset, self.zoom
        return x + (point[0] + east - x) * zoom, y + (point[1] + south - y) * zoom

    def apply(self, canvas: Canvas, rect: FRect) -> None:
        """Moves and enlarges what has been drawn within `rect`, which costs far less than painting the garden anew."""
        if any(shift := [canvas.px(length) for length in self.offset]):
            canvas.rework(rect, Surface.scroll, *shift)
        if self.zoom != 1:
            area = canvas.pixels(rect).clip(canvas.target.get_clip())
            canvas.rework(
                rect, _enlarge, canvas.px(self._focus[0]) - area.x, canvas.px(self._focus[1]) - area.y, self.zoom
            )


def _enlarge(picture: Surface, x: int, y: int, zoom: float) -> None:
    width, height = picture.size
    near = Rect(round(x - x / zoom), round(y - y / zoom), round(width / zoom), round(height / zoom))
    scale = pygame.transform.smoothscale if width * height < _SMOOTH_PIXELS else pygame.transform.scale
    scale(picture.subsurface(near.clamp(picture.get_rect())).copy(), picture.size, picture)
