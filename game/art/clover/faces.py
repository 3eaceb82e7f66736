"""The faces of the Clover cards, on a canvas of 100 by 140 units: a clover above, and its field below."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.art.cards import Deck
from game.i18n import _
from game.points import Point
from game.rules.clover.cards import CARDS, Action, CardType
from game.rules.clover.cards import Colour as Suit
from game.rules.protocol import Card
from game.ui import shapes
from game.ui.boxes import box_at
from game.ui.cache import cached
from game.ui.canvas import CENTRE, Canvas
from game.ui.fonts import FontFace
from game.ui.palette import CREAM, INK, NIGHT, SUN, WHITE, Rgb, mix
from game.ui.text import Style
from game.words.clover.cards import ACTIONS, rules_of, title_of


class Dye(NamedTuple):
    colour: Rgb
    symbol: str
    ink: Rgb


DYES = {
    Suit.BLUE: Dye((30, 104, 204), "drop", WHITE),
    Suit.RED: Dye((204, 42, 52), "heart", WHITE),
    Suit.ORANGE: Dye((248, 146, 40), "triangle", INK),
    Suit.PURPLE: Dye((104, 54, 158), "diamond", WHITE),
    Suit.YELLOW: Dye((255, 220, 66), "star", INK),
    Suit.GREEN: Dye((26, 130, 74), "cross", WHITE),
}
_LUCKY = Dye(NIGHT, "", SUN)
_CLOVER, _FIELD = (50, 50), (50, 113)
_CAPTION = Style(FontFace.DISPLAY, 11.5, 8)
_LEAST_FOR_WORDS = 0.9


def paint_face(canvas: Canvas, card: Card, quarters: int) -> None:
    """Icons are turned against the card, so that they stand upright on any pile. Arrows turn with it."""
    kind, upright = CARDS[card], -90 * quarters % 360
    dye = DYES[kind.colour] if kind.colour else _LUCKY
    canvas.box(FRect(3, 3, 94, 134), dye.colour, 6)
    canvas.surface.blit(shapes.from_svg(_meadow(dye), canvas.surface.size, (100, 140)))
    if kind.colour is None:
        canvas.picture("clover/lucky", box_at(_CLOVER, 86))
        _caption(canvas, title_of(card), dye, quarters)
        return
    canvas.sprite(_leaf(canvas.px(76), mix(dye.colour, NIGHT, 0.35)), (_CLOVER[0] + 1, _CLOVER[1] + 2.5))
    canvas.sprite(_leaf(canvas.px(76), mix(WHITE, dye.colour, 0.06)), _CLOVER)
    for corner in ((13, 13), (87, 128), (13, 128), (87, 13)):
        canvas.icon(dye.symbol, corner, 15, dye.ink, upright)
    if kind.clover:
        canvas.disc(_CLOVER, 22, INK)
        _action(canvas, kind, kind.clover, _CLOVER, CREAM, upright)
        _caption(canvas, _(ACTIONS[kind.clover]), dye, quarters)
    elif kind.field and kind.field is not Action.ARROWS and _has_words(canvas, quarters):
        canvas.box(FRect(6, 88, 88, 32), INK, 8)
        canvas.box(FRect(7.5, 89.5, 85, 29), CREAM, 6.5)
        canvas.icon(kind.field, (22, 104), 22, INK)
        canvas.text(_(ACTIONS[kind.field]), FRect(35, 90, 56, 28), _CAPTION, INK, CENTRE)
    elif kind.field:
        canvas.box(box_at(_FIELD, 56, 43), INK, 10)
        canvas.box(box_at(_FIELD, 52, 39), CREAM, 8)
        _action(canvas, kind, kind.field, _FIELD, INK, upright)
    else:
        canvas.icon(dye.symbol, _FIELD, 38, dye.ink, upright)


def _action(canvas: Canvas, kind: CardType, action: Action, centre: Point, ink: Rgb, upright: int) -> None:
    if action is not Action.ARROWS:
        canvas.icon(action, centre, 31, ink, upright)
        return
    # The card's own pile lies towards its field, and the others follow clockwise.
    for turn, (east, south) in enumerate(((0, 1), (-1, 0), (0, -1), (1, 0))):
        spot = centre[0] + east * 11.5, centre[1] + south * 10.5
        if turn in kind.arrows:
            canvas.icon("arrow", spot, 16, ink, (180 + 90 * turn) % 360)
        else:
            canvas.disc(spot, 1.8, ink)


def _has_words(canvas: Canvas, quarters: int) -> bool:
    return canvas.scale >= _LEAST_FOR_WORDS and not quarters


def _caption(canvas: Canvas, words: str, dye: Dye, quarters: int) -> None:
    if _has_words(canvas, quarters):
        canvas.text(words, FRect(12, 91, 76, 30), _CAPTION, dye.ink, CENTRE)
    elif dye.symbol:
        canvas.icon(dye.symbol, _FIELD, 38, dye.ink, -90 * quarters % 360)


def _meadow(dye: Dye) -> str:
    light = shapes.ink(mix(dye.colour, WHITE, 0.16))
    rays = "".join(f'<path d="M50 50L44 5H56Z" transform="rotate({angle} 50 50)"/>' for angle in range(0, 360, 30))
    frame = f'<rect x="5.5" y="5.5" width="89" height="129" rx="4" fill="none" stroke="{light}" stroke-width="1"/>'
    return f'<g fill="{light}">{rays}</g>{frame}'


@cached
def _leaf(side: int, tint: Rgb) -> Surface:
    leaf = shapes.picture("clover/leaf", (side, side)).copy()
    leaf.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return leaf


DECK = Deck(tuple(CARDS), "backs/clover", paint_face, title_of, rules_of)
