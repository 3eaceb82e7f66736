"""The summer tour's map, and its stars."""

import io
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.points import Point
from game.resources import ASSETS
from game.tour.stops import MAP_SIZE
from game.ui import shapes
from game.ui.cache import SPRITES
from game.ui.canvas import Canvas
from game.ui.palette import INK, SUN, Rgb

SEA: Rgb = (86, 172, 224)
"""As at the map's edges, for a window of another shape."""
UNWON: Rgb = (104, 132, 118)
_PLACE_OF_THE_PATH = "<!-- path -->"
_BEND = 5
_MAP = ASSETS / "tour" / "map.svg"
_PAINTER = ThreadPoolExecutor(1, "island")
_PATIENCE = 0.003


class Island(NamedTuple):
    """With a path through the stops, and footsteps as far as the player has come."""

    scale: float
    stops: tuple[Point, ...]
    reached: int

    def prepare(self) -> bool:
        """As a scene's."""
        is_painted = self in SPRITES or bool(wait([_begun(self)], _PATIENCE).done)
        if is_painted:
            self.picture()
        return is_painted

    def picture(self) -> Surface:
        return SPRITES.get(self, self._collect)

    def _collect(self) -> Surface:
        painting = _begun(self)
        _begun.cache_clear()
        return painting.result().convert(shapes.opaque_surface((1, 1)))


@lru_cache(maxsize=1)
def _begun(island: Island) -> Future[Surface]:
    """One drawing cannot be cut into slices, but SDL lets other threads run while it paints."""
    legs, start = _legs(island.stops), "M{} {}".format(*island.stops[0])
    whole, walked = start + "".join(legs), start + "".join(legs[: island.reached - 1])
    path = (
        '<g fill="none" stroke-linecap="round">'
        f'<path d="{whole}" stroke="#b8924c" stroke-width="21"/><path d="{whole}" stroke="#f6e6b8" stroke-width="17"/>'
        f'<path d="{walked}" stroke="#be302c" stroke-width="5" stroke-dasharray="5 10"/></g>'
    )
    width, height = size = round(MAP_SIZE[0] * island.scale), round(MAP_SIZE[1] * island.scale)
    svg = (
        f'<svg width="{width}" height="{height}"><rect width="{width}" height="{height}" fill="{shapes.ink(SEA)}"/>'
        f'<g transform="scale({island.scale})">{shapes.svg_body(_MAP).replace(_PLACE_OF_THE_PATH, path)}</g></svg>'
    )
    return _PAINTER.submit(pygame.image.load_sized_svg, io.BytesIO(svg.encode()), size)


def draw_star(canvas: Canvas, centre: Point, side: float, colour: Rgb = SUN, zoom: float = 1) -> None:
    for each, size in ((INK, side * 1.2 + 2), (colour, side)):
        canvas.sprite(shapes.icon("star", max(1, canvas.px(size)), each), centre, zoom=zoom)


def _legs(stops: Sequence[Point]) -> list[str]:
    """Curves that pass each stop along the line between its neighbours."""
    padded = [stops[0], *stops, stops[-1]]
    return [
        f"C{x1 + (x2 - x0) / _BEND} {y1 + (y2 - y0) / _BEND} "
        f"{x2 - (x3 - x1) / _BEND} {y2 - (y3 - y1) / _BEND} {x2} {y2}"
        for (x0, y0), (x1, y1), (x2, y2), (x3, y3) in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
