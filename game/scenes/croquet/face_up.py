"""The cards that a record lays face up, over the oldest lines of the log: rivals' hands, and the top of the pile.

Each is a strip with its title, since a whole card this small could not be read.
"""

from typing import NamedTuple

from pygame import FRect

from game.art.croquet.faces import FRAMES
from game.i18n import _
from game.rules.croquet.cards import CARDS, GREEN
from game.rules.protocol import Card, Seat
from game.scenes.table.display import Display
from game.scenes.table.notes import Note
from game.ui.boxes import cut_bottom, cut_left, cut_right, rows
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, MIST, PANEL, WHITE
from game.ui.text import TAG
from game.ui.widgets import draw_panel
from game.wire.croquet.shown import CroquetShown

_ROW, _GAP, _MARGIN = 28, 3, 7
_LEFT_OVER = 150
"""Of the log's height."""


class _Row(NamedTuple):
    words: str
    card: Card | None = None
    """None for a heading."""
    holder: Seat | None = None
    place: int = 0
    """In the pile, from 1."""


def area(display: Display[CroquetShown]) -> FRect:
    """It has no height while nothing lies face up."""
    log, count = display.layout.log, len(_rows(display))
    wanted = count and count * (_ROW + _GAP) - _GAP + 2 * _MARGIN
    return cut_bottom(log, min(wanted, max(log.h - _LEFT_OVER, log.h / 2)))[0]


def cards(display: Display[CroquetShown]) -> list[tuple[Card, FRect]]:
    return [(row.card, rect) for row, rect in _placed(display) if row.card]


def notes(display: Display[CroquetShown]) -> list[Note]:
    return [Note(rect, _explain(display, row), row.card) for row, rect in _placed(display) if row.card]


def draw(canvas: Canvas, display: Display[CroquetShown]) -> None:
    if placed := _placed(display):
        draw_panel(canvas, area(display), 12)
    for row, rect in placed:
        if row.card:
            _draw_strip(canvas, display, row, row.card, rect)
        else:
            canvas.text(row.words, rect.inflate(-6, 4), TAG, MIST)


def _draw_strip(canvas: Canvas, display: Display[CroquetShown], row: _Row, card: Card, rect: FRect) -> None:
    mark, strip = cut_left(rect, 24, 3)
    kind = CARDS[card]
    is_idle = card in GREEN and row.holder not in (None, display.shown.turn)
    canvas.box(strip, PANEL if is_idle else FRAMES[kind.colour], 6)
    if row.holder is not None:
        display.draw_token(canvas, row.holder, mark.center, min(24, rect.h))
    else:
        canvas.text(str(row.place), mark.inflate(0, 6), TAG, MIST, CENTRE)
        chip, strip = cut_right(strip, 42)
        canvas.box(chip.inflate(-4, -4), CREAM, 4)
        canvas.icon("arrow", (chip.x + 14, chip.centery), min(16, rect.h - 5), INK, kind.icon.direction * 45)
        canvas.text(str(kind.icon.fields), cut_right(chip, 22)[0].inflate(0, 6), TAG, INK, CENTRE)
    canvas.text(row.words, strip.inflate(-10, 4), TAG._replace(least=11), MIST if is_idle else WHITE)


def _explain(display: Display[CroquetShown], row: _Row) -> str:
    if row.holder is not None:
        return _("{name} holds this card.").format(name=display.names[row.holder])
    return _("Card {number} of the pile. A ball that bounces goes as its arrow and number say.").format(
        number=row.place
    )


def _rows(display: Display[CroquetShown]) -> list[_Row]:
    shown, deck = display.shown, display.deck
    held = [
        _Row(deck.title(card) + (f" ×{count}" if (count := shown.hands[seat].count(card)) > 1 else ""), card, seat)
        for seat in shown.face_up_hands
        if seat != display.viewer and not display.seating.sees_all
        for card in dict.fromkeys(reversed(deck.sorted(shown.hands[seat])))
    ]
    pile = [_Row(deck.title(card), card, place=place) for place, card in enumerate(shown.face_up_draw, 1)]
    return [*(held and [_Row(_("Rivals’ cards")), *held]), *(pile and [_Row(_("Top of the pile")), *pile])]


def _placed(display: Display[CroquetShown]) -> list[tuple[_Row, FRect]]:
    listed = _rows(display)
    return list(zip(listed, rows(area(display).inflate(-2 * _MARGIN, -2 * _MARGIN), len(listed), _GAP), strict=True))
