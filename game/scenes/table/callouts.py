"""Words that pop up over the table, and fade."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface

from game.points import Point
from game.ui import shapes
from game.ui.boxes import box_at
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.clock import Clock, clamp, ease_past, part
from game.ui.fonts import FontFace
from game.ui.palette import NIGHT, SUN, Rgb
from game.ui.typeface import typeface

_RING = ((-1, 0), (1, 0), (0, -1), (0, 1), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7), (0, 1.8))


class _Callout(NamedTuple):
    text: str
    at: Point
    size: float
    colour: Rgb
    born: float
    seconds: float


class Callouts:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._live: list[_Callout] = []
        self.room_for: Callable[[FRect], FRect] = lambda wanted: wanted
        """Moves words off whatever they must not cover."""

    def call(self, text: str, at: Point, size: float = 32, colour: Rgb = SUN, seconds: float = 1.1) -> None:
        """It replaces any that it would overlap."""
        now = self._clock.now
        at = self.room_for(box_at(at, typeface(FontFace.DISPLAY, round(size)).width(text) + 8, size + 24)).center
        self._live = [old for old in self._live if old.born + old.seconds > now and abs(old.at[1] - at[1]) > size]
        self._live.append(_Callout(text, at, size, colour, now, seconds))
        self._clock.wake(seconds)

    def draw(self, canvas: Canvas) -> None:
        for callout in self._live:
            age = self._clock.now - callout.born
            if age < callout.seconds:
                sprite = outlined(callout.text, canvas.px(callout.size), callout.colour)
                half = sprite.width / canvas.scale / 2
                x = clamp(callout.at[0], half, canvas.rect.w - half)
                zoom, rise = (1, 0) if self._clock.calm else (ease_past(clamp(age / 0.22)), 14 * age)
                fade = 1 - part(age, callout.seconds - 0.25, callout.seconds)
                canvas.sprite(sprite, (x, max(callout.size, callout.at[1] - rise)), zoom=zoom, alpha=fade)


@cached
def outlined(text: str, size: int, colour: Rgb) -> Surface:
    """Display lettering with a dark edge, which reads on any ground."""
    font, edge = typeface(FontFace.DISPLAY, size), max(2, size // 12)
    dark, light = font.render(text, NIGHT), font.render(text, colour)
    sprite = shapes.clear_surface((light.width + 4 * edge, light.height + 4 * edge))
    sprite.blits([(dark, (edge * (2 + x), edge * (2 + y))) for x, y in _RING])
    sprite.blit(light, (2 * edge, 2 * edge))
    return sprite
