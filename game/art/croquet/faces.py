"""The faces of the Croquet cards, on a canvas of 100 by 140 units."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.art.cards import Deck
from game.i18n import _
from game.points import Point
from game.rules.croquet import cards
from game.rules.croquet.cards import CARDS, DIVERSION, Route, Step, shot_route
from game.rules.croquet.compass import Direction, neighbour
from game.rules.protocol import Card
from game.ui import shapes
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.fonts import FontFace
from game.ui.palette import BLUE, CREAM, GREEN, INK, LAWN, RED, SKY, WHITE, WOOD, mix
from game.ui.text import Style
from game.words.croquet.cards import WORDINGS, rules_of, title_of

FRAMES = {cards.Colour.GREEN: GREEN, cards.Colour.RED: RED, cards.Colour.BLUE: BLUE}
_TITLE = Style(FontFace.DISPLAY, 12, 8.5)
_BRIEF = Style(FontFace.BOLD, 11, 9)
_NUMBER = Style(FontFace.DISPLAY, 13, 9)
_CELL = 13.4
_A_DIVERSION = tuple(Step(Direction[name]) for name in ("NW", "N", "E", "SE", "NE"))
LEAST_FOR_WORDS = 0.82
"""Pixels to a unit. A smaller card is known by its picture."""


def paint_face(canvas: Canvas, card: Card, _quarters: int) -> None:
    kind, brief = CARDS.get(card), WORDINGS[card].brief
    frame = FRAMES[kind.colour] if kind else mix(WOOD, INK, 0.2)
    has_words = canvas.scale >= LEAST_FOR_WORDS
    canvas.box(FRect(2.5, 2.5, 95, 135), frame, 6)
    top = 35 if has_words else 14
    picture = FRect(6, top, 88, (103 if brief and has_words else 134) - top)
    canvas.box(FRect(6, top, 88, 134 - top), CREAM, 4)
    if kind and kind.colour is cards.Colour.GREEN:
        _paint_route(canvas, picture, _A_DIVERSION if card == DIVERSION else shot_route(card, Direction.N))
    else:
        canvas.box(picture, mix(CREAM, frame, 0.16), 4)
        canvas.sprite(shapes.from_art(f"cards/{card}", canvas.pixels(picture.inflate(-2, -2)).size), picture.center)
    if has_words:
        canvas.text(title_of(card), FRect(6, 4, 88, 30), _TITLE, WHITE, CENTRE)
        canvas.text(_(brief) if brief else " ", FRect(8, 104, 84, 29), _BRIEF, INK, CENTRE)
        if kind:
            _paint_icon(canvas, kind.icon, picture)


def _paint_icon(canvas: Canvas, icon: cards.Icon, picture: FRect) -> None:
    chip = FRect(picture.right - 26, picture.bottom - 15, 26, 15)
    canvas.box(chip, INK, 4)
    canvas.icon("arrow", (chip.x + 8, chip.centery), 10, WHITE, icon.direction * 45)
    canvas.text(str(icon.fields), FRect(chip.x + 14, chip.y, 11, chip.h), _NUMBER, WHITE, CENTRE)


def _paint_route(canvas: Canvas, rect: FRect, route: Route) -> None:
    fields = [(0, 0)]
    for step in route:
        fields.append(neighbour(fields[-1], step.direction))
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*fields, strict=True)]
    spots = [(rect.centerx + (x - middle[0]) * _CELL, rect.centery + (y - middle[1]) * _CELL) for x, y in fields]
    canvas.box(rect, mix(LAWN, CREAM, 0.72), 4)
    with canvas.clipped(rect.inflate(-2, -2)):
        for across in range(-5, 6):
            for down in range(-7, 8):
                if (across + down) % 2:
                    square = box_at((spots[0][0] + across * _CELL, spots[0][1] + down * _CELL), _CELL)
                    canvas.fill(mix(LAWN, CREAM, 0.6), square)
    for spot, step in zip(spots[1:], route, strict=True):
        canvas.box(box_at(spot, _CELL - 0.8), mix(SKY, BLUE, 0.45) if step.airborne else mix(LAWN, GREEN, 0.6), 2.5)
    if len(set(fields)) < len(fields):
        turn = min(range(len(spots)), key=lambda index: spots[index][1])
        spots = [(x + (2.6 if index > turn else -2.6), y) for index, (x, y) in enumerate(spots)]
        spots.insert(turn + 1, (spots[turn][0] + 5.2, spots[turn][1]))
    canvas.surface.blit(shapes.from_svg(_arrow(spots), canvas.surface.size, (100, 140)))


def _arrow(spots: Sequence[Point]) -> str:
    (x, y), (before_x, before_y) = spots[-1], spots[-2]
    angle = math.degrees(math.atan2(y - before_y, x - before_x))
    line = " ".join(f"{x},{y}" for x, y in spots)
    return (
        f'<polyline points="{line}" fill="none" stroke="#ffffff" stroke-width="2" stroke-linejoin="round"/>'
        f'<path d="M4.6 0L-2.6 4.2L-2.6 -4.2Z" fill="#ffffff" transform="translate({x} {y}) rotate({angle})"/>'
        f'<circle cx="{spots[0][0]}" cy="{spots[0][1]}" r="4.4" fill="#ffffff" stroke="{shapes.ink(INK)}"'
        ' stroke-width="1.5"/>'
    )


DECK = Deck(tuple(WORDINGS), "backs/croquet", paint_face, title_of, rules_of)
