"""A chart of lines, each told from the others by its symbol as well as its colour."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby, pairwise
from typing import NamedTuple

from pygame import FRect

from game.points import Point
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.palette import CREAM, INK, MIST, MOSS, Rgb
from game.ui.text import SMALL

_SYMBOLS_A_LINE = 4


class Axis(NamedTuple):
    low: float
    """The value at the left, or at the bottom. It may be the greater one."""
    high: float
    labels: Sequence[tuple[float, str]] = ()

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low) if self.high != self.low else 0.5


class Curve(NamedTuple):
    points: Sequence[Point]
    colour: Rgb
    symbol: str | None = None
    """An icon, which is strewn along the line."""
    ink: Rgb = INK
    width: float = 3
    rim: Rgb | None = None
    """For a colour that would be lost on the panel."""


class LineChart(NamedTuple):
    rect: FRect
    """With room for the labels."""
    across: Axis
    up: Axis
    margin: float = 48
    """For the labels on the left."""

    @property
    def plot(self) -> FRect:
        return FRect(self.rect.x + self.margin, self.rect.y + 12, self.rect.w - self.margin - 16, self.rect.h - 44)

    def at(self, point: Point) -> Point:
        plot = self.plot
        return plot.x + plot.w * self.across.share(point[0]), plot.bottom - plot.h * self.up.share(point[1])

    def draw(self, canvas: Canvas, lines: Sequence[Curve]) -> None:
        """The last line lies on top."""
        self._draw_axes(canvas)
        for line in lines:
            spots = [self.at(point) for point in _bends(line.points)]
            if line.rim:
                _stroke(canvas, spots, line.rim, line.width + 2)
            _stroke(canvas, spots, line.colour, line.width)
        for index, line in enumerate(lines):
            # Staggered, so that lines which run together do not hide each other's symbols.
            shares = ((each + (index + 1) / (len(lines) + 1)) / _SYMBOLS_A_LINE for each in range(_SYMBOLS_A_LINE))
            for share in shares if line.symbol and line.points else ():
                draw_symbol(canvas, line, self.at(line.points[int(share * len(line.points))]))

    def _draw_axes(self, canvas: Canvas) -> None:
        plot = self.plot
        for value, label in self.up.labels:
            y = self.at((0, value))[1]
            canvas.fill(MOSS, FRect(plot.x, y, plot.w, 1))
            canvas.text(label, FRect(self.rect.x, y - 12, self.margin - 10, 24), SMALL, MIST, RIGHT)
        width = min(140, plot.w / max(1, len(self.across.labels) - 1))
        for value, label in self.across.labels:
            x = self.at((value, 0))[0]
            canvas.fill(MOSS, FRect(x, plot.bottom, 1, 6))
            canvas.text(label, FRect(x - width / 2, plot.bottom + 8, width, 24), SMALL, MIST, CENTRE)


def round_numbers(high: int, most: int = 6) -> range:
    """From 0, for an axis's labels."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, high + 1, next(step for step in steps if high <= step * most))


def draw_symbol(canvas: Canvas, line: Curve, centre: Point, radius: float = 9) -> None:
    """Also for a legend."""
    canvas.disc(centre, radius + 1, CREAM)
    canvas.disc(centre, radius, line.colour)
    if line.symbol:
        canvas.icon(line.symbol, centre, radius * 1.25, line.ink)


def _bends(points: Sequence[Point]) -> Iterator[Point]:
    """Of a level stretch, only its ends."""
    for _height, stretch in groupby(points, lambda point: point[1]):
        first, *others = stretch
        yield from (first, *others[-1:])


def _stroke(canvas: Canvas, spots: Sequence[Point], colour: Rgb, width: float) -> None:
    for start, end in pairwise(spots):
        canvas.line(start, end, colour, width)
    for spot in spots:
        canvas.disc(spot, width / 2, colour)
