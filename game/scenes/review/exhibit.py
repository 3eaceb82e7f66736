"""What each game supplies to show a review, and the marks that tell the move played from the better one."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from game.art.cards import CARD_SHAPE, Deck, pose_in
from game.art.tokens import colours_for
from game.match.record import Record
from game.plain import brief
from game.points import Point
from game.review.race import RaceHistory
from game.review.regrets import Regret
from game.rules.protocol import Move
from game.ui.boxes import box_at, grid
from game.ui.canvas import Canvas
from game.ui.chart import Axis
from game.ui.palette import CORAL, INK, NIGHT, SUN, Rgb


class MoveMark(NamedTuple):
    colour: Rgb
    icon: str

    def draw(self, canvas: Canvas, centre: Point, radius: float = 13) -> None:
        canvas.disc(centre, radius + 2, NIGHT)
        canvas.disc(centre, radius, self.colour)
        canvas.icon(self.icon, centre, radius * 1.25, INK)


PLAYED, BETTER = MoveMark(CORAL, "close"), MoveMark(SUN, "check")


def marked(regret: Regret) -> list[tuple[MoveMark, Move]]:
    return [(PLAYED, regret.decision.played), (BETTER, regret.verdict.better)]


def draw_marks(canvas: Canvas, marks: Sequence[MoveMark], centre: Point) -> None:
    for index, mark in enumerate(marks):
        mark.draw(canvas, (centre[0] + 30 * (index - (len(marks) - 1) / 2), centre[1]))


def draw_hand(canvas: Canvas, deck: Deck, regret: Regret, rect: FRect) -> None:
    """Of a large hand, the cards in question come first."""
    named = [(mark, getattr(move, "card", None)) for mark, move in marked(regret)]
    cards = deck.sorted(regret.decision.sight.view.hand)
    across = 2 if len(cards) <= 4 else 3 if len(cards) <= 9 else 4
    if len(cards) > across**2:
        cards.sort(key=lambda card: card not in dict(named).values())
    down = min(across, max(2, -(-len(cards) // across)))
    room = box_at(rect.center, rect.w, min(rect.h, down * (rect.w / across * CARD_SHAPE + 12)))
    for index, (card, cell) in enumerate(zip(cards, grid(room, across, down, 8), strict=False)):
        pose = pose_in(cell)
        deck.draw(canvas, card, pose)
        if cards.index(card) == index:
            draw_marks(canvas, [mark for mark, each in named if each == card], pose.rect.midbottom)


class LineUp:
    def __init__(self, record: Record) -> None:
        self.names = tuple(map(brief, record.players))
        self.colours = colours_for(record.colours, len(self.names))


class Exhibit(Protocol):
    def measure(self, race: RaceHistory) -> tuple[str, Axis]:
        """What the chart's height tells. Up is nearer to winning."""

    def describe(self, regret: Regret, move: Move) -> str: ...

    def prepare(self, regret: Regret, rect: FRect, scale: float) -> bool:
        """As a scene's."""

    def draw(self, canvas: Canvas, regret: Regret, rect: FRect) -> None:
        """The table as the player saw it, with both moves."""
