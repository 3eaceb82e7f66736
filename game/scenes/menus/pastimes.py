"""What there is to do alone, besides free play: the tour, the trick shots and today's puzzle."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.puzzles.daily import composition_of
from game.scenes.app import App, Screen
from game.scenes.dialogs.sheet import Sheet
from game.scenes.menus.emblem_tile import EmblemTile
from game.scenes.puzzles import today, tricks
from game.scenes.tour.map import TourMap
from game.scenes.tour.progress import island, stars_in_words
from game.ui.boxes import columns, cut_top
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.palette import CREAM, SUN
from game.ui.text import BODY, LABEL
from game.ui.widgets import Widget

_TILE = 290


class _Pastime(NamedTuple):
    key: str
    title: str
    about: str
    standing: str
    screen: Callable[[App], Screen]


def _pastimes(app: App) -> list[_Pastime]:
    tour = _("Both games in eight gardens, with a new twist and three stars at each stop.")
    trick = _("One turn, and no luck. Find the shot that does it.")
    daily = _("A new one every day, and the same for everybody.")
    return [
        _Pastime("tour", _("The summer tour"), tour, stars_in_words(app), TourMap),
        _Pastime("tricks", _("Trick shots"), trick, tricks.summary(app), tricks.TrickShots),
        _Pastime("daily", _("Today’s puzzle"), daily, today.summary(app), today.Today),
    ]


class Pastimes(Sheet):
    size = (1200, 560)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.tour.read()
        app.puzzles.read()

    def title(self) -> str:
        return _("Tour and puzzles")

    def resume(self) -> None:
        self.refresh()

    def widgets(self) -> Sequence[Widget]:
        return [
            EmblemTile(pastime.key, cut_top(column, _TILE)[0], partial(self._open, pastime), pastime.key, pastime.title)
            for pastime, column in self._columns()
        ]

    def work_ahead(self) -> bool:
        return composition_of(today.local_date()).work() and island(self.app).prepare()

    def draw_body(self, canvas: Canvas) -> None:
        for pastime, column in self._columns():
            standing, about = cut_top(cut_top(column, _TILE, 12)[1], 54, 4)
            canvas.text(pastime.standing, standing, LABEL, SUN, CENTRE)
            canvas.text(pastime.about, about, BODY, CREAM, CENTRE, TOP)

    def _columns(self) -> list[tuple[_Pastime, FRect]]:
        pastimes = _pastimes(self.app)
        return list(zip(pastimes, columns(self.body, len(pastimes), 24), strict=True))

    def _open(self, pastime: _Pastime) -> None:
        self.stage.push(pastime.screen(self.app))
