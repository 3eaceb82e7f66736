"""Where a draft lies in its box: zoomed, panned, and kept round a cursor."""

from math import floor

from pygame import FRect, Rect

from game.points import Point
from game.rules.croquet.compass import Field
from game.ui.boxes import box_at
from game.ui.clock import Clock, Glide, clamp
from game.ui.gestures import Gesture, Verb

_ZOOMS = (9, 14, 20, 28, 40)
"""Units to a field. Each costs a repainting, so there are only a few."""
_MARGIN = 1
"""Fields of the surroundings that can always be brought into view."""
_AHEAD = 2.5
"""Fields that are kept in view beyond a cursor."""


class Viewport:
    def __init__(self, clock: Clock, size: tuple[int, int], box: FRect, pixels: float) -> None:
        self._clock, self._size = clock, size
        self.box, self._pixels = FRect(box), pixels
        self._zoom = 0.0
        """Units to a field, or 0 to show all."""
        self._centre = Glide(clock, size[0] / 2, size[1] / 2)
        self.scale = self._wanted_scale()
        """Pixels to a field."""
        self._origin: tuple[object, tuple[int, int]] = None, (0, 0)

    @property
    def unit(self) -> float:
        """Layout units to a field."""
        return self.scale / self._pixels

    @property
    def origin(self) -> tuple[int, int]:
        """The garden's north-west corner, in pixels."""
        state = self._centre.values, self.scale, self._size, self.box, self._pixels
        if state != self._origin[0]:
            x, y = self._within_bounds(self._centre.values)
            left, top = (middle * self._pixels for middle in self.box.center)
            self._origin = state, (round(left - x * self.scale), round(top - y * self.scale))
        return self._origin[1]

    @property
    def fields_in_view(self) -> Rect:
        (left, top), (right, bottom) = self.field_at(self.box.topleft), self.field_at(self.box.bottomright)
        return Rect(left, top, right + 1 - left, bottom + 1 - top)

    def at(self, field: Point) -> Point:
        left, top = self.origin
        x, y = left + (field[0] + 0.5) * self.scale, top + (field[1] + 0.5) * self.scale
        return x / self._pixels, y / self._pixels

    def rect_of(self, field: Field) -> FRect:
        return box_at(self.at(field), self.unit)

    def field_at(self, point: Point) -> Field:
        """It may lie outside the garden."""
        x, y = self._in_fields(point)
        return floor(x), floor(y)

    def frame(self, box: FRect, pixels: float) -> None:
        self.box, self._pixels = FRect(box), pixels
        self.scale = self._wanted_scale()

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self.scale = self._wanted_scale()

    def show_all(self) -> None:
        self._zoom_to(0, self.box.center)

    def can_zoom(self, step: int) -> bool:
        return self._next_zoom(step) is not None

    def zoom(self, step: int, about: Point | None = None) -> None:
        """What lies at `about` stays there, as far as the garden's edges allow."""
        if (zoom := self._next_zoom(step)) is not None:
            self._zoom_to(zoom, about or self.box.center)

    def pan(self, by: Point) -> None:
        x, y = self._within_bounds(self._centre.goal)
        self._centre.to(*self._within_bounds((x - by[0] / self.unit, y - by[1] / self.unit)), seconds=0)

    def follow(self, field: Field) -> None:
        leeways = (max(0, side / self.unit / 2 - _AHEAD) for side in self.box.size)
        centre = (
            clamp(now, wanted + 0.5 - leeway, wanted + 0.5 + leeway)
            for now, wanted, leeway in zip(self._within_bounds(self._centre.goal), field, leeways, strict=True)
        )
        self._centre.to(*self._within_bounds(tuple(centre)))

    def handle(self, gesture: Gesture) -> bool:
        if gesture.verb is Verb.SCROLL and self.box.collidepoint(gesture.at) and gesture.by[1]:
            self.zoom(1 if gesture.by[1] > 0 else -1, gesture.at)
        elif gesture.verb in (Verb.ZOOM_IN, Verb.ZOOM_OUT):
            self.zoom(1 if gesture.verb is Verb.ZOOM_IN else -1)
        elif gesture.verb is Verb.PAN:
            self.pan(gesture.by)
        else:
            return False
        return True

    def _in_fields(self, point: Point) -> Point:
        left, top = self.origin
        return (point[0] * self._pixels - left) / self.scale, (point[1] * self._pixels - top) / self.scale

    def _zoom_to(self, zoom: float, about: Point) -> None:
        x, y = self._in_fields(about)
        self._zoom = zoom
        self.scale = self._wanted_scale()
        centre = x - (about[0] - self.box.centerx) / self.unit, y - (about[1] - self.box.centery) / self.unit
        self._centre.to(*self._within_bounds(centre), seconds=0)
        self._clock.wake()

    def _next_zoom(self, step: int) -> float | None:
        fit = self._fit()
        zooms, now = (0, *(zoom for zoom in _ZOOMS if zoom > fit * 1.15)), self._zoom if self._zoom > fit else 0
        if step > 0:
            return min((zoom for zoom in zooms if zoom > now), default=None)
        return max((zoom for zoom in zooms if zoom < now), default=None)

    def _fit(self) -> float:
        width, height = (side + 2 * _MARGIN for side in self._size)
        return min(self.box.w / width, self.box.h / height, _ZOOMS[-1])

    def _wanted_scale(self) -> int:
        return max(2, int(max(self._zoom, self._fit()) * self._pixels))

    def _within_bounds(self, centre: tuple[float, ...]) -> Point:
        halves = (side / self.unit / 2 - _MARGIN for side in self.box.size)
        x, y = (
            side / 2 if 2 * half >= side else clamp(value, half, side - half)
            for value, half, side in zip(centre, halves, self._size, strict=True)
        )
        return x, y
