"""Pictures that are named cheaply, drawn when first needed at a scale, and kept within a budget."""

from collections.abc import Callable, Hashable
from math import floor
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias

import pygame
from pygame import Surface

from game.ui.cache import SurfaceCache
from game.ui.sketch import Target

Point: TypeAlias = tuple[float, float]
Traits = ParamSpec("Traits")

_DRAWN = SurfaceCache(10_000_000)


class Sprite(NamedTuple):
    """A picture with premultiplied alpha, placed by its middle."""

    draw: Callable[..., Surface]
    traits: tuple[Hashable, ...]

    def is_drawn(self, scale: int) -> bool:
        return (self, scale) in _DRAWN

    def image(self, scale: int) -> Surface:
        return _DRAWN.find((self, scale)) or _DRAWN.keep((self, scale), self.draw(scale, *self.traits))

    def paint(self, surface: Target, origin: tuple[int, int], scale: int, middle: Point) -> None:
        image = self.image(scale)
        left = origin[0] + floor(middle[0] * scale) - image.width // 2
        top = origin[1] + floor(middle[1] * scale) - image.height // 2
        surface.blit(image, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)


def sprite(draw: Callable[Concatenate[int, Traits], Surface]) -> Callable[Traits, Sprite]:
    """Turns `draw(scale, *traits)` into a function from the traits to a sprite."""

    def name(*traits: Traits.args, **_: Traits.kwargs) -> Sprite:
        return Sprite(draw, traits)

    return name
