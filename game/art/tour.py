"""The summer tour's map, and its stars."""

from collections.abc import Sequence

from pygame import Surface

from game.points import Point
from game.resources import ASSETS
from game.tour.stops import MAP_SIZE
from game.ui import shapes
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.palette import INK, SUN, Rgb

SEA: Rgb = (86, 172, 224)
"""As at the map's edges, for a window of another shape."""
UNWON: Rgb = (104, 132, 118)
_PLACE_OF_THE_PATH = "<!-- path -->"
_BEND = 5
_MAP = ASSETS / "tour" / "map.svg"


@cached
def tour_map(size: tuple[int, int], stops: tuple[Point, ...], reached: int) -> Surface:
    """With a path through the stops, and footsteps as far as the player has come."""
    legs = _legs(stops)
    start = "M{} {}".format(*stops[0])
    whole, walked = start + "".join(legs), start + "".join(legs[: reached - 1])
    path = (
        '<g fill="none" stroke-linecap="round">'
        f'<path d="{whole}" stroke="#b8924c" stroke-width="21"/><path d="{whole}" stroke="#f6e6b8" stroke-width="17"/>'
        f'<path d="{walked}" stroke="#be302c" stroke-width="5" stroke-dasharray="5 10"/></g>'
    )
    picture = shapes.opaque_surface(size)
    picture.fill(SEA)
    picture.blit(shapes.from_svg(shapes.svg_body(_MAP).replace(_PLACE_OF_THE_PATH, path), size, MAP_SIZE))
    return picture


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
