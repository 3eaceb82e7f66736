"""Pictures that are named cheaply, drawn when first needed at a scale, and kept within a budget."""

from collections.abc import Callable, Generator, Hashable, Iterator
from functools import lru_cache
from math import floor
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias

import pygame
from pygame import Surface

from game.points import Point
from game.ui.cache import SurfaceCache
from game.ui.sketch import Paintable

Traits = ParamSpec("Traits")
Slowly: TypeAlias = Generator[None, None, Surface]
"""The drawing of a picture that would take most of a frame, with pauses."""

_DRAWN = SurfaceCache(10_000_000)
_BEGUN: dict[tuple["Sprite", int], Iterator[None]] = {}
"""Drawings that have paused, so that one that is asked for again and again gets done."""
_MOST_BEGUN = 4


class Sprite(NamedTuple):
    """A picture with premultiplied alpha, placed by its middle."""

    draw: Callable[..., Surface | Slowly]
    traits: tuple[Hashable, ...]

    def is_drawn(self, scale: int) -> bool:
        return (self, scale) in _DRAWN

    def image(self, scale: int) -> Surface:
        while not (image := _DRAWN.find((self, scale))):
            self.draw_a_little(scale)
        return image

    def draw_a_little(self, scale: int) -> None:
        steps = _BEGUN.pop((self, scale), None) or self._steps(scale)
        for _ in steps:
            if len(_BEGUN) >= _MOST_BEGUN:
                del _BEGUN[next(iter(_BEGUN))]
            _BEGUN[self, scale] = steps
            return

    def drawing(self, scale: int) -> Iterator[None]:
        """Pauses after each little bit."""
        while not self.is_drawn(scale):
            self.draw_a_little(scale)
            yield

    def paint(self, surface: Paintable, origin: tuple[int, int], scale: int, middle: Point) -> None:
        image = self.image(scale)
        left = origin[0] + floor(middle[0] * scale) - image.width // 2
        top = origin[1] + floor(middle[1] * scale) - image.height // 2
        surface.blit(image, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)

    def _steps(self, scale: int) -> Iterator[None]:
        drawn = self.draw(scale, *self.traits)
        _DRAWN.keep((self, scale), drawn if isinstance(drawn, Surface) else (yield from drawn))


def sprite(draw: Callable[Concatenate[int, Traits], Surface | Slowly]) -> Callable[Traits, Sprite]:
    """Turns `draw(scale, *traits)` into a function from the traits to a sprite."""
    # Fields share their sprites, which spares the garbage collector thousands of objects.
    shared = lru_cache(512)(lambda traits: Sprite(draw, traits))

    def name(*traits: Traits.args, **_: Traits.kwargs) -> Sprite:
        return shared(traits)

    return name
