"""The lessons and rules of each game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.manual import CardGallery, RuleCard
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.sheet import Sheet
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import Lesson, LessonScene, lessons_of
from game.scenes.registry import EDITIONS
from game.scenes.table.edition import Edition
from game.ui.boxes import columns, cut_bottom, cut_left, cut_top, grid
from game.ui.canvas import Canvas
from game.ui.text import TITLE
from game.ui.widgets import Button, Widget

_HEAD = 130
_ACROSS, _DOWN = 2, 5


class Learning(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pagers = {game: Pager(_ACROSS * _DOWN) for game in EDITIONS}

    def title(self) -> str:
        return _("Learn to play")

    def widgets(self) -> Sequence[Widget]:
        return [
            widget
            for edition, column in self._columns()
            for widget in self._course(edition, cut_top(column, _HEAD, 16)[1])
        ]

    def draw_body(self, canvas: Canvas) -> None:
        for edition, column in self._columns():
            emblem, words = cut_left(cut_top(column, _HEAD)[0], 225, 24)
            canvas.picture(f"emblems/{edition.game}", emblem)
            canvas.text(_(edition.words.title), words, TITLE)

    def _columns(self) -> list[tuple[Edition[Any], FRect]]:
        return list(zip(EDITIONS.values(), columns(self.body, len(EDITIONS), 44), strict=True))

    def _course(self, edition: Edition[Any], rect: FRect) -> list[Widget]:
        strip, page = cut_bottom(rect, 52, 22)
        rules, cards = columns(strip, 2, 12)
        course, done, push = lessons_of(edition.game), self.app.settings.lessons_done, self.stage.push
        following = next((lesson for lesson in course if lesson.name not in done), None)
        pager = self._pagers[edition.game]
        listed = pager.slice(course)
        dial, page = cut_bottom(page, 40, 10) if len(listed) < len(course) else (page, page)
        lessons = [
            Button(
                lesson.name,
                cell,
                _(lesson.title),
                partial(self._take, lesson),
                "check" if lesson.name in done else "eye" if lesson.watched else "play",
                lesson is following,
            )
            for lesson, cell in zip(listed, grid(page, _ACROSS, _DOWN, 10), strict=False)
        ]
        return [
            *lessons,
            *pager.widgets(dial, f"{edition.game}-page"),
            Button(
                f"{edition.game}-rules",
                rules,
                _("Rule card"),
                lambda: push(RuleCard(self.app, edition.words, edition.deck)),
                "rules",
            ),
            Button(
                f"{edition.game}-cards",
                cards,
                _("All cards"),
                lambda: push(CardGallery(self.app, edition.words, edition.deck)),
                "cards",
            ),
        ]

    def _take(self, lesson: Lesson) -> None:
        self.stage.unwind(1, LessonScene(self.app, lesson, TableSetup))
