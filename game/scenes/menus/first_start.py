"""The offer of lessons, on the first start."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.scenes.dialogs.sheet import Sheet
from game.scenes.menus.emblem_tile import EmblemTile
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from game.scenes.registry import EDITIONS
from game.ui.boxes import columns, cut_bottom, cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.text import BODY
from game.ui.widgets import Button, Widget

_TEXT_HEIGHT = 62


class FirstStart(Sheet):
    size = (760, 552)

    def title(self) -> str:
        return _("Welcome to Croquet & Clover")

    def widgets(self) -> Sequence[Widget]:
        strip, games = cut_bottom(cut_top(self.body, _TEXT_HEIGHT, 8)[1], 54, 16)
        learn = _("Learn {game}")
        tiles = [
            EmblemTile(
                f"learn-{game}", place, partial(self._learn, game), game, learn.format(game=_(edition.words.title))
            )
            for (game, edition), place in zip(EDITIONS.items(), columns(games, len(EDITIONS), 16), strict=True)
        ]
        return [*tiles, Button("not-now", strip, _("Not now"), self.back)]

    def draw_body(self, canvas: Canvas) -> None:
        text = _("New to these games? A few short lessons teach each of them in about five minutes.")
        canvas.text(text, cut_top(self.body, _TEXT_HEIGHT)[0], BODY._replace(size=21), level=TOP)

    def _learn(self, game: str) -> None:
        self.stage.unwind(1, LessonScene(self.app, lessons_of(game)[0], TableSetup))
