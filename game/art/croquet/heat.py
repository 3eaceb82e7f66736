"""Where balls go: a dot on each field, larger and darker the more often they roll there."""

from collections import Counter
from collections.abc import Mapping
from math import ceil, sqrt

from game.art.croquet.drafts.viewport import Viewport
from game.points import Point
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Garden
from game.ui.canvas import Canvas
from game.ui.palette import CREAM
from game.ui.sketch import Stencils

_COLOURS = ((255, 236, 150), (255, 196, 70), (244, 134, 44), (206, 62, 40), (128, 20, 48))
LEVELS = len(_COLOURS)
_LEAST_ROOM = 16
"""Layout units for one dot. From further off, several fields share one."""
_HOTTEST = 0.97
"""The busiest few fields share the top level, or one narrow pass would leave all the rest pale."""
_FAINTEST = 0.24
"""Below this a field has no dot, or the whole lawn would be speckled."""


def draw_dot(canvas: Canvas, centre: Point, room: float, level: int) -> None:
    radius = room * (0.03 + 0.06 * level)
    canvas.disc(centre, radius + max(1, room / 36), CREAM, 220)
    canvas.disc(centre, radius, _COLOURS[level - 1])


class HeatMap:
    def __init__(self, garden: Garden, visits: Mapping[Field, int]) -> None:
        pieces = {garden.start, garden.goal, *garden.gaps}
        self._visits = {field: count for field, count in visits.items() if field not in pieces}
        self._levels: dict[int, dict[Field, int]] = {}
        self._stencil = Stencils(1)

    def levels(self, span: int = 1) -> dict[Field, int]:
        """For squares of `span` fields a side, by their first field."""
        if span not in self._levels:
            sums: Counter[Field] = Counter()
            for (x, y), count in self._visits.items():
                sums[x - x % span, y - y % span] += count
            top = sorted(sums.values())[int(_HOTTEST * len(sums))] if sums else 1
            warmth = {field: min(1, sqrt(count / top)) for field, count in sums.items()}
            self._levels[span] = {field: ceil(LEVELS * each**1.5) for field, each in warmth.items() if each > _FAINTEST}
        return self._levels[span]

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        view = canvas.scale, viewport.unit, viewport.at((0, 0))
        self._stencil.draw(canvas.target, view, lambda: self._draw_dots(canvas, viewport))

    def _draw_dots(self, canvas: Canvas, viewport: Viewport) -> None:
        span = ceil(_LEAST_ROOM / viewport.unit)
        in_view, shift = viewport.fields_in_view.inflate(2 * span, 2 * span), (span - 1) * viewport.unit / 2
        for field, level in self.levels(span).items():
            if in_view.collidepoint(field):
                x, y = viewport.at(field)
                draw_dot(canvas, (x + shift, y + shift), span * viewport.unit, level)
