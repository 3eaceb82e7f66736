"""The saved matches: unfinished ones to play on, and finished ones to watch."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.i18n import _, ngettext
from game.scenes.app import App
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.sheet import Sheet, ask
from game.scenes.menus.opening import open_saved, review_saved
from game.scenes.registry import EDITIONS
from game.scenes.review.sheet import review_offer
from game.storage.shelf import Summary
from game.ui.boxes import columns, cut_left, cut_right, cut_top, rows
from game.ui.canvas import RIGHT, Canvas
from game.ui.gestures import Gesture
from game.ui.palette import MOSS
from game.ui.text import LABEL, SMALL
from game.ui.widgets import Button, Hotspot, Widget, draw_key, draw_progress

_LATEST_TIME = 4e9


@dataclass
class _MatchRow(Hotspot):
    save: Summary

    def draw(self, canvas: Canvas, focused: bool) -> None:
        save = self.save
        draw_key(canvas, self.rect, MOSS)
        emblem, rest = cut_left(self.rect.inflate(-16, -14).move(0, -1), 84, 12)
        facts, words = cut_right(rest, 240, 10)
        canvas.picture(f"emblems/{save.game}", emblem)
        canvas.text(_(EDITIONS[save.game].words.title), rows(words, 2, 0)[0], LABEL)
        canvas.text(", ".join(save.players), rows(words, 2, 0)[1], SMALL)
        canvas.text(_outcome(save), rows(facts, 2, 0)[0], LABEL, align=RIGHT)
        when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(max(0, min(save.saved, _LATEST_TIME))))
        canvas.text(when, rows(facts, 2, 0)[1], SMALL, align=RIGHT)


def _outcome(save: Summary) -> str:
    if save.winner is not None and 1 <= save.winner <= len(save.players):
        return _("{name} won").format(name=save.players[save.winner - 1])
    return ngettext("{count} turn played", "{count} turns played", save.turns).format(count=save.turns)


class MatchList(Sheet):
    size = (1000, 680)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager(6)
        self._show(finished=False)
        if self._survey.done and not self._matches:
            self._show(finished=True)

    def title(self) -> str:
        return _("Matches")

    def widgets(self) -> Sequence[Widget]:
        strip, page = cut_top(self.body, 48, 16)
        unfinished, finished, pages = columns(strip, 3, 12)
        widgets: list[Widget] = []
        for saved, place in zip(self._pager.slice(self._matches), rows(page, self._pager.size, 10), strict=False):
            delete, row = cut_right(place, 56, 12)
            review, row = cut_right(row, 200, 12) if self._finished else (None, row)
            widgets.append(
                _MatchRow(f"open-{saved.name}", row, partial(open_saved, self.app, saved.name, self._finished), saved)
            )
            if review:
                offer = review_offer(partial(review_saved, self.app, saved.name))
                widgets.append(offer._replace(key=f"review-{saved.name}").at(review))
            widgets.append(
                Button(f"delete-{saved.name}", delete, "", partial(self._ask_to_delete, saved.name), "close")
            )
        return [
            *widgets,
            Button("unfinished", unfinished, _("Unfinished"), partial(self._show, False), primary=not self._finished),
            Button("finished", finished, _("Finished"), partial(self._show, True), primary=self._finished),
            *self._pager.widgets(pages),
        ]

    def handle(self, gesture: Gesture) -> None:
        if not self._pager.handle(gesture):
            super().handle(gesture)

    def tick(self) -> None:
        if not self._survey.done:
            self._survey.work()
            self.refresh()

    def draw_body(self, canvas: Canvas) -> None:
        if not self._survey.done:
            draw_progress(canvas, self.body.move(0, 10), _("Looking through your matches…"), self._shelf.progress)
        elif not self._matches:
            self.draw_nothing_yet(canvas, _("No matches here yet. You can also drop a record on the window."))

    @property
    def _matches(self) -> Sequence[Summary]:
        return self._shelf.matches if self._survey.done else ()

    def _show(self, finished: bool) -> None:
        self._finished, self._shelf = finished, self.app.saves.shelf(finished)
        self._survey = self.app.saves.survey(finished)
        self._survey.work()

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            self.app.statistics.outlive(name)
            self._shelf.delete(name)
            self.refresh()

        ask(
            self.app,
            _("Delete this match?"),
            _("It cannot be brought back. The statistics keep its result."),
            _("Delete"),
            delete,
        )
