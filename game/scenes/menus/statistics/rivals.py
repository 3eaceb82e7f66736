"""How a person has done against each of the others."""

from collections.abc import Sequence
from functools import cached_property

from pygame import FRect

from game.art.tokens import draw_token
from game.cast import Mood
from game.i18n import _, ngettext
from game.plain import plain
from game.scenes.dialogs.paging import Pager
from game.scenes.menus.statistics.page import StatisticsPage, figure
from game.storage.ledger import Person, Rivalry
from game.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.canvas import RIGHT, Canvas
from game.ui.palette import CORAL, MIST, PANEL, SUN
from game.ui.stage import Stage
from game.ui.text import HEADING, SMALL, TAG
from game.ui.widgets import Widget, draw_bar
from game.words.levels import LEVEL_NAMES

_ACROSS, _DOWN = 2, 4


class Rivals(StatisticsPage):
    pager: Pager

    def __init__(self, stage: Stage, person: Person, game: str) -> None:
        super().__init__(stage, person, game)
        self.pager = Pager(_ACROSS * _DOWN)

    def widgets(self, rect: FRect) -> Sequence[Widget]:
        self.pager.slice(self._rivalries)
        return self.pager.widgets(cut_right(cut_bottom(rect, 44)[0], 280)[0])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        foot, room = cut_bottom(rect, 44, 10)
        places, shown = grid(room, _ACROSS, _DOWN, 12), self.pager.slice(self._rivalries)
        for rivalry, place in zip(shown, places, strict=False):
            self._draw_rivalry(canvas, rivalry, place)
        words = _("The rest of each bar is the matches that somebody else won.")
        note = words if shown else _("The records of these matches are gone, so their rivals are not known.")
        canvas.text(note, cut_right(foot, 280, 12)[1], SMALL, MIST)

    @cached_property
    def _rivalries(self) -> list[Rivalry]:
        return sorted(self.history.rivals.values(), key=lambda each: -each.played)

    def _draw_rivalry(self, canvas: Canvas, rivalry: Rivalry, rect: FRect) -> None:
        rival, lead = rivalry.rival, rivalry.won - rivalry.lost
        canvas.box(rect, PANEL, 14)
        picture, words = cut_left(rect.inflate(-28, -16), 80, 14)
        mood = Mood.SULKING if lead > 0 else Mood.GLOATING if lead else Mood.CALM
        draw_token(canvas, None, rival.portrait, picture.center, 80, mood)
        heading, words = cut_top(words, 30)
        facts, words = cut_top(words, 24, 4)
        track, tally = cut_top(words, 12, 2)
        canvas.text(plain(rival.name), heading, HEADING)
        played = ngettext("{count} match", "{count} matches", rivalry.played).format(count=figure(rivalry.played))
        level = _(LEVEL_NAMES.get(rival.bot, LEVEL_NAMES["normal"]))
        canvas.text(f"{level} · {played}", facts, SMALL, MIST)
        draw_bar(canvas, track, rivalry.won / rivalry.played)
        if rivalry.lost:
            canvas.box(cut_right(track, max(track.h, track.w * rivalry.lost / rivalry.played))[0], CORAL, track.h / 2)
        canvas.text(_("You won {count}").format(count=figure(rivalry.won)), tally, TAG, SUN)
        canvas.text(_("They won {count}").format(count=figure(rivalry.lost)), tally, TAG, CORAL, RIGHT)
