"""A card enlarged, with its rules in full."""

from pygame import FRect

from game.art.cards import CARD_SHAPE, Deck, pose_in
from game.rules.protocol import Card
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import NIGHT, SUN
from game.ui.text import BODY, LABEL

_HEADING = 50


def draw_close_up(canvas: Canvas, deck: Deck, card: Card, room: FRect) -> None:
    width, text = room.w - 24, deck.rules(card)
    face_height = min(width * CARD_SHAPE, room.h * 0.48)
    height = min(room.h, face_height + _HEADING + canvas.text_height(text, BODY, width) + 36)
    panel = FRect(room.x, room.y, room.w, height)
    canvas.box(panel.inflate(8, 8), SUN, 16)
    canvas.box(panel.inflate(2, 2), NIGHT, 13)
    face, words = cut_top(panel.inflate(-24, -24), face_height, 6)
    heading, words = cut_top(words, _HEADING, 2)
    deck.draw(canvas, card, pose_in(face))
    canvas.text(deck.title(card), heading, LABEL, SUN)
    canvas.text(text, words, BODY, level=TOP)
