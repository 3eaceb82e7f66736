"""What lies in the hand's place, or on it: the curtain, everybody's hands, and the marks of queued cards."""

from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.art.cards import CARD_SHAPE, CORNER, pose_in
from game.i18n import _
from game.rules.protocol import Card, Seat
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.hand import HeldCard, spread_out
from game.scenes.table.layout import Layout
from game.ui.boxes import box_at, cut_bottom, cut_left, cut_top, grid, rows
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import MIST, NIGHT, PANEL, SUN
from game.ui.text import BODY, HEADING, TAG
from game.wire.commands import QueueMark

_BUTTON_HEIGHT = 46


def draw_hand(canvas: Canvas, display: Display[Any], desk: Desk, focused: HeldCard | None) -> None:
    viewer = display.looks.viewer
    if not display.shows_a_hand:
        return
    if display.seating.sees_all:
        _draw_all_hands(canvas, display)
    elif viewer is None:
        _draw_curtain(canvas, display, desk.mode.seat, desk.mode.curtain)
    else:
        display.hand.draw(canvas, desk.mode, focused)
        if desk.mode.spread:
            _draw_owner(canvas, display, desk.mode.spread[0])
        _draw_queue(canvas, display, desk.client.ask(viewer).queue)
        if not display.hand.slots and display.shown.turn is not None:
            _draw_empty_hand(canvas, display)


def curtain_button(layout: Layout) -> FRect:
    """On the curtain, where no other button ever is, so that a late click on "Go on" shows no hand."""
    line = cut_bottom(_curtain_parts(layout)[1], _BUTTON_HEIGHT)[0]
    return box_at(line.center, min(line.w, 300), line.h)


def _curtain_parts(layout: Layout) -> tuple[FRect, FRect]:
    rect = layout.hand
    inner = rect.inflate(-30, -20)
    return cut_left(inner, inner.w * 0.42, 20) if rect.w > 2 * rect.h else cut_top(inner, inner.h * 0.66)


def _draw_owner(canvas: Canvas, display: Display[Any], seat: Seat) -> None:
    rect, words = display.layout.hand, _("{name}’s cards").format(name=display.names[seat])
    canvas.box(rect.inflate(16, 20), SUN, 14, outline=3)
    chip = box_at((rect.centerx, rect.y - 16), canvas.text_width(words, TAG) + 52, 28)
    canvas.box(chip, SUN, 14)
    display.draw_token(canvas, seat, (chip.x + 16, chip.centery), 24)
    canvas.text(words, cut_left(chip, 34)[1], TAG, NIGHT)


def _draw_curtain(canvas: Canvas, display: Display[Any], seat: Seat | None, can_lift: bool) -> None:
    """In the hand's place while nobody may see one."""
    canvas.box(display.layout.hand, PANEL, 14)
    art, words = _curtain_parts(display.layout)
    canvas.picture("cast/curtain", art)
    if seat is None:
        text = _(
            "To play a card or see your hand, shout “Wait!”: "
            "click your panel, or press your number or your controller’s left button."
        )
        canvas.text(text, words, BODY, MIST, CENTRE)
    else:
        words = cut_bottom(words, _BUTTON_HEIGHT, 6)[1] if can_lift else words
        canvas.text(_("For {name} only").format(name=display.names[seat]), words, HEADING, SUN, CENTRE)


def _draw_all_hands(canvas: Canvas, display: Display[Any]) -> None:
    for seat, cell in enumerate(_hand_cells(display)):
        display.draw_token(canvas, seat, (cell.x + 14, cell.centery), 28)
    for card, rect in all_hand_cards(display):
        display.deck.draw(canvas, card, pose_in(rect))


def all_hand_cards(display: Display[Any]) -> list[tuple[Card, FRect]]:
    cards = []
    for hand, cell in zip(display.shown.hands, _hand_cells(display), strict=False):
        room, size = cut_left(cell, 32)[1], display.edition.hand_size
        side_by_side = box_at(room.center, room.w, min(room.h, room.w / size * CARD_SHAPE))
        poses = spread_out(side_by_side, len(hand), size)
        cards += [(card, pose.rect) for card, pose in zip(display.deck.sorted(hand), poses, strict=True)]
    return cards


def _hand_cells(display: Display[Any]) -> list[FRect]:
    rect, seats = display.layout.hand, len(display.names)
    return (grid(rect, 3, (seats + 2) // 3) if rect.w > 2 * rect.h else rows(rect, seats))[:seats]


def _draw_queue(canvas: Canvas, display: Display[Any], queue: Mapping[Card, QueueMark]) -> None:
    for card, mark in queue.items():
        if slot := display.hand.slot_of(card):
            ribbon = box_at(slot.home.centre, slot.home.width + 6, 30)
            canvas.box(ribbon, NIGHT, 8)
            canvas.icon("clock" if mark == "play" else "pause", (ribbon.x + 20, ribbon.centery), 18, SUN)
            canvas.text(_("Queued") if mark == "play" else _("Stop me"), cut_left(ribbon, 34)[1], TAG, SUN)


def _draw_empty_hand(canvas: Canvas, display: Display[Any]) -> None:
    for pose in spread_out(display.layout.hand, display.edition.hand_size):
        canvas.box(pose.rect, PANEL, pose.width * CORNER, outline=2)
