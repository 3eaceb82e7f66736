"""The other people's open hands, a row for each, over the oldest lines of the log."""

from typing import Any

from pygame import FRect

from game.art.cards import CARD_SHAPE, Pose
from game.rules.protocol import Card, Seat
from game.scenes.table.display import Display
from game.scenes.table.notes import Note
from game.ui.boxes import cut_bottom, cut_left, rows
from game.ui.canvas import Canvas
from game.ui.widgets import draw_panel

_ROW = 70
_WIDEST = 42
_MARGIN = 6


def draw(canvas: Canvas, display: Display[Any]) -> None:
    if not display.open_hands:
        return
    draw_panel(canvas, _area(display), 12)
    for seat, row in _rows(display).items():
        display.draw_token(canvas, seat, (row.x + 13, row.centery), 26)
    for card, pose in cards(display):
        display.deck.draw(canvas, card, pose)


def notes(display: Display[Any]) -> list[Note]:
    return [Note(pose.rect, card=card) for card, pose in cards(display)]


def cards(display: Display[Any]) -> list[tuple[Card, Pose]]:
    lying: list[tuple[Card, Pose]] = []
    for seat, row in _rows(display).items():
        hand = display.deck.sorted(display.open_hands[seat])
        room, width = cut_left(row, 30)[1], min(_WIDEST, row.h / CARD_SHAPE)
        pitch = min(width + 3, (room.w - width) / max(1, len(hand) - 1))
        for index, card in enumerate(hand):
            lying.append((card, Pose((room.x + width / 2 + index * pitch, room.centery), width)))
    return lying


def _area(display: Display[Any]) -> FRect:
    log = display.layout.log
    return cut_bottom(log, min(log.h, _ROW * len(display.open_hands) + 2 * _MARGIN))[0]


def _rows(display: Display[Any]) -> dict[Seat, FRect]:
    seats, inner = list(display.open_hands), _area(display).inflate(-2 * _MARGIN, -2 * _MARGIN)
    return dict(zip(seats, rows(inner, len(seats), 6), strict=True)) if seats else {}
