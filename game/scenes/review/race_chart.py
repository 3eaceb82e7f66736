"""How the race went: a line for each player, and a numbered flag at each costly decision."""

from bisect import bisect_right
from collections.abc import Sequence

from pygame import FRect

from game.art.tokens import PAINTS
from game.i18n import _
from game.points import Point
from game.review.race import RaceHistory
from game.review.regrets import Regret
from game.rules.protocol import Seat
from game.scenes.review.exhibit import Exhibit, LineUp
from game.ui.boxes import box_at, cut_bottom, cut_left, cut_top, grid
from game.ui.canvas import CENTRE, Canvas
from game.ui.chart import Axis, Curve, LineChart, draw_symbol, round_numbers
from game.ui.palette import CREAM, INK, MIST, NIGHT, PANEL, SUN
from game.ui.text import LABEL, SMALL, TAG

_FLAG = 13
_DARK = 200
_LEVEL_GAP = 0.013
"""Of the chart's height: lines that are level lie side by side."""


class RaceChart:
    def __init__(self, race: RaceHistory, line_up: LineUp, exhibit: Exhibit) -> None:
        self._race, self._line_up = race, line_up
        self._measure, self._up = exhibit.measure(race)
        last = max(1, race.turns[-1])
        self._across = Axis(0, last, [(turn, str(turn)) for turn in round_numbers(last)])

    def draw(self, canvas: Canvas, rect: FRect, own: Seat | None, regrets: Sequence[Regret], chosen: int) -> None:
        seats = range(len(self._race.standings))
        down = 1 if len(seats) <= 3 else 2
        canvas.box(rect, PANEL, 12)
        heading, rest = cut_top(rect.inflate(-20, -12), 24)
        legend, room = cut_bottom(rest, 26 * down)
        canvas.text(_("{measure}, turn by turn").format(measure=self._measure), heading, TAG, MIST)
        chart, lines = LineChart(room, self._across, self._up, 34), [self._line(seat, seat == own) for seat in seats]
        chart.draw(canvas, [lines[seat] for seat in sorted(seats, key=lambda seat: seat == own)])
        for seat, cell in zip(seats, grid(legend, -(-len(seats) // down), down, 2), strict=False):
            symbol, name = cut_left(cell, 24, 4)
            draw_symbol(canvas, lines[seat], symbol.center)
            canvas.text(self._line_up.names[seat], name, SMALL)
        if own is not None:
            self._draw_flags(canvas, chart, lines[own], regrets, chosen)

    def _line(self, seat: Seat, is_own: bool) -> Curve:
        paint, standings = PAINTS[self._line_up.colours[seat]], self._race.standings
        aside = (seat - (len(standings) - 1) / 2) * _LEVEL_GAP * (self._up.high - self._up.low)
        points = [(turn, standing + aside) for turn, standing in zip(self._race.turns, standings[seat], strict=True)]
        rim = MIST if sum(paint.colour) < _DARK else NIGHT
        return Curve(points, paint.colour, paint.symbol, paint.ink, 5 if is_own else 3, rim)

    def _draw_flags(
        self, canvas: Canvas, chart: LineChart, line: Curve, regrets: Sequence[Regret], chosen: int
    ) -> None:
        flags: list[Point] = []
        spots = [
            chart.at(line.points[max(0, bisect_right(self._race.turns, each.decision.turn - 1) - 1)])
            for each in regrets
        ]
        for x, y in spots:
            way = -1 if y > chart.plot.centery else 1
            flag = x, y + way * 30
            while any(box_at(other, 4 * _FLAG).collidepoint(flag) for other in flags):
                flag = x, flag[1] + way * (2 * _FLAG + 2)
            flags.append(flag)
            canvas.line((x, y), flag, CREAM, 2)
            canvas.disc((x, y), 5, CREAM)
        for index, flag in enumerate(flags):
            draw_number(canvas, index, flag, index == chosen)


def draw_number(canvas: Canvas, index: int, centre: Point, is_chosen: bool) -> None:
    canvas.disc(centre, _FLAG + 2, NIGHT if is_chosen else CREAM)
    canvas.disc(centre, _FLAG, SUN if is_chosen else NIGHT)
    canvas.text(str(index + 1), box_at(centre, 2 * _FLAG), LABEL, INK if is_chosen else CREAM, CENTRE)
