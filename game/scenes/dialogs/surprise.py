"""Gardens made by chance, one after another. Only the one that is taken is written to the player's folder."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

from pygame import FRect

from game.art.croquet.drafts.view import DraftView
from game.gardens.faults import MapError
from game.i18n import _, ngettext
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet, tell
from game.ui.boxes import cut_bottom, cut_right, cut_top, rows
from game.ui.canvas import TOP, Canvas
from game.ui.gestures import STEPS, Gesture
from game.ui.palette import CREAM, MIST, SUN
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import Button, Widget
from game.workshop.draft import Draft
from game.workshop.saving import save
from game.workshop.surprise import fresh_seed, surprise

_SIDE = 400
_BUTTONS = 186
_KEPT = 3


class Surprises(Sheet):
    def __init__(self, app: App, folder: Path, take: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._folder, self._take = folder, take
        self._first = self.seed = fresh_seed()
        self._at_hand = lru_cache(_KEPT)(self._make)
        self.draft, self.view = self._at_hand(self.seed)
        self.focus.key = "another"

    def title(self) -> str:
        return _("Surprise me")

    def widgets(self) -> Sequence[Widget]:
        another, previous, take = rows(cut_bottom(self._side, _BUTTONS)[0], 3, 12)
        return [
            Button("another", another, _("Another"), lambda: self._leaf(1), "again"),
            Button(
                "previous", previous, _("The one before"), lambda: self._leaf(-1), "undo", enabled=self._can_go_back
            ),
            Button("take", take, _("Keep and choose"), self._keep, "check", primary=True),
        ]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb in STEPS:
            self._leaf(STEPS[gesture.verb])
        else:
            super().handle(gesture)

    def tick(self) -> None:
        self.view.tick()

    def prepare(self) -> bool:
        return self.view.prepare()

    def work_ahead(self) -> bool:
        """The next garden is painted while this one is looked at."""
        return self.view.work_ahead() and self._at_hand(self.seed + 1)[1].work_ahead()

    def draw_body(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._picture)
        words = cut_bottom(self._side, _BUTTONS, 12)[1]
        words, footnote = cut_top(words, words.h - 56)
        count = len(self.draft.hoops)
        hoops = ngettext("{count} hoop", "{count} hoops", count).format(count=count)
        for text, style, colour in (
            (self.draft.title, HEADING, SUN),
            (self.draft.description, BODY, CREAM),
            (_("{hoops} · garden no. {seed}").format(hoops=hoops, seed=self.seed), SMALL, MIST),
        ):
            words = cut_top(words, canvas.text(text, words, style, colour, level=TOP).h, 12)[1]
        canvas.text(_("Only the one that you keep is added to your gardens."), footnote, SMALL, MIST)

    @property
    def _side(self) -> FRect:
        return cut_right(self.body, _SIDE)[0]

    @property
    def _picture(self) -> FRect:
        return cut_right(self.body, _SIDE, 24)[1]

    @property
    def _can_go_back(self) -> bool:
        return self.seed > self._first

    def _make(self, seed: int) -> tuple[Draft, DraftView]:
        draft = surprise(seed)
        return draft, DraftView(self.stage.clock, draft, self._picture, self.stage.scale)

    def _leaf(self, step: int) -> None:
        if step > 0 or self._can_go_back:
            self.seed += step
            self.draft, self.view = self._at_hand(self.seed)
            if not self._can_go_back:
                self.focus.key = "another"
            self.refresh()

    def _keep(self) -> None:
        try:
            path = save(self.draft, None, self._folder).origin.path
        except MapError as error:
            tell(self.app, self.title(), str(error))
            return
        self.stage.pop()
        self._take(path)
