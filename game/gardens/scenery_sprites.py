"""Unpacks a map's images, and cuts, flips, scales and tints its tiles."""

import pygame

from game.gardens.image_files import surface_of
from game.gardens.plan import WHITE, Cutting, Flips, Image, Rgba

LARGEST_SPRITE = 1024 * 1024
_MOST_KEPT_PIXELS = 8 * LARGEST_SPRITE


def unpacked(image: Image) -> pygame.Surface | None:
    """None if the image is missing or damaged."""
    surface = surface_of(image.data)
    if surface and image.transparent:
        with pygame.PixelArray(surface) as pixels:
            pixels.replace(image.transparent, (0, 0, 0, 0))
    return surface


def tint(surface: pygame.Surface, colour: Rgba) -> None:
    if colour != WHITE:
        surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)


class Sprites:
    def __init__(self, images: dict[Image, pygame.Surface]) -> None:
        self._images = images
        self._kept: dict[tuple[Cutting, Flips, tuple[int, int], Rgba], pygame.Surface] = {}
        self._kept_pixels = 0

    def original(self, cutting: Cutting) -> pygame.Surface:
        image = self._images[cutting.image]
        x, y, width, height = cutting.area
        width, height = min(width, image.width - x), min(height, image.height - y)
        if width <= 0 or height <= 0:
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        return image.subsurface(x, y, width, height)

    def sprite(self, cutting: Cutting, flips: Flips, size: tuple[int, int], colour: Rgba) -> pygame.Surface:
        key = cutting, flips, size, colour
        if key not in self._kept:
            if self._kept_pixels > _MOST_KEPT_PIXELS:
                self._kept.clear()
                self._kept_pixels = 0
            self._kept[key] = self._made(*key)
            self._kept_pixels += size[0] * size[1]
        return self._kept[key]

    def _made(self, cutting: Cutting, flips: Flips, size: tuple[int, int], colour: Rgba) -> pygame.Surface:
        sprite = _scaled(self.original(cutting), (size[1], size[0]) if flips.diagonal else size)
        if flips.diagonal:
            sprite = pygame.transform.flip(pygame.transform.rotate(sprite, 90), False, True)
        sprite = pygame.transform.flip(sprite, flips.horizontal, flips.vertical)
        tint(sprite, colour)
        return sprite


def _scaled(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Pixel art stays crisp when it is enlarged, as in Tiled."""
    shrinks = size[0] < surface.width or size[1] < surface.height
    return pygame.transform.smoothscale(surface, size) if shrinks else pygame.transform.scale(surface, size)
