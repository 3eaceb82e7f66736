"""Paints a garden's ground and its surroundings: everything but the pieces."""

from collections.abc import Iterator
from operator import attrgetter

from pygame import Rect, Surface

from game.art.croquet.lawn.layout import REACH, Decal, Planting
from game.art.croquet.lawn.site import Site
from game.art.croquet.lawn.turf import paint_turf, turf_sprite


class GroundPainter:
    def __init__(self, site: Site, remembered_fields: int = 24_000) -> None:
        self._theme, self._layout = site.theme, Planting(site, remembered_fields)

    def replant(self, site: Site, changed: Rect) -> None:
        """Goes on with a site that differs only in these fields."""
        self._theme = site.theme
        self._layout.replant(site, changed)

    def paint(self, surface: Surface, origin: tuple[int, int], scale: int) -> None:
        """Fills the surface, at `scale` pixels a field and with the corner of field (0, 0) at `origin`.

        A pixel depends only on its place in the garden, so parts that are painted apart fit together.
        """
        paint_turf(surface, origin, scale, self._theme)
        for _, sprite, middle in sorted(self._stamps(surface.size, origin, scale), key=attrgetter("layer")):
            sprite.paint(surface, origin, scale, middle)

    def prepare(self, size: tuple[int, int], origin: tuple[int, int], scale: int) -> Iterator[None]:
        """Lays out row by row, and draws bit by bit, the sprites that `paint` will need."""
        yield from turf_sprite(self._theme).drawing(scale)
        for y in _in_reach(origin[1], size[1], scale):
            for x in _in_reach(origin[0], size[0], scale):
                for stamp in self._layout.stamps((x, y)):
                    if not stamp.sprite.is_drawn(scale):
                        yield from stamp.sprite.drawing(scale)
            yield

    def forget(self) -> None:
        self._layout.forget()

    def _stamps(self, size: tuple[int, int], origin: tuple[int, int], scale: int) -> list[Decal]:
        columns, rows = _in_reach(origin[0], size[0], scale), _in_reach(origin[1], size[1], scale)
        return [stamp for y in rows for x in columns for stamp in self._layout.stamps((x, y))]


def _in_reach(origin: int, pixels: int, scale: int) -> range:
    return range(-origin // scale - REACH, (pixels - 1 - origin) // scale + REACH + 1)
