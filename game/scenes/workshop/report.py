"""The bots' findings, in a box beside the lawn."""

from pygame import FRect

from game.art.croquet.heat import LEVELS, draw_dot
from game.i18n import _
from game.ui.boxes import columns, cut_bottom, cut_right, cut_top, rows
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.palette import CORAL, CREAM, MIST, NIGHT, SUN
from game.ui.text import SMALL, TAG
from game.ui.widgets import draw_progress
from game.words import survey as words
from game.workshop.survey import SEATS, Survey

_LINE, _SEATS_HEIGHT, _DOT = 22, 42, 18


def draw_report(canvas: Canvas, rect: FRect, survey: Survey, with_key: bool) -> None:
    heading, rest = cut_top(rect, _LINE, 2)
    track, rest = cut_top(rest, 6, 6)
    canvas.text(words.heading(survey), heading, TAG, CORAL if survey.given_up else SUN)
    if not survey.done:
        draw_progress(canvas, track, survey.progress)
    if not survey.tally.games:
        return
    key, rest = cut_bottom(rest, _LINE, 4)
    if with_key:
        _draw_key(canvas, key)
    if survey.given_up:
        canvas.text(f"{words.length(survey)} {words.verdict(survey)}", rest, SMALL, level=TOP)
    elif survey.tally.finished:
        _draw_findings(canvas, rest, survey)


def _draw_findings(canvas: Canvas, rect: FRect, survey: Survey) -> None:
    length, rest = cut_top(rect, (rect.h - _SEATS_HEIGHT - 8) / 2, 4)
    seats, verdict = cut_top(rest, _SEATS_HEIGHT, 4)
    canvas.text(words.length(survey), length, SMALL)
    for seat, cell in enumerate(columns(seats, SEATS, 4)):
        canvas.box(cell, NIGHT, 6)
        name, wins = rows(cell.inflate(-2, -2), 2, 0)
        share = round(100 * survey.tally.seat_wins[seat] / survey.tally.finished)
        canvas.text(_("Seat {number}").format(number=seat + 1), name, TAG._replace(size=13), MIST, CENTRE)
        canvas.text(_("{number}%").format(number=share), wins, TAG, CREAM, CENTRE)
    canvas.text(words.verdict(survey), verdict, SMALL, CREAM if survey.done else MIST)


def _draw_key(canvas: Canvas, rect: FRect) -> None:
    dots, label = cut_right(rect, LEVELS * _DOT, 4)
    canvas.text(_("Where balls go"), label, TAG, MIST)
    for level, cell in enumerate(columns(dots, LEVELS, 0), 1):
        draw_dot(canvas, cell.center, _DOT * 1.2, level)
