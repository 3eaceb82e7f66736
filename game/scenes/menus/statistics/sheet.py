"""Chooses whose statistics are shown, of which game and on which page, and keeps them up to date."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.achievements.catalogue import achievements
from game.art.tokens import draw_token
from game.bots.registry import GAMES
from game.i18n import N_, _
from game.plain import plain
from game.scenes.app import App
from game.scenes.dialogs.herald import Herald
from game.scenes.dialogs.sheet import Sheet
from game.scenes.menus.statistics.badges import Badges
from game.scenes.menus.statistics.gardens import Gardens
from game.scenes.menus.statistics.overview import Overview
from game.scenes.menus.statistics.page import StatisticsPage
from game.scenes.menus.statistics.rivals import Rivals
from game.scenes.menus.statistics.trend import Trend
from game.storage.catching_up import CatchingUp
from game.storage.chores import Chore
from game.storage.ledger import Ledger, Person
from game.storage.pastimes import pastime_progress
from game.ui.boxes import box_at, columns, cut_bottom, cut_left, cut_top, rows
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import STEPS, Gesture
from game.ui.palette import MIST, PANEL
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import Button, Selector, Widget, draw_bar
from game.words.titles import TITLES

_PAGES: dict[str, tuple[str, str, type[StatisticsPage]]] = {
    "overview": (N_("Overview"), "crown", Overview),
    "trend": (N_("Over time"), "clock", Trend),
    "gardens": (N_("Gardens"), "hoop", Gardens),
    "rivals": (N_("Rivals"), "person", Rivals),
    "achievements": (N_("Achievements"), "star", Badges),
}
_RAIL, _PROFILE = 240, 196


class StatisticsSheet(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.scribe.flush()
        app.tour.read()
        self._pastimes = pastime_progress(app.tour, app.puzzles.read())
        self._ledger = self._coming = Ledger()
        self._adding_up: Chore | None = app.statistics.add_up(self._coming)
        self._catching_up: CatchingUp | None = None
        self.herald = Herald(app)
        self.page: StatisticsPage | None = None
        self._tab = self.focus.key = "overview"
        self._add_up()

    @property
    def is_up_to_date(self) -> bool:
        return self._adding_up is None and self._catching_up is None

    def title(self) -> str:
        return _("Statistics")

    def widgets(self) -> Sequence[Widget]:
        if not (page := self.page):
            return ()
        profile, rail = cut_top(self._rail, _PROFILE, 12)
        games, tabs = cut_top(rail, 46, 22)
        names = [(name, plain(name)) for name in reversed(self._ledger.people)]
        people = Selector(
            "person", cut_bottom(profile, 46)[0], "", names, page.person.name, self._choose, sideways=True
        )
        return [
            *([people] if len(names) > 1 else []),
            *(
                Button(game, place, _(title), partial(self._show, page.person, game), primary=game == page.game)
                for (game, title), place in zip(TITLES.items(), columns(games, len(TITLES), 8), strict=True)
            ),
            *(
                Button(tab, place, _(_PAGES[tab][0]), partial(self._turn_to, tab), _PAGES[tab][1], tab == self._tab)
                for tab, place in zip(_tabs_of(page.game), rows(tabs, len(_PAGES), 8), strict=False)
            ),
            *(() if page.is_empty else page.widgets(self._room)),
        ]

    def handle(self, gesture: Gesture) -> None:
        page = self.page
        if page and (step := STEPS.get(gesture.verb)):
            tabs = _tabs_of(page.game)
            self.focus.key = tabs[(tabs.index(self._tab) + step) % len(tabs)]
            self._turn_to(self.focus.key)
        elif not (page and page.pager and page.pager.handle(gesture)):
            super().handle(gesture)

    def tick(self) -> None:
        if self._adding_up:
            self._add_up()
            self.refresh()
        elif catching_up := self._catching_up:
            if catching_up.work() and not catching_up.found:
                self._catching_up = None
            elif catching_up.done and self.app.scribe.is_idle:
                self._catching_up, self._coming = None, Ledger()
                self._adding_up = self.app.statistics.add_up(self._coming)
            self.stage.clock.wake()
        else:
            self.herald.tick()

    def work_ahead(self) -> bool:
        return self.page is None or self.page.is_empty or self.page.work_ahead()

    def draw_body(self, canvas: Canvas) -> None:
        if self.page:
            self._draw_profile(canvas, self.page.person)
            self._draw_page(canvas, self.page)
            self._draw_progress(canvas)
            self.herald.draw(canvas, self.panel)
        else:
            canvas.text(_("Looking through your matches…"), self.body, BODY, MIST, CENTRE)

    @property
    def _rail(self) -> FRect:
        return cut_left(self.body, _RAIL)[0]

    @property
    def _room(self) -> FRect:
        return cut_left(self.body, _RAIL, 20)[1]

    def _add_up(self) -> None:
        if not (self._adding_up and self._adding_up.work()):
            return
        self._ledger, self._adding_up = self._coming, None
        if self.page is None:
            self._catching_up = CatchingUp(self.app.scribe, self._ledger.unread)
        people = self._ledger.people
        if self.page:
            self._show(people.get(self.page.person.name, self.page.person), self.page.game)
        elif people:
            self._choose(next(reversed(people)))
        else:
            self._show(Person(_("Nobody yet")), next(iter(TITLES)))
        self.focus.key = self.focus.key or self._tab

    def _choose(self, name: str) -> None:
        person = self._ledger.people[name]
        game = self.page.game if self.page and self.page.game in person.games else person.last_game
        self._show(person, game if game in TITLES else next(iter(TITLES)))

    def _turn_to(self, tab: str) -> None:
        assert self.page is not None, "there are no tabs until there is a page"
        self._tab = tab
        self._show(self.page.person, self.page.game)

    def _show(self, person: Person, game: str) -> None:
        person.share_in(self._pastimes)
        self._tab = self._tab if self._tab in _tabs_of(game) else "overview"
        self.page = _PAGES[self._tab][2](self.stage, person, game)
        self.stage.fade()  # Which also has a large window paint the page's pictures over several frames.

    def _draw_profile(self, canvas: Canvas, person: Person) -> None:
        profile = cut_top(self._rail, _PROFILE)[0]
        canvas.box(profile, PANEL, 14)
        name, above = cut_bottom(profile, 46)
        earned, picture = cut_bottom(above.inflate(-12, 0), 24)
        draw_token(canvas, None, person.portrait, picture.move(0, 3).center, 104)
        words = _("{count} of {goal} achievements").format(count=len(person.earned), goal=len(achievements()))
        canvas.text(words, earned, SMALL, MIST, CENTRE)
        if len(self._ledger.people) < 2:
            canvas.text(plain(person.name), name.inflate(-16, 0), HEADING, align=CENTRE)

    def _draw_page(self, canvas: Canvas, page: StatisticsPage) -> None:
        if page.is_empty:
            self.draw_nothing_yet(
                canvas, _("Finish a game, and it is counted here. Lessons, puzzles and the tour are not."), self._room
            )
        else:
            page.draw(canvas, self._room)

    def _draw_progress(self, canvas: Canvas) -> None:
        if (catching_up := self._catching_up) and catching_up.found:
            track, words = cut_left(FRect(self.body.x, self.panel.bottom - 38, 700, 28), _RAIL, 20)
            draw_bar(canvas, box_at(track.center, track.w, 8), catching_up.progress)
            canvas.text(_("Reading your earlier matches…"), words, SMALL, MIST)


def _tabs_of(game: str) -> list[str]:
    return [tab for tab in _PAGES if tab != "gardens" or GAMES[game].rules.has_garden]
