"""How a person's play has changed over time."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from pygame import FRect

from game.i18n import _, ngettext
from game.points import Point
from game.scenes.menus.statistics.page import StatisticsPage, figure, percent
from game.ui.boxes import cut_top, rows
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.chart import Axis, Curve, LineChart, draw_symbol
from game.ui.palette import MIST, PANEL, SKY, SUN
from game.ui.text import BODY, HEADING, SMALL

_POINTS, _LABELS, _LEAST_WINDOW, _WINDOWS = 60, 5, 10, 10
_FEW = 20


class Trend(StatisticsPage):
    """Matches are evenly spaced, so a winter without play leaves no gap."""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        upper, lower = rows(rect, 2, 12)
        shares, turns = self._points
        halves = Axis(0, 1, [(share, percent(share)) for share in (0, 0.5, 1)])
        self._draw_chart(canvas, upper, _("Share of matches won"), halves, Curve(shares, SUN, "crown"))
        most = 2 * ceil(0.6 * max((count for _match, count in turns), default=0))
        counts = Axis(0, most, [(count, str(count)) for count in (0, most // 2, most)])
        self._draw_chart(canvas, lower, _("Turns to a win"), counts, Curve(turns, SKY, "flag"))

    def _draw_chart(self, canvas: Canvas, rect: FRect, title: str, up: Axis, line: Curve) -> None:
        canvas.box(rect, PANEL, 14)
        heading, room = cut_top(rect.inflate(-32, -16), 36, 4)
        canvas.text(title, heading, HEADING, line.colour)
        if not line.points:
            canvas.text(_("Your first win starts this line."), room, BODY, MIST, CENTRE)
            return
        played = len(self.history.outings)
        count = min(self._window, played)
        span = ngettext("After {count} match", "Over {count} matches at a time", count).format(count=figure(count))
        canvas.text(span, heading, SMALL, MIST, RIGHT)
        room.w -= 28
        chart = LineChart(room, self._dates, up, margin=68)
        chart.draw(canvas, [line._replace(symbol=None)])
        for point in line.points if played <= _FEW else ():
            canvas.disc(chart.at(point), 5, line.colour)
        draw_symbol(canvas, line, chart.at(line.points[-1]), 12)

    @property
    def _window(self) -> int:
        return max(_LEAST_WINDOW, len(self.history.outings) // _WINDOWS)

    @cached_property
    def _points(self) -> tuple[list[Point], list[Point]]:
        outings = self.history.outings
        shares: list[Point] = []
        turns: list[Point] = []
        for index in self._spread(_POINTS):
            latest = outings[max(0, index + 1 - self._window) : index + 1]
            wins = [outing.rounds for outing in latest if outing.won]
            shares.append((index, len(wins) / len(latest)))
            turns += [(index, sum(wins) / len(wins))] if wins else []
        return shares, turns

    @cached_property
    def _dates(self) -> Axis:
        outings = self.history.outings
        labels: dict[str, int] = {}
        for index in self._spread(_LABELS):
            labels.setdefault(outings[index].day, index)
        return Axis(min(labels.values()), len(outings) - 1, [(index, day) for day, index in labels.items()])

    def _spread(self, most: int) -> Sequence[int]:
        """A long line leaves out the first matches, which alone would begin it with a leap."""
        played = len(self.history.outings)
        matches = range(self._window - 1 if played > _FEW else 0, played)
        if len(matches) <= most:
            return matches
        return [matches[round(step * (len(matches) - 1) / (most - 1))] for step in range(most)]
