"""What lies in the hand's place, or on it: the curtain, everybody's hands, and the marks of queued cards."""

from typing import Any

from pygame import FRect

from game.i18n import _
from game.rules.protocol import Card
from game.scenes.table.cards import CORNER, pose_in
from game.scenes.table.hand import spread_out
from game.scenes.table.layout import CARD_SHAPE
from game.scenes.table.table import Table
from game.ui.boxes import box_at, cut_left, cut_top, grid, rows
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import MIST, NIGHT, PANEL, SUN
from game.ui.text import BODY, HEADING, TAG


def draw_curtain(canvas: Canvas, table: Table[Any]) -> None:
    """In the hand's place while nobody may see one."""
    rect, seat = table.layout.hand, table.mode.seat
    canvas.box(rect, PANEL, 14)
    inner = rect.inflate(-30, -20)
    art, words = cut_left(inner, inner.w * 0.42, 20) if rect.w > 2 * rect.h else cut_top(inner, inner.h * 0.66)
    canvas.picture("cast/curtain", art)
    if seat is None:
        text = _(
            "To play a card or see your hand, shout “Wait!”: "
            "click your panel, or press your number or your controller’s left button."
        )
        canvas.text(text, words, BODY, MIST, CENTRE)
    else:
        canvas.text(_("For {name} only").format(name=table.names[seat]), words, HEADING, SUN, CENTRE)


def draw_all_hands(canvas: Canvas, table: Table[Any]) -> None:
    for seat, cell in enumerate(_hand_cells(table)):
        table.draw_token(canvas, seat, (cell.x + 14, cell.centery), 28)
    for card, rect in all_hand_cards(table):
        table.deck.draw(canvas, card, pose_in(rect))


def all_hand_cards(table: Table[Any]) -> list[tuple[Card, FRect]]:
    cards = []
    for hand, cell in zip(table.shown.hands, _hand_cells(table), strict=False):
        room, size = cut_left(cell, 32)[1], table.edition.hand_size
        side_by_side = box_at(room.center, room.w, min(room.h, room.w / size * CARD_SHAPE))
        poses = spread_out(side_by_side, len(hand), size)
        cards += [(card, pose.rect) for card, pose in zip(table.deck.sorted(hand), poses, strict=True)]
    return cards


def _hand_cells(table: Table[Any]) -> list[FRect]:
    rect, seats = table.layout.hand, len(table.names)
    return (grid(rect, 3, (seats + 2) // 3) if rect.w > 2 * rect.h else rows(rect, seats))[:seats]


def draw_queue(canvas: Canvas, table: Table[Any]) -> None:
    for card in table.queued.get(table.viewer, ()):
        if slot := table.hand.slot_of(card):
            ribbon = box_at(slot.home.centre, slot.home.width + 6, 30)
            canvas.box(ribbon, NIGHT, 8)
            canvas.icon("clock", (ribbon.x + 20, ribbon.centery), 18, SUN)
            canvas.text(_("Queued"), cut_left(ribbon, 34)[1], TAG, SUN)


def draw_empty_hand(canvas: Canvas, table: Table[Any]) -> None:
    for pose in spread_out(table.layout.hand, table.edition.hand_size):
        canvas.box(pose.rect, PANEL, pose.width * CORNER, outline=2)
