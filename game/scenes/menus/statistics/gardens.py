"""How a person has done in each garden: the game's own, played or not, and then any others."""

from collections.abc import Sequence

from pygame import FRect

from game.art.croquet.previews import PreviewPainter, is_painted
from game.gardens.catalogue import Entry, list_maps
from game.gardens.titles import title_of
from game.i18n import _, ngettext
from game.plain import plain
from game.scenes.dialogs.garden_reader import GardenReader
from game.scenes.dialogs.garden_tiles import draw_picture
from game.scenes.dialogs.paging import Pager
from game.scenes.menus.statistics.page import StatisticsPage, won_of
from game.storage.ledger import Career, Person
from game.ui.boxes import cut_bottom, cut_right, cut_top, grid
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, MIST, NIGHT, PANEL
from game.ui.stage import Stage
from game.ui.text import LABEL, SMALL
from game.ui.widgets import Widget, draw_bar

_ACROSS, _DOWN = 4, 2


class Gardens(StatisticsPage):
    pager: Pager

    def __init__(self, stage: Stage, person: Person, game: str) -> None:
        super().__init__(stage, person, game)
        self.pager = Pager(_ACROSS * _DOWN)
        self._reader, self._paths = GardenReader(), list_maps([])
        self._entries: dict[str, Entry] = {}
        self._titles: list[str] = []
        self._previews = PreviewPainter()

    def widgets(self, rect: FRect) -> Sequence[Widget]:
        self.pager.slice(self._titles)
        return self.pager.widgets(cut_right(cut_bottom(rect, 44)[0], 280)[0])

    def work_ahead(self) -> bool:
        if not self._titles:
            self._read()
            return False
        played_first = filter(None, map(self._entries.get, [*self.history.gardens, *self._entries]))
        return self._previews.work(self.stage.scale, played_first)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        foot, room = cut_bottom(rect, 44, 10)
        for title, place in zip(self.pager.slice(self._titles), grid(room, _ACROSS, _DOWN, 12), strict=False):
            self._draw_tile(canvas, title, place)
        if unknown := self.history.career.played - sum(each.played for each in self.history.gardens.values()):
            note = ngettext(
                "The garden of {count} match is not known.", "The gardens of {count} matches are not known.", unknown
            )
            canvas.text(note.format(count=unknown), cut_right(foot, 280, 12)[1], SMALL, MIST)

    def _read(self) -> None:
        if self._reader.fetch(self._paths):
            self._entries = {entry.map.title: entry for entry in map(self._reader.entry, self._paths) if entry.map}
            self._titles = list(dict.fromkeys([*self._entries, *self.history.gardens]))
            self.stage.top.refresh()

    def _draw_tile(self, canvas: Canvas, title: str, tile: FRect) -> None:
        entry, career = self._entries.get(title), self.history.gardens.get(title, Career())
        canvas.box(tile, PANEL, 14)
        words, picture = cut_bottom(tile.inflate(-12, -12), 96, 4)
        draw_picture(canvas, entry, picture)
        if entry and not is_painted(canvas.scale, entry):
            self.stage.clock.wake(0.05)
        heading, words = cut_top(words, 28, 2)
        canvas.text(title_of(entry) if entry else plain(title), heading, LABEL, CREAM, CENTRE)
        if not career.played:
            canvas.box(picture, NIGHT, alpha=150)
            canvas.text(_("Not played yet"), words, SMALL, MIST, CENTRE)
            return
        track, words = cut_top(words.inflate(-12, 0), 10, 4)
        tally, best = cut_top(words, 25)
        draw_bar(canvas, track, career.won / career.played)
        canvas.text(won_of(career.won, career.played), tally, SMALL, CREAM, CENTRE)
        if turns := career.best_round:
            round_ = ngettext("Best: {count} turn", "Best: {count} turns", turns).format(count=turns)
            canvas.text(round_, best, SMALL, MIST, CENTRE)
