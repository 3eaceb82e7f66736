"""A costly decision on the screen: its row in the list, and the whole of it."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.art.cards import Deck
from game.i18n import _
from game.review.regrets import Regret
from game.scenes.review.exhibit import Exhibit, draw_hand, marked
from game.scenes.review.race_chart import draw_number
from game.ui.boxes import cut_bottom, cut_left, cut_right, rows
from game.ui.canvas import RIGHT, Canvas
from game.ui.palette import MIST, MOSS, PANEL
from game.ui.text import BODY, LABEL, SMALL
from game.ui.widgets import Hotspot, draw_key


@dataclass
class RegretRow(Hotspot):
    index: int
    regret: Regret
    is_chosen: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_key(canvas, self.rect, MOSS if self.is_chosen else PANEL)
        number, rest = cut_left(self.rect.inflate(-20, -8).move(0, -1), 34, 8)
        turn, cost = cut_left(rest, 130)
        draw_number(canvas, self.index, number.center, self.is_chosen)
        canvas.text(_("Turn {number}").format(number=self.regret.decision.turn), turn, LABEL)
        canvas.text(
            _("Cost {points} percentage points").format(points=self.regret.verdict.points), cost, BODY, align=RIGHT
        )


class Places(NamedTuple):
    picture: FRect
    hand: FRect
    moves: FRect
    cost: FRect
    button: FRect

    @classmethod
    def within(cls, rect: FRect) -> "Places":
        foot, rest = cut_bottom(rect, 54, 10)
        moves, top = cut_bottom(rest, 104, 14)
        hand, picture = cut_right(top, 250, 12)
        button, cost = cut_right(foot, 250, 12)
        return cls(picture, hand, moves, cost, button)


def draw_regret(canvas: Canvas, exhibit: Exhibit, deck: Deck, regret: Regret, places: Places) -> None:
    exhibit.draw(canvas, regret, places.picture)
    draw_hand(canvas, deck, regret, places.hand)
    labels = _("Played"), _("Better")
    for (mark, move), label, row in zip(marked(regret), labels, rows(places.moves, 2, 6), strict=True):
        canvas.box(row, PANEL)
        sign, rest = cut_left(row.inflate(-16, -4), 32, 8)
        name, words = cut_left(rest, 84, 6)
        mark.draw(canvas, sign.center)
        canvas.text(label, name, LABEL, mark.colour)
        canvas.text(exhibit.describe(regret, move), words, BODY)
    played, better = regret.verdict.percentages
    cost = _("The chance of winning was about {played} in 100, and could have been {better}.")
    canvas.text(cost.format(played=played, better=better), places.cost, SMALL, MIST)
