"""Drawing in layout units, sharp at the surface's real size."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect, Surface

from game.points import Point
from game.ui import shapes
from game.ui.cache import SurfaceCache, is_frozen
from game.ui.palette import CREAM, NIGHT, Rgb
from game.ui.sketch import Area, Paintable, Sketch, Stencils
from game.ui.text import LONGEST_TEXT, Style, TextBlock, fit, render
from game.ui.typeface import typeface

LEAST_SIZE = (1280, 720)
"""Every layout has at least this many units. A window of another shape has more along one side."""

_SMALL_BOX = 10_000
"""Pixels. Up to this size, one blit of the whole costs less than building it from corners."""

_FINE_SCALE = 2.5

_BOXES = Stencils(256)
_POSED = SurfaceCache(1_500_000)
"""Sprites as they were last turned and zoomed, so that one that keeps its pose is not repainted."""

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP, BOTTOM = 0.0, 1.0


def scale_for(size: tuple[int, int]) -> float:
    return max(0.05, min(size[0] / LEAST_SIZE[0], size[1] / LEAST_SIZE[1]))


class Canvas:
    def __init__(self, target: Paintable, scale: float, text_scale: float = 1) -> None:
        self.target = target
        """Takes blits and fills in pixels."""
        self.scale = scale
        """Pixels to a unit."""
        self.text_scale = text_scale
        self.rect = FRect(0, 0, target.size[0] / scale, target.size[1] / scale)

    @property
    def surface(self) -> Surface:
        """The pixels themselves. On the stage, asking for them has the whole frame repainted: prefer `target`."""
        return self.target.pixels() if isinstance(self.target, Sketch) else self.target

    @property
    def is_fine(self) -> bool:
        """Whether the screen's pixels are so small that what moves needs no smoothing, which is slow."""
        return self.scale >= _FINE_SCALE and isinstance(self.target, Sketch)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        return Rect(round(rect.x * scale), round(rect.y * scale), round(rect.w * scale), round(rect.h * scale))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.target.get_clip()
        self.target.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.target.set_clip(before)

    def fill(self, colour: Rgb, rect: FRect | None = None) -> None:
        self.target.fill(colour, rect and self.pixels(rect))

    def box(self, rect: FRect, colour: Rgb, radius: float = 10, alpha: int = 255, outline: float = 0) -> None:
        area = self.pixels(rect)
        edge = max(1, self.px(outline)) if outline else 0
        corner = min(self.px(radius), area.w // 2, area.h // 2)
        is_large = area.w * area.h > _SMALL_BOX and min(area.size) > 2 * corner + 2
        if is_large and edge <= corner and (edge or alpha == 255):
            looks = colour, corner, alpha, edge
            _BOXES.draw(self.target, (*area, looks), lambda: self._box_from_corners(area, *looks))
        elif area.w > 0 and area.h > 0:
            self.target.blit(shapes.rounded(area.size, corner, colour, alpha, edge), area)

    def _box_from_corners(self, area: Rect, colour: Rgb, corner: int, alpha: int, edge: int) -> None:
        """Four corners and plain fills cost far less than blending the whole area."""
        disc = shapes.rounded((2 * corner, 2 * corner), corner, colour, alpha, edge)
        for right in (0, 1):
            for bottom in (0, 1):
                spot = (area.x + (area.w - corner) * right, area.y + (area.h - corner) * bottom)
                self.target.blit(disc, spot, (corner * right, corner * bottom, corner, corner))
        across, down = area.inflate(-2 * corner, 0), area.inflate(0, -2 * corner)
        band = edge or corner
        strips = [Rect(across.x, y, across.w, band) for y in (area.top, area.bottom - band)]
        strips += [Rect(x, down.y, edge, down.h) for x in (area.left, area.right - edge)] if edge else [down]
        visible = self.target.get_clip()
        for strip in strips:
            self.target.fill(colour, strip.clip(visible))

    def disc(self, centre: Point, radius: float, colour: Rgb, alpha: int = 255, outline: float = 0) -> None:
        half = max(1, self.px(radius))
        edge = max(1, self.px(outline)) if outline else 0
        self.sprite(shapes.rounded((2 * half, 2 * half), half, colour, alpha, edge), centre)

    def halo(self, rect: FRect, spread: float, colour: Rgb = NIGHT, alpha: int = 120) -> None:
        self.sprite(shapes.halo(self.pixels(rect).size, max(2, self.px(spread)), colour, alpha), rect.center)

    def line(self, start: Point, end: Point, colour: Rgb, width: float) -> None:
        ends, thick = [(x * self.scale, y * self.scale) for x, y in (start, end)], max(1, self.px(width))
        self._shape(pygame.draw.aaline, ends, thick + 3, colour, *ends, thick)

    def ring(self, centre: Point, radius: float, colour: Rgb, width: float) -> None:
        """For one that grows: a `disc` would keep a sprite of every size."""
        middle, reach = (self.px(centre[0]), self.px(centre[1])), self.px(radius)
        self._shape(pygame.draw.aacircle, [middle], reach + 2, colour, middle, reach, max(1, self.px(width)))

    def polygon(self, corners: Sequence[Point | pygame.Vector2], colour: Rgb) -> None:
        points = tuple((x * self.scale, y * self.scale) for x, y in corners)
        self._shape(pygame.draw.polygon, points, 1, colour, points)

    def _shape(self, draw: Callable[..., object], around: Sequence[Point], reach: int, *arguments: Hashable) -> None:
        if isinstance(self.target, Sketch):
            self.target.shape(draw, around, reach, *arguments)
        else:
            draw(self.target, *arguments)

    def rework(self, rect: FRect, change: Callable[..., object], *arguments: Hashable) -> None:
        """Has `change` alter what has been drawn within `rect`. It gets those pixels, and the arguments."""
        if area := self.pixels(rect).clip(self.target.get_clip()):
            corners = area.topleft, (area.right - 1, area.bottom - 1)
            self._shape(_reworked, corners, 0, tuple(area), change, *arguments)

    def icon(self, name: str, centre: Point, side: float, colour: Rgb = CREAM, angle: int = 0) -> None:
        self.sprite(shapes.icon(name, max(1, self.px(side)), colour, angle), centre)

    def picture(self, name: str, rect: FRect) -> None:
        self.sprite(shapes.picture(name, self.pixels(rect).size), rect.center)

    def sprite(
        self, sprite: Surface, centre: Point, angle: float = 0, zoom: float = 1, alpha: float = 1, faint: bool = False
    ) -> None:
        """`angle` is in degrees, clockwise. A `faint` sprite, such as a shadow, is turned without smoothing."""
        if abs(angle) > 0.2 or abs(zoom - 1) > 0.004:
            pose = sprite, angle, zoom, faint or self.is_fine
            sprite = _POSED.get(pose, lambda: _posed(*pose)) if is_frozen(sprite) else _posed(*pose)
        spot = (round(centre[0] * self.scale) - sprite.width // 2, round(centre[1] * self.scale) - sprite.height // 2)
        if alpha < 1:
            sprite.set_alpha(round(255 * max(0, alpha)))
        self.target.blit(sprite, spot)
        if alpha < 1:
            sprite.set_alpha(255)

    def text(
        self, text: str, rect: FRect, style: Style, colour: Rgb = CREAM, align: float = LEFT, level: float = CENTRE
    ) -> FRect:
        """Draws text within a box, and tells where it ended up. `level` is its alignment from top to bottom."""
        block = self._fit(text, style, rect.w, rect.h)
        sprite = render(block, style.face, colour, align)
        width, height = sprite.width / self.scale, block.height / self.scale
        taken = FRect(rect.x + (rect.w - width) * align, rect.y + (rect.h - height) * level, width, height)
        self.sprite(sprite, taken.center)
        return taken

    def text_height(self, text: str, style: Style, width: float) -> float:
        return self._fit(text, style, width, 10_000).height / self.scale

    def text_width(self, text: str, style: Style) -> float:
        return typeface(style.face, self.px(style.size * self.text_scale)).width(text[:LONGEST_TEXT]) / self.scale + 2

    def _fit(self, text: str, style: Style, width: float, height: float) -> TextBlock:
        size, least = self.px(style.size * self.text_scale), int(style.least * self.scale)
        return fit(text[:LONGEST_TEXT], style.face, size, least, max(1, self.px(width)), self.px(height))


def _reworked(surface: Surface, area: Area, change: Callable[..., object], *arguments: Hashable) -> None:
    change(surface.subsurface(area), *arguments)


def _posed(sprite: Surface, angle: float, zoom: float, is_rough: bool) -> Surface:
    if abs(angle) > 0.2 and not is_rough:
        return pygame.transform.rotozoom(sprite, -angle, zoom)
    if abs(zoom - 1) > 0.004:
        sprite = (pygame.transform.scale_by if is_rough else pygame.transform.smoothscale_by)(sprite, max(0, zoom))
    return pygame.transform.rotate(sprite, -angle) if abs(angle) > 0.2 else sprite
