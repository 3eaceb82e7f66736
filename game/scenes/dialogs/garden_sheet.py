"""A sheet about one garden: its picture, with words beside it and buttons beneath."""

from collections.abc import Sequence

from pygame import FRect

from game.art.croquet.previews import PreviewPainter
from game.gardens.catalogue import Entry
from game.scenes.app import App
from game.scenes.dialogs.garden_tiles import draw_picture
from game.scenes.dialogs.sheet import Offer, Sheet, button_row
from game.ui.boxes import cut_bottom, cut_left
from game.ui.canvas import Canvas
from game.ui.widgets import Widget

_PICTURE, _BUTTONS, _GAP = 340, 54, 18


class GardenSheet(Sheet):
    size = (940, 126 + _PICTURE + _GAP + _BUTTONS)

    def __init__(self, app: App, entry: Entry | None) -> None:
        super().__init__(app)
        self.entry = entry
        self._previews = PreviewPainter()

    def offers(self) -> Sequence[Offer]:
        raise NotImplementedError

    def follow_up(self) -> bool:
        """Sees to its work with files. True while there is none."""
        raise NotImplementedError

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        raise NotImplementedError

    def question(self) -> tuple[str, ...]:
        return tuple(offer.key for offer in self.offers())

    def widgets(self) -> Sequence[Widget]:
        return button_row(self.offers(), cut_bottom(self.body, _BUTTONS)[0])

    def tick(self) -> None:
        if not self.follow_up():
            self.stage.clock.wake(0.05)

    def work_ahead(self) -> bool:
        return self._previews.work(self.stage.scale, [self.entry] if self.entry else [])

    def draw_body(self, canvas: Canvas) -> None:
        picture, words = cut_left(cut_bottom(self.body, _BUTTONS, _GAP)[1], _PICTURE, 24)
        draw_picture(canvas, self.entry, picture)
        self.draw_words(canvas, words)
