"""Draws the shared parts of a table: seats, log, prompt, curtain and the enlarged card."""

from typing import Any

from pygame import FRect

from game.i18n import _
from game.rules.protocol import Card, Seat
from game.scenes.table.cards import pose_in
from game.scenes.table.edition import Painter
from game.scenes.table.hand import spread_out
from game.scenes.table.layout import CARD_SHAPE
from game.scenes.table.table import Table
from game.ui.actions import Verb
from game.ui.boxes import box_at, cut_left, cut_top, grid, rows
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.glyphs import cap_width, draw_cap, legend
from game.ui.palette import CREAM, INK, MIST, MOSS, NIGHT, PANEL, SAND, SHADE, SUN
from game.ui.text import BODY, HEADING, LABEL, LEAD, SMALL, TAG
from game.ui.widgets import draw_panel

BADGE_HEIGHT = 60
_LOG_DEPTH = 80


def draw_seat(canvas: Canvas, table: Table[Any], painter: Painter, seat: Seat) -> None:
    rect, active = table.layout.seats[seat], table.shown.turn == seat
    canvas.box(rect.inflate(*(6, 6) if active else (4, 4)), SUN if active else MOSS, 15)
    canvas.box(rect, PANEL if active else SHADE, 12)
    table.draw_token(canvas, seat, (rect.x + 28, rect.y + BADGE_HEIGHT / 2), 40)
    mark_width = _draw_mark(canvas, table, seat, rect.right - 10, rect.y + 18)
    name = FRect(rect.x + 56, rect.y + 4, rect.w - 72 - mark_width, 28)
    canvas.text(table.names[seat], name, LABEL, SUN if active else CREAM)
    painter.draw_standing(canvas, seat, rect)


def _draw_mark(canvas: Canvas, table: Table[Any], seat: Seat, right: float, middle: float) -> float:
    """Who or what plays the seat, and with several people the button that shouts for it."""
    director = table.director
    if seat not in director.people or len(director.people) == 1:
        crowned = seat in table.shown.finished[:1]
        name = "crown" if crowned else "bot" if director.levels[seat] else "person"
        canvas.icon(name, (right - 10, middle), 20, SUN if crowned else MIST)
        return 20
    label = shout_legend(table, seat)
    left = draw_cap(canvas, label, right - cap_width(canvas, label), middle).left
    words = FRect(left - 52, middle - 11, 48, 22)
    canvas.text(_("Wait!"), words, TAG, MIST, 1)
    return right - words.x


def shout_legend(table: Table[Any], seat: Seat) -> str:
    pad = table.holders.pads.get(seat)
    return (pad and legend(table.app.stage.input, pad, Verb.SHOUT)) or str(seat + 1)


def draw_log(canvas: Canvas, table: Table[Any]) -> None:
    """The latest sentence lies at the top."""
    draw_panel(canvas, table.layout.log, 12)
    room = table.layout.log.inflate(-24, -18)
    people = table.director.people
    reader = people[0] if len(people) == 1 else table.onlooker
    colour = CREAM
    for event in reversed(table.timeline.told[-_LOG_DEPTH:]):
        if sentence := table.edition.words.tell(event.seen_by(reader), table.names):
            height = canvas.text_height(sentence, SMALL, room.w)
            if height > room.h:
                return
            line, room = cut_top(room, height + 1, 7)
            canvas.text(sentence, line, SMALL, colour, level=TOP)
            canvas.fill(PANEL, FRect(line.x, line.bottom + 3, line.w, 1))
            colour = MIST


def draw_prompt(canvas: Canvas, table: Table[Any]) -> None:
    rect, mode, beat = table.layout.prompt, table.mode, table.director.beat
    needed = bool(table.remark) or mode.wants_an_answer
    canvas.box(rect, SAND if table.remark else CREAM if needed else PANEL, 12)
    who = table.shown.turn if mode.seat is None or not needed else mode.seat
    token, words = cut_left(rect.inflate(-12, -6), 44, 4)
    if table.remark:
        canvas.icon("hint", token.center, 30, INK)
    elif who is not None:
        table.draw_token(canvas, who, token.center, 34)
    canvas.text(table.remark or mode.prompt, words, BODY if table.remark else LEAD, INK if needed else CREAM)
    if beat and beat.length and beat.timed and table.at_rest and not table.looks.visits:
        left = max(0, 1 - (beat.elapsed + table.clock.fraction) / beat.length)
        canvas.fill(SUN, FRect(rect.x + 10, rect.bottom + 1, (rect.w - 20) * left, 5))


def draw_curtain(canvas: Canvas, table: Table[Any]) -> None:
    """In the hand's place while nobody may see one."""
    rect, seat = table.layout.hand, table.mode.seat
    canvas.box(rect, PANEL, 14)
    inner = rect.inflate(-30, -20)
    art, words = cut_left(inner, inner.w * 0.42, 20) if rect.w > 2 * rect.h else cut_top(inner, inner.h * 0.66)
    canvas.picture("cast/curtain", art)
    if seat is None:
        text = _("Hands are hidden. To see yours, click your badge, or press your number or your pad’s left button.")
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
        poses = spread_out(cut_left(cell, 32)[1], len(hand), table.edition.hand_size)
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


def draw_reader(canvas: Canvas, table: Table[Any], card: Card) -> None:
    room = table.layout.reader
    width = room.w - 24
    text = table.deck.rules(card)
    height = min(room.h, width * CARD_SHAPE + canvas.text_height(text, BODY, width) + 40)
    panel = FRect(room.x, room.y, room.w, height)
    canvas.box(panel.inflate(8, 8), SUN, 16)
    canvas.box(panel.inflate(2, 2), NIGHT, 13)
    face, words = cut_top(panel.inflate(-24, -24), min(width * CARD_SHAPE, room.h * 0.52), 12)
    table.deck.draw(canvas, card, pose_in(face))
    canvas.text(text, words, BODY, level=TOP)
