"""What each name has achieved in each game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.plain import plain
from game.scenes.app import App
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.sheet import Sheet
from game.scenes.registry import EDITIONS
from game.storage.statistics import Career
from game.ui.boxes import columns, cut_left, cut_top, rows
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import Gesture
from game.ui.palette import CREAM, MIST, PANEL, Colour
from game.ui.text import HEADING, TAG, Style
from game.ui.widgets import Button, Widget


class StatisticsSheet(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager(7)
        self._games: dict[str, dict[str, Career]] = {}
        self._adding_up = app.statistics.add_up(self._games)
        self._adding_up.work()
        self._show(next(iter(EDITIONS)))

    def title(self) -> str:
        return _("Statistics")

    def widgets(self) -> Sequence[Widget]:
        *tabs, pages = columns(cut_top(self.body, 48)[0], len(EDITIONS) + 1, 12)
        self._pager.slice(self._careers)
        games = [
            Button(game, tab, _(edition.words.title), partial(self._show, game), primary=game == self._game)
            for (game, edition), tab in zip(EDITIONS.items(), tabs, strict=True)
        ]
        return [*games, *self._pager.widgets(pages)]

    def handle(self, gesture: Gesture) -> None:
        if not self._pager.handle(gesture):
            super().handle(gesture)

    def tick(self) -> None:
        if not self._adding_up.done:
            self._adding_up.work()
            self._show(self._game)
            self.refresh()

    def draw_body(self, canvas: Canvas) -> None:
        if self._adding_up.done and not self._careers:
            self.draw_nothing_yet(canvas, _("Finish a game, and it is counted here."))
            return
        feats = EDITIONS[self._game].words.feats
        head, page = cut_top(cut_top(self.body, 48, 10)[1], 46)
        headings = [_("Played"), _("Won"), _("Best round, in turns"), *map(_, feats.values()), _("With undo")]
        _draw_row(canvas, head, "", headings, TAG, MIST)
        for row in (lines := rows(page, self._pager.size)):
            canvas.box(row, PANEL, outline=2)
        for (name, career), row in zip(self._pager.slice(self._careers), lines, strict=False):
            canvas.box(row, PANEL)
            figures = [
                career.played,
                career.won,
                career.best_round or "–",
                *(career.feats[feat] for feat in feats),
                career.undone,
            ]
            _draw_row(canvas, row, plain(name), list(map(str, figures)), HEADING, CREAM)

    def _show(self, game: str) -> None:
        self._game = game
        careers = self._games.get(game, {}) if self._adding_up.done else {}
        self._careers = sorted(careers.items(), key=lambda item: -item[1].played)


def _draw_row(canvas: Canvas, row: FRect, name: str, cells: Sequence[str], style: Style, colour: Colour) -> None:
    first, rest = cut_left(row.inflate(-32, 0), 230)
    canvas.text(name, first, style, colour)
    for text, cell in zip(cells, columns(rest, len(cells)), strict=True):
        canvas.text(text, cell, style, colour, CENTRE)
