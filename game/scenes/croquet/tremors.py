"""What goes on moving after a blow: rings on grass and water, a hoop that rings, a ball that wobbles."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from game.points import Point
from game.scenes.croquet.camera import Camera
from game.ui.canvas import Canvas
from game.ui.clock import Clock, ease_out, lerp, part
from game.ui.palette import Rgb

_RING_SECONDS = 0.6


class Ripple(NamedTuple):
    colour: Rgb
    reach: float
    """In fields."""
    rings: int = 1
    gap: float = 0.16
    """Seconds from one ring to the next."""

    @property
    def seconds(self) -> float:
        return _RING_SECONDS + self.gap * (self.rings - 1)


class Tremors:
    def __init__(self, clock: Clock, camera: Camera) -> None:
        self._clock, self._camera = clock, camera
        self._ripples: list[tuple[Point, Ripple, float]] = []
        self._struck: dict[Hashable, tuple[float, float]] = {}

    @property
    def moment(self) -> float:
        """The time, which stands still while nothing quivers."""
        return min(self._clock.now, max((ends for ends, _ in self._struck.values()), default=0))

    def ripple(self, field: Point, ripple: Ripple) -> None:
        now = self._clock.now
        self._ripples = [(at, old, born) for at, old, born in self._ripples if born + old.seconds > now]
        self._ripples.append((field, ripple, now))
        self._clock.wake(ripple.seconds)

    def strike(self, thing: Hashable, seconds: float) -> None:
        """Sets a seat's ball quivering, or whatever stands on a field."""
        if not self._clock.calm:
            self._struck[thing] = self._clock.now + seconds, seconds
            self._clock.wake(seconds)

    def quiver(self, thing: Hashable) -> float:
        """Between -1 and 1, and dying away."""
        ends, seconds = self._struck.get(thing, (0, 0))
        left = ends - self._clock.now
        return math.cos((seconds - left) * 38) * left / seconds if left > 0 else 0

    def draw(self, canvas: Canvas) -> None:
        """With reduced motion, one ring lies still for as long as they would have spread."""
        unit = self._camera.unit
        for field, ripple, born in self._ripples:
            age = self._clock.now - born
            shares = [part(age - ring * ripple.gap, 0, _RING_SECONDS) for ring in range(ripple.rings)]
            for share in [0.5] * (age < ripple.seconds) if self._clock.calm else shares:
                if 0 < share < 0.9:
                    radius = unit * lerp(0.4, ripple.reach, ease_out(share))
                    canvas.ring(self._camera.at(field), radius, ripple.colour, unit * 0.18 * (1 - share))
