"""The cards that everybody has seen go, until they are shuffled into the pile again."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.art.cards import Deck, pose_in
from game.i18n import _, ngettext
from game.rules.protocol import Card
from game.scenes.app import App
from game.scenes.dialogs.manual import draw_reader
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.sheet import Sheet
from game.ui.boxes import box_at, columns, cut_bottom, cut_right, rows
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import INK, MIST, SUN
from game.ui.text import SMALL, TAG
from game.ui.widgets import Hotspot, Widget

_ACROSS, _DOWN = 7, 3


class UsedCards(Sheet):
    def __init__(self, deck: Deck, cards: Sequence[Card], app: App) -> None:
        """`cards` are in the order in which they were used."""
        super().__init__(app)
        self._deck, self.copies = deck, Counter(reversed(cards))
        self._pager = Pager(_ACROSS * _DOWN)

    def title(self) -> str:
        count = self.copies.total()
        return ngettext("{count} used card", "{count} used cards", count).format(count=count)

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.BACK, _("Back"))]

    def widgets(self) -> Sequence[Widget]:
        cards = [Hotspot(card, place, lambda: None) for card, place in self._places()]
        return [*cards, *self._pager.widgets(cut_right(self._foot, 260)[0])]

    def handle(self, gesture: Gesture) -> None:
        if not self._pager.handle(gesture):
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        places = self._places()
        if not places:
            self.draw_nothing_yet(canvas, _("No card has been used since the pile was shuffled."))
            return
        for card, place in places:
            self._deck.draw(canvas, card, pose_in(place))
            if self.copies[card] > 1:
                chip = box_at((place.centerx, place.bottom + 13), 40, 20)
                canvas.box(chip, SUN, 11)
                canvas.text(f"×{self.copies[card]}", chip, TAG, INK, CENTRE)
        words = _("The latest come first. They are shuffled when the pile runs out.")
        canvas.text(words, cut_right(self._foot, 270)[1], SMALL, MIST)
        chosen = self.focus.key if self.focus.key in self.copies else places[0][0]
        draw_reader(canvas, self._deck, chosen or "", cut_right(self.body, 300)[0])

    @property
    def _foot(self) -> FRect:
        return cut_bottom(cut_right(self.body, 300, 20)[1], 40)[0]

    def _places(self) -> list[tuple[Card, FRect]]:
        lines = rows(cut_bottom(cut_right(self.body, 300, 20)[1], 40, 34)[1], _DOWN, 32)
        cells = [cell for line in lines for cell in columns(line, _ACROSS)]
        cards = self._pager.slice(list(self.copies))
        return [(card, pose_in(cell).rect) for card, cell in zip(cards, cells, strict=False)]
