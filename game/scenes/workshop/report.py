"""The bots' findings, in a box beside the lawn."""

from pygame import FRect

from game.art.croquet.heat import LEVELS, draw_dot
from game.i18n import _
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.canvas import RIGHT, TOP, Canvas
from game.ui.palette import CORAL, CREAM, LAWN, MIST, SUN
from game.ui.text import LABEL, SMALL, TAG
from game.ui.widgets import draw_bar
from game.words import survey as words
from game.workshop.survey import SEATS, Survey

_LINE, _DOT, _GAP = 22, 18, 6
_FULL_BAR = 0.5
"""The share of the wins that fills a seat's bar."""


def draw_report(canvas: Canvas, rect: FRect, survey: Survey, with_key: bool) -> None:
    heading, rest = cut_top(rect, 26, 2)
    track, rest = cut_top(rest, 6, _GAP)
    canvas.text(words.heading(survey), heading, LABEL, CORAL if survey.given_up else CREAM)
    draw_bar(canvas, track, 0 if survey.given_up else survey.progress)
    key, rest = cut_bottom(rest, _LINE, _GAP)
    if with_key and survey.visits:
        _draw_key(canvas, key)
    if survey.given_up:
        canvas.text(f"{words.length(survey)} {words.verdict(survey)}", rest, SMALL, level=TOP)
    elif survey.tally.finished:
        length, rest = cut_top(rest, rest.h * 0.24, _GAP)
        verdict, seats = cut_bottom(rest, length.h, _GAP)
        canvas.text(words.length(survey), length, SMALL)
        _draw_seats(canvas, seats, survey)
        canvas.text(words.verdict(survey), verdict, SMALL, CREAM if survey.done else MIST)


def _draw_seats(canvas: Canvas, rect: FRect, survey: Survey) -> None:
    """A mark across the bars stands at a fair share."""
    heading, *lines = rows(rect, SEATS + 1, 0)
    canvas.text(_("Wins by seat"), heading, TAG, MIST)
    for seat, line in enumerate(lines):
        number, rest = cut_left(line, 18)
        figure, bar = cut_right(rest, 58)
        bar, share = bar.inflate(0, 10 - bar.h), survey.tally.seat_wins[seat] / survey.tally.finished
        canvas.text(str(seat + 1), number, TAG, MIST)
        draw_bar(canvas, bar, min(1, share / _FULL_BAR), LAWN)
        canvas.fill(SUN, FRect(bar.x + bar.w / SEATS / _FULL_BAR - 1, bar.y - 3, 2, bar.h + 6))
        canvas.text(_("{number}%").format(number=round(100 * share)), figure, TAG, CREAM, RIGHT)


def _draw_key(canvas: Canvas, rect: FRect) -> None:
    dots, label = cut_right(rect, LEVELS * _DOT, 4)
    canvas.text(_("Where balls go"), label, TAG, MIST)
    for level, cell in enumerate(columns(dots, LEVELS, 0), 1):
        draw_dot(canvas, cell.center, _DOT * 1.2, level)
