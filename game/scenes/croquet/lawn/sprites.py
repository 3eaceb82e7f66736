"""Pictures that are named cheaply, drawn when first needed at a scale, and kept within a budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import floor
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias

import pygame
from pygame import Surface

Point: TypeAlias = tuple[float, float]
Traits = ParamSpec("Traits")

BUDGET_BYTES = 40 * 2**20


class Sprite(NamedTuple):
    """A picture with premultiplied alpha, placed by its middle."""

    draw: Callable[..., Surface]
    traits: tuple[Hashable, ...]

    def paint(self, surface: Surface, origin: tuple[int, int], scale: int, middle: Point) -> None:
        image = CACHE.image(self, scale)
        left = origin[0] + floor(middle[0] * scale) - image.width // 2
        top = origin[1] + floor(middle[1] * scale) - image.height // 2
        surface.blit(image, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)


def sprite(draw: Callable[Concatenate[int, Traits], Surface]) -> Callable[Traits, Sprite]:
    """Turns `draw(scale, *traits)` into a function from the traits to a sprite."""

    def name(*traits: Traits.args, **_: Traits.kwargs) -> Sprite:
        return Sprite(draw, traits)

    return name


class SpriteCache:
    """Forgets the images used longest ago, so that zooming and resizing do not grow memory."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._images: OrderedDict[tuple[Sprite, int], Surface] = OrderedDict()
        self.bytes_held = 0

    def __contains__(self, key: tuple[Sprite, int]) -> bool:
        return key in self._images

    def image(self, wanted: Sprite, scale: int) -> Surface:
        key = wanted, scale
        image = self._images.get(key)
        if image is None:
            image = self._images[key] = wanted.draw(scale, *wanted.traits)
            self.bytes_held += _weight(image)
            self._trim()
        else:
            self._images.move_to_end(key)
        return image

    def _trim(self) -> None:
        while self.bytes_held > self._budget:
            self.bytes_held -= _weight(self._images.popitem(last=False)[1])


def _weight(image: Surface) -> int:
    bookkeeping = 1024
    return image.width * image.height * 4 + bookkeeping


CACHE = SpriteCache(BUDGET_BYTES)
