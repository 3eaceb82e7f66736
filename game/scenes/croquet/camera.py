"""Where the garden lies on the screen. One that is too big to read is followed, zoomed and panned."""

from collections.abc import Hashable

from pygame import FRect

from game.points import Point
from game.rules.croquet.garden import Garden
from game.scenes.croquet.lens import Lens
from game.ui.clock import Clock, Glide, between, clamp
from game.ui.gestures import Gesture, Verb

_READABLE = 21
_ZOOMS = (28, 40)
"""Units to a field. Each costs a repainting, so there are only a few."""
_SETTLE_TICKS = 15
_CLOSE = 2.1


class Camera:
    def __init__(self, clock: Clock, garden: Garden, rect: FRect, pixels: float) -> None:
        self._clock, self._size = clock, garden.size
        width, height = garden.size
        reaches_the_edge = any(x in (0, width - 1) or y in (0, height - 1) for x, y in garden.course)
        self._margin = 2 * reaches_the_edge
        """Fields of room for the hedge, if the garden's size leaves none."""
        self.rect, self._pixels = rect, pixels
        self._zoom = 0 if self._fit() >= _READABLE else 1
        self._centre = Glide(clock, width / 2, height / 2)
        self.scale = self._wanted_scale()
        """Pixels to a field."""
        self._resized_at = 0
        self.lens = Lens(clock)
        self._origin: tuple[Hashable, tuple[int, int]] = None, (0, 0)

    @property
    def unit(self) -> float:
        """Layout units to a field, as seen through the lens."""
        return self._unit * self.lens.zoom

    @property
    def _unit(self) -> float:
        return self.scale / self._pixels

    @property
    def roams(self) -> bool:
        return self._zoom > 0

    @property
    def origin(self) -> tuple[int, int]:
        """The garden's north-west corner, in pixels. Everything on the lawn asks for it in every frame."""
        view = self._clock.now, self._centre, self._centre.goal, self.scale, self._pixels, *self.rect
        if view != self._origin[0]:
            self._origin = view, self._origin_for(self._centre.values)
        return self._origin[1]

    def _origin_for(self, centre: tuple[float, ...]) -> tuple[int, int]:
        x, y = self._within_bounds(centre)
        return (
            round(self.rect.centerx * self._pixels - x * self.scale),
            round(self.rect.centery * self._pixels - y * self.scale),
        )

    def at(self, field: Point) -> Point:
        return self.lens.seen(self.steadily_at(field))

    def steadily_at(self, field: Point) -> Point:
        """Where a field will be once the lens is at rest."""
        left, top = self.origin
        x, y = left + (field[0] + 0.5) * self.scale, top + (field[1] + 0.5) * self.scale
        return x / self._pixels, y / self._pixels

    def fields_in(self, rect: FRect) -> FRect:
        """Those that may show there, since what stands on a field leans over its neighbours."""
        (left, top), unit = self.at((0, 0)), self.unit
        return FRect((rect.x - left) / unit, (rect.y - top) / unit, rect.w / unit, rect.h / unit).inflate(4, 4)

    def frame(self, rect: FRect, pixels: float) -> None:
        """While a window is being dragged to size, the garden keeps its old scale rather than repaint for each."""
        if (rect, pixels) != (self.rect, self._pixels):
            self.rect, self._pixels, self._resized_at = rect, pixels, self._clock.ticks
        if self.scale != self._wanted_scale() and self._clock.ticks - self._resized_at >= _SETTLE_TICKS:
            self.scale = self._wanted_scale()
            self._clock.wake()

    def follow(self, field: Point) -> None:
        x, y = self._within_bounds(self._centre.goal)
        if abs(field[0] - x) * self._unit > self.rect.w / 7 or abs(field[1] - y) * self._unit > self.rect.h / 5:
            self._centre.to(*self._within_bounds((field[0] + 0.5, field[1] + 0.5)), seconds=0.7)

    def arrive(self) -> None:
        self._centre = Glide(self._clock, *self._centre.goal)

    def close_in(self, field: Point, seconds: float) -> None:
        """Magnifies about a point beyond the field, which so moves towards the middle."""
        x, y = between(self.rect.center, self.at(field), 1.3)
        focus = clamp(x, self.rect.left, self.rect.right), clamp(y, self.rect.top, self.rect.bottom)
        self.lens.close_in(focus, _CLOSE, seconds)

    def handle(self, gesture: Gesture, dragging: bool) -> bool:
        over_the_board = self.rect.collidepoint(gesture.at)
        if gesture.verb is Verb.SCROLL and over_the_board and gesture.by[1]:
            self._step_zoom(1 if gesture.by[1] > 0 else -1)
        elif gesture.verb in (Verb.ZOOM_IN, Verb.ZOOM_OUT):
            self._step_zoom(1 if gesture.verb is Verb.ZOOM_IN else -1)
        elif gesture.verb is Verb.PAN or (gesture.verb is Verb.POINT and dragging and over_the_board):
            x, y = self._within_bounds(self._centre.goal)
            moved = self._within_bounds((x - gesture.by[0] / self._unit, y - gesture.by[1] / self._unit))
            self._centre.to(*moved, seconds=0.1)
        else:
            return False
        return True

    def _step_zoom(self, step: int) -> None:
        self._zoom = int(clamp(self._zoom + step, 0, len(self._zooms()) - 1))
        self.scale = self._wanted_scale()

    def _fit(self) -> float:
        return min(self.rect.w / (self._size[0] + self._margin), self.rect.h / (self._size[1] + self._margin), 56)

    def _zooms(self) -> list[float]:
        return [self._fit(), *(zoom for zoom in _ZOOMS if zoom > self._fit() * 1.2)]

    def _wanted_scale(self) -> int:
        zooms = self._zooms()
        return max(3, int(zooms[min(self._zoom, len(zooms) - 1)] * self._pixels))

    def _within_bounds(self, centre: tuple[float, ...]) -> Point:
        halves = self.rect.w / self._unit / 2, self.rect.h / self._unit / 2
        x, y = (
            side / 2 if 2 * half >= side - 0.5 else clamp(value, half - 0.5, side - half + 0.5)
            for value, half, side in zip(centre, halves, self._size, strict=True)
        )
        return x, y
