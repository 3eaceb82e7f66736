"""The rule card, and every card in full."""

from collections.abc import Sequence

from pygame import FRect

from game.art.cards import Deck, pose_in
from game.i18n import _
from game.rules.protocol import Card
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.canvas import TOP, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import CREAM, GREEN, INK, NIGHT, SUN
from game.ui.text import BODY, HEADING
from game.ui.widgets import Button, Hotspot, Widget
from game.words.kit import Words


class RuleCard(Sheet):
    def __init__(self, app: App, words: Words, deck: Deck) -> None:
        super().__init__(app)
        self._words, self._deck = words, deck

    def title(self) -> str:
        return _("How to play {game}").format(game=_(self._words.title))

    def widgets(self) -> Sequence[Widget]:
        done, rest = cut_right(cut_bottom(self.body, 48)[0], 220, 12)
        gallery = CardGallery(self.app, self._words, self._deck)
        return [
            Button("done", done, _("Done"), self.back, primary=True),
            Button("cards", cut_right(rest, 220)[0], _("All cards"), lambda: self.stage.push(gallery), "cards"),
        ]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.RULES:
            self.back()
        else:
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        cells = grid(cut_bottom(self.body, 48, 14)[1], 3, 3, 12)
        for rule, cell in zip(self._words.rule_card, cells, strict=True):
            canvas.box(cell, CREAM, 14)
            picture, words = cut_left(cell.inflate(-28, -16), 84, 14)
            heading, words = cut_top(words, 32)
            self._deck.draw(canvas, rule.card, pose_in(picture))
            canvas.text(_(rule.heading), heading, HEADING, GREEN)
            canvas.text(_(rule.text), words, BODY, INK, level=TOP)


class CardGallery(Sheet):
    def __init__(self, app: App, words: Words, deck: Deck) -> None:
        super().__init__(app)
        self._words, self._deck = words, deck

    def title(self) -> str:
        return _("The cards of {game}").format(game=_(self._words.title))

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.BACK, _("Back"))]

    def widgets(self) -> Sequence[Widget]:
        return [Hotspot(card, place, lambda: None) for card, place in self._places()]

    def draw_body(self, canvas: Canvas) -> None:
        for card, place in self._places():
            self._deck.draw(canvas, card, pose_in(place))
        draw_reader(canvas, self._deck, self.focus.key or self._deck.cards[0], cut_right(self.body, 300)[0])

    def _places(self) -> list[tuple[str, FRect]]:
        cells = grid(cut_right(self.body, 300, 20)[1], 9, 4, 7)
        return [(card, pose_in(cell).rect) for card, cell in zip(self._deck.cards, cells, strict=False)]


def draw_reader(canvas: Canvas, deck: Deck, card: Card, rect: FRect) -> None:
    canvas.box(rect, NIGHT, 14)
    face, words = cut_top(rect.inflate(-28, -28), 308, 8)
    heading, words = cut_top(words, 54, 2)
    deck.draw(canvas, card, pose_in(face))
    canvas.text(deck.title(card), heading, HEADING._replace(size=21), SUN)
    canvas.text(deck.rules(card), words, BODY, level=TOP)
