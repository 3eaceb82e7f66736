"""The cross, spelt out: which colours can be played, and which actions hold."""

from pygame import FRect

from game.art.clover.faces import DYES
from game.i18n import _
from game.points import Point
from game.rules.clover.cards import CARDS, Action, Colour
from game.scenes.table.notes import Note
from game.ui.boxes import box_at, cut_left, cut_top, rows
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, MIST, SUN
from game.ui.text import SMALL, TAG
from game.ui.widgets import draw_panel
from game.wire.clover.shown import CloverShown
from game.words.clover.cards import ACTIONS, COLOURS


def draw_legend(canvas: Canvas, rect: FRect, shown: CloverShown) -> None:
    draw_panel(canvas, rect, 12)
    colours, actions = _parts(rect)
    _draw_free_colours(canvas, colours, shown)
    _draw_field_actions(canvas, actions, shown)


def explain_legend(rect: FRect, shown: CloverShown) -> list[Note]:
    words = _("{colour} does not show, so it can be played.")
    free = _free_colours(_parts(rect)[0], shown)
    return [Note(box_at(spot, 38), words.format(colour=_(COLOURS[suit]))) for suit, spot in free]


def _parts(rect: FRect) -> tuple[FRect, FRect]:
    return cut_top(rect.inflate(-24, -14), 66, 6)


def _free_colours(rect: FRect, shown: CloverShown) -> list[tuple[Colour, Point]]:
    line = cut_top(rect, 24)[1]
    free = [suit for suit in DYES if all(CARDS[card].colour is not suit for card in shown.showing)]
    pitch = min(46, line.w / len(free))
    return [(suit, (line.x + 19 + index * pitch, line.centery)) for index, suit in enumerate(free)]


def _draw_free_colours(canvas: Canvas, rect: FRect, shown: CloverShown) -> None:
    canvas.text(_("Free colours"), cut_top(rect, 24)[0], TAG, MIST)
    for suit, spot in _free_colours(rect, shown):
        dye = DYES[suit]
        canvas.disc(spot, 19, CREAM)
        canvas.disc(spot, 17, dye.colour)
        canvas.icon(dye.symbol, spot, 20, dye.ink)


def _draw_field_actions(canvas: Canvas, rect: FRect, shown: CloverShown) -> None:
    heading, page = cut_top(rect, 24)
    canvas.text(_("Field actions"), heading, TAG, MIST)
    lines, top = rows(page, len(shown.showing), 0), shown.stacking[-1]
    clockwise = [(top + step) % len(lines) for step in range(len(lines))]
    fields = [(pile, action) for pile in clockwise if (action := CARDS[shown.showing[pile]].field)]
    if not fields:
        canvas.text(_("None just now"), lines[0], SMALL)
    for (pile, action), line in zip(fields, lines, strict=False):
        colour = SUN if pile == shown.running else CREAM
        icon, words = cut_left(line, 22, 8)
        canvas.icon("arrow" if action is Action.ARROWS else action, icon.center, 20, colour)
        canvas.text(_(ACTIONS[action]), words, SMALL, colour)
