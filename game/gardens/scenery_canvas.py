"""Puts one picture on a surface, wherever and however large the map wants it."""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
import pygame

from game.gardens.box import Box
from game.gardens.plan import WHITE, Cutting, Flips, Rgba
from game.gardens.scenery_sprites import LARGEST_SPRITE, Sprites, tint
from game.points import Point

Bounds: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom, in the map's pixels."""

_NO_REPEAT = (False, False)
_LONGEST_SPRITE = 4096


def view_of(area: pygame.Rect, zoom: Point) -> Bounds:
    """What an area of the painted garden shows of the map, with a pixel to spare."""
    shown, (across, down) = area.inflate(2, 2), zoom
    return shown.left / across, shown.top / down, shown.right / across, shown.bottom / down


@dataclass(frozen=True)
class SceneryCanvas:
    """Takes positions in the map's pixels. Rounds them before adding `origin`, so that chunks meet without seams."""

    surface: pygame.Surface
    origin: tuple[int, int]
    zoom: Point
    sprites: Sprites

    @property
    def view(self) -> Bounds:
        return view_of(self.surface.get_clip().move(-self.origin[0], -self.origin[1]), self.zoom)

    def wash(self, colour: Rgba) -> None:
        coat = pygame.Surface(self.surface.size, pygame.SRCALPHA)
        coat.fill(colour)
        self.surface.blit(coat)

    def fade(self, box: Box, amount: int) -> None:
        """Lets what lies under the surface show through, wholly at an amount of 255."""
        if area := self._clipped(*self._pixels(box.bounds)):
            self.surface.fill((255, 255, 255, 255 - amount), area, pygame.BLEND_RGBA_MULT)

    def draw(
        self, cutting: Cutting, flips: Flips, box: Box, colour: Rgba, repeats: tuple[bool, bool] = _NO_REPEAT
    ) -> None:
        (x, y), (width, height) = box.corner, box.size
        left, top, right, bottom = self._pixels((x, y, x + width, y + height))
        size = max(right - left, 1), max(bottom - top, 1)
        if size[0] * size[1] > LARGEST_SPRITE or max(size) > _LONGEST_SPRITE:
            self._sample(self.sprites.original(cutting), flips, box, colour, repeats)
        elif box.rotation or any(repeats):
            upright = max(round(width * self.zoom[0]), 1), max(round(height * self.zoom[1]), 1)
            self._sample(self.sprites.sprite(cutting, flips, upright, colour), Flips(), box, WHITE, repeats)
        elif self._clipped(left, top, left + size[0], top + size[1]):
            sprite = self.sprites.sprite(cutting, flips, size, colour)
            self.surface.blit(sprite, (left + self.origin[0], top + self.origin[1]))

    def _sample(self, source: pygame.Surface, flips: Flips, box: Box, colour: Rgba, repeats: tuple[bool, bool]) -> None:
        """Looks up each visible pixel in the source, which costs the same however large the whole picture is."""
        area = self._covered(box, repeats)
        if not area or min(box.size) < 1e-3:
            return
        xs = (np.arange(area.left, area.right)[:, None] - self.origin[0] + 0.5) / self.zoom[0] - box.corner[0]
        ys = (np.arange(area.top, area.bottom)[None, :] - self.origin[1] + 0.5) / self.zoom[1] - box.corner[1]
        cos, sin = box.axis
        across, down = (xs * cos + ys * sin) / box.size[0], (ys * cos - xs * sin) / box.size[1]
        across, down = across % 1 if repeats[0] else across, down % 1 if repeats[1] else down
        inside = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        across, down = 1 - across if flips.horizontal else across, 1 - down if flips.vertical else down
        if flips.diagonal:
            across, down = down, across
        columns = np.clip(across * source.width, 0, source.width - 1).astype(np.intp)
        rows = np.clip(down * source.height, 0, source.height - 1).astype(np.intp)
        patch = pygame.Surface(area.size, pygame.SRCALPHA, 32, source.get_masks())
        pygame.surfarray.pixels2d(patch)[:] = pygame.surfarray.pixels2d(source)[columns, rows] * inside
        tint(patch, colour)
        self.surface.blit(patch, area)

    def _covered(self, box: Box, repeats: tuple[bool, bool]) -> pygame.Rect:
        across, down = (self.view if repeat else box.bounds for repeat in repeats)
        left, top, right, bottom = self._pixels((across[0], down[1], across[2], down[3]))
        return self._clipped(left - 1, top - 1, right + 1, bottom + 1)

    def _pixels(self, bounds: Bounds) -> tuple[int, int, int, int]:
        left, top, right, bottom = (math.floor(bounds[side] * self.zoom[side % 2] + 0.501) for side in range(4))
        return left, top, right, bottom

    def _clipped(self, left: int, top: int, right: int, bottom: int) -> pygame.Rect:
        """Clips before it makes a Rect, whose 32 bits a far-off object would overflow."""
        clip, (x, y) = self.surface.get_clip(), self.origin
        left, top = max(left + x, clip.left), max(top + y, clip.top)
        right, bottom = min(right + x, clip.right), min(bottom + y, clip.bottom)
        return pygame.Rect(left, top, right - left, bottom - top) if left < right and top < bottom else pygame.Rect()
