"""The panel on the right: what concerns the garden as a whole."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.art.croquet.drafts.viewport import Viewport
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.sheet import Offer, button_row
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.describing import Describing
from game.scenes.workshop.filing import title_of
from game.scenes.workshop.names import THEMES
from game.ui.boxes import columns, cut_bottom, cut_right, cut_top, rows
from game.ui.sound import Cue
from game.ui.text import LABEL
from game.ui.widgets import Button, Selector, Widget
from game.workshop.draft import Draft
from game.workshop.surprise import fresh_seed, surprise

_ROW, _GAP = 40, 6
_ABOVE, _BELOW = 6, 2
_NARROW = LABEL._replace(size=17, least=13)
_LONGEST_WORDS = 30


class SidePanel:
    def __init__(self, app: App, bench: Bench, viewport: Viewport, rect: FRect) -> None:
        self._app, self._bench, self._viewport = app, bench, viewport
        top, rest = cut_top(rect, _ABOVE * (_ROW + _GAP) - _GAP, _GAP + 2)
        bottom, self.report = cut_bottom(rest, _BELOW * (_ROW + _GAP) - _GAP, _GAP + 2)
        self._above, self._below = rows(top, _ABOVE, _GAP), rows(bottom, _BELOW, _GAP)

    def widgets(
        self, leave: Callable[[], None], resize: Callable[[], None], below: Sequence[Sequence[Offer]]
    ) -> list[Widget]:
        bench, viewport = self._bench, self._viewport
        draft, history = bench.draft, bench.history
        heading, about, steps, theme, size, chance = self._above
        corner, title = cut_right(heading, _ROW, _GAP)
        undo, redo, farther, nearer = columns(steps, 4, _GAP)
        themes = [(key, _(name)) for key, name in THEMES.items()]
        current = draft.theme if draft.theme in THEMES else themes[0][0]
        wording = [
            Offer("author", draft.author or _("Who made it?"), self._ask_who),
            Offer("description", _("Description"), self._describe),
        ]
        sizing = [
            Offer("size", "{} × {}".format(*draft.size), resize, icon="resize"),
            Offer("clear", _("Clear"), self._clear, icon="eraser"),
        ]
        return [
            Button("title", title, title_of(draft), partial(self._ask, "title", _("The garden’s title")), "pencil"),
            Button("leave", corner, "", leave, "close"),
            *_row(about, wording),
            Button("undo", undo, "", bench.undo, "undo", enabled=history.can_undo),
            Button("redo", redo, "", bench.redo, "redo", enabled=history.can_redo),
            Button("zoom-out", farther, "", partial(viewport.zoom, -1), "zoom-out", enabled=viewport.can_zoom(-1)),
            Button("zoom-in", nearer, "", partial(viewport.zoom, 1), "zoom-in", enabled=viewport.can_zoom(1)),
            Selector("theme", theme, "", themes, current, partial(self._word, "theme"), sideways=True),
            *_row(size, sizing),
            *_row(chance, [Offer("surprise", _("Surprise me"), self._surprise, icon="star")]),
            *(button for strip, offers in zip(self._below, below, strict=True) for button in _row(strip, offers)),
        ]

    def _ask_who(self) -> None:
        self._ask("author", _("Who made it?"))

    def _describe(self) -> None:
        self._app.stage.push(Describing(self._app, self._bench.draft.description, partial(self._word, "description")))

    def _ask(self, what: str, question: str) -> None:
        before, accept = getattr(self._bench.draft, what), partial(self._word, what)
        self._app.stage.push(Naming(self._app, before, accept, question, _LONGEST_WORDS))

    def _word(self, what: str, words: str) -> None:
        self._bench.change(self._bench.draft.worded(**{what: words}))

    def _clear(self) -> None:
        draft = self._bench.draft
        self._start_over(replace(Draft.blank(draft.size), theme=draft.theme, title=draft.title))

    def _surprise(self) -> None:
        self._start_over(surprise(fresh_seed()))

    def _start_over(self, draft: Draft) -> None:
        self._app.stage.speaker.play(Cue.SHUFFLE)
        self._bench.change(replace(draft, author=self._bench.draft.author))
        self._viewport.show_all()


def _row(strip: FRect, offers: Sequence[Offer]) -> list[Button]:
    return button_row(offers, strip, _GAP, _NARROW)
