"""Smooth shapes and pictures as surfaces, at any size in pixels."""

import io
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.ui.cache import cached
from game.ui.palette import NIGHT, WHITE, Rgb

Size = tuple[int, int]


def clear_surface(size: Size, colour: Rgb = NIGHT) -> Surface:
    """Transparent, in the colour that its edges should blend towards when it is scaled."""
    surface = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def round_off(picture: Surface, radius: int) -> Surface:
    """Makes its corners transparent, in place."""
    picture.blit(rounded(picture.size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def opaque_surface(size: Size) -> Surface:
    """Never make one like the window's: on macOS that has alpha, which pygame's blits would set to nothing."""
    return Surface(size, 0, 32)


def from_svg(body: str, size: Size, view: tuple[float, float] | None = None) -> Surface:
    width, height = view or size
    svg = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">{body}</svg>'
    return _blittable(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1]))))


@cache
def svg_body(path: Path) -> str:
    """What lies within the file's outer element."""
    return path.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]


def ink(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _blittable(surface: Surface) -> Surface:
    """In the window's own byte order, which is the only one that blits fast."""
    return surface.convert(clear_surface((1, 1)))


def from_art(name: str, size: Size) -> Surface:
    """An SVG of the art folder, as large as fits."""
    return _blittable(pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (max(1, size[0]), max(1, size[1]))))


picture = cached(from_art)


@cached
def icon(name: str, side: int, colour: Rgb, angle: int = 0) -> Surface:
    """`angle` is in degrees, clockwise."""
    if angle:
        return pygame.transform.rotozoom(icon(name, 2 * side, colour), -angle, 0.5)
    tinted = picture(f"icons/{name}", (side, side)).copy()
    tinted.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    tinted.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return tinted


@cached
def rounded(size: Size, radius: int, colour: Rgb, alpha: int = 255, outline: int = 0) -> Surface:
    """A rounded rectangle: filled, or with `outline` only that many pixels of its edge."""
    width, height = max(1, size[0]), max(1, size[1])
    radius = min(radius, width // 2, height // 2)
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill((*colour, alpha))
    if outline:
        surface.fill((*colour, 0), surface.get_rect().inflate(-2 * outline, -2 * outline))
    if radius:
        corners = _disc(radius, colour, alpha, min(outline, radius))
        for right in (False, True):
            for bottom in (False, True):
                spot = pygame.Rect((width - radius) * right, (height - radius) * bottom, radius, radius)
                surface.fill((0, 0, 0, 0), spot)
                quarter = (radius * right, radius * bottom, radius, radius)
                surface.blit(corners, spot, quarter, special_flags=pygame.BLEND_RGBA_ADD)
    return surface


@cached
def _disc(radius: int, colour: Rgb, alpha: int, outline: int) -> Surface:
    paint = f'fill="none" stroke="{ink(colour)}" stroke-width="{outline}"' if outline else f'fill="{ink(colour)}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - outline / 2}" {paint} opacity="{alpha / 255}"/>'
    return from_svg(circle, (2 * radius, 2 * radius))


@cached
def halo(size: Size, spread: int, colour: Rgb, alpha: int) -> Surface:
    """A soft rectangle that reaches `spread` pixels past `size` on each side: a shadow or a glow."""
    shrink = max(1, spread // 4)
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    small = clear_surface((whole[0] // shrink, whole[1] // shrink), colour)
    margin = max(1, round(spread / shrink / 2))
    core = small.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(small, (*colour, alpha), core, border_radius=2 * margin)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, margin), whole)
