"""Where an object lies on a map, in the map's pixels."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.points import Point


@dataclass(frozen=True)
class Box:
    """A rectangle, turned clockwise about its top left corner."""

    corner: Point
    size: Point
    rotation: float = 0

    @cached_property
    def axis(self) -> Point:
        angle = math.radians(self.rotation % 360)
        return round(math.cos(angle), 12), round(math.sin(angle), 12)

    def point(self, right: float, down: float) -> Point:
        cos, sin = self.axis
        return self.corner[0] + right * cos - down * sin, self.corner[1] + right * sin + down * cos

    @property
    def middle(self) -> Point:
        return self.point(self.size[0] / 2, self.size[1] / 2)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        corners = [self.point(right, down) for right in (0, self.size[0]) for down in (0, self.size[1])]
        xs, ys = zip(*corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def holds(self, point: Point) -> bool:
        cos, sin = self.axis
        x, y = point[0] - self.corner[0], point[1] - self.corner[1]
        return 0 <= x * cos + y * sin < self.size[0] and 0 <= y * cos - x * sin < self.size[1]
