"""The title: the menu, and bots at play behind it."""

import gc
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from pygame import FRect

from game.i18n import _
from game.scenes.app import App, Screen
from game.scenes.dialogs.sheet import ask
from game.scenes.menus.emblem_tile import EmblemTile
from game.scenes.table.callouts import outlined
from game.ui.boxes import box_at, columns, cut_bottom, cut_top, grid
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.glyphs import draw_hints
from game.ui.palette import CREAM, GREEN, LAWN, NIGHT, SUN, mix
from game.ui.widgets import Button, Widget, draw_panel
from game.words.titles import TITLES

if TYPE_CHECKING:
    from game.scenes.dialogs.gardens import Makers
    from game.scenes.menus.doors import Attract, GardenReader

_MENU = (470, 676)
_DOORS = "game.scenes.menus.doors"
_PATIENCE = 0.003


@cache
def _settle() -> None:
    """The first garden's many small parts stay behind the title, so no collection need go through them."""
    gc.freeze()


@cache
def _importing() -> Thread:
    def load() -> None:
        import_module(_DOORS)
        gc.freeze()  # Keeps the modules out of the collections, which would otherwise stall a frame.

    thread = Thread(target=load, name="imports")
    thread.start()
    return thread


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._attract: Attract | None = None
        self._reader: GardenReader | None = None
        self._is_drawn = False
        self.shows_garden = False
        self.resume()

    @property
    def _menu(self) -> FRect:
        return box_at((24 + (self.stage.rect.w - 1280) / 6 + _MENU[0] / 2, self.stage.rect.centery), *_MENU)

    @property
    def _lawn(self) -> FRect:
        return FRect(self._menu.right + 20, 0, self.stage.rect.w - self._menu.right - 20, self.stage.rect.h)

    def resume(self) -> None:
        self._survey = self.app.saves.survey()
        self._survey.work()
        self.focus.key = "continue" if self._can_continue else self.focus.key
        self.refresh()

    @property
    def _can_continue(self) -> bool:
        """A survey that takes a while has matches to look at, so the menu need not change when it ends."""
        return not self._survey.done or bool(self.app.saves.shelf().matches)

    def build(self) -> Sequence[Widget]:
        room = cut_bottom(cut_top(self._menu.inflate(-48, -40), 178, 8)[1], 24, 10)[1]
        games, room = cut_top(room, 164, 12)
        first, rest = cut_top(room, 54, 12)
        second, rest = cut_top(rest, 54, 12)
        play = _("Play {game}")
        widgets: list[Widget] = [
            EmblemTile(f"play-{game}", place, partial(self._set_up, game), game, play.format(game=_(title)))
            for (game, title), place in zip(TITLES.items(), columns(games, len(TITLES), 12), strict=True)
        ]
        halves = columns(first, 2, 12) if self._can_continue else [first]
        if self._can_continue:
            widgets.append(Button("continue", halves[0], _("Continue"), self._continue, "play", True))
        widgets.append(Button("learn", halves[-1], _("Learn to play"), partial(self._open, "learn"), "hint"))
        alone, away = columns(second, 2, 12)
        widgets.append(Button("pastimes", alone, _("Tour and puzzles"), partial(self._open, "pastimes"), "star"))
        widgets.append(Button("join", away, _("Join a table"), self._join, "hands"))
        others: list[tuple[str, str, Callable[[], object], str]] = [
            ("matches", _("Matches"), partial(self._open, "matches"), "clock"),
            ("statistics", _("Statistics"), partial(self._open, "statistics"), "crown"),
            ("settings", _("Settings"), partial(self._open, "settings"), "keys"),
            ("quit", _("Quit"), self.stage.pop, "close"),
        ]
        return widgets + [
            Button(key, cell, label, act, icon)
            for (key, label, act, icon), cell in zip(others, grid(rest, 2, 2, 12), strict=True)
        ]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.RULES:
            self._open("learn")
        else:
            super().handle(gesture)

    def back(self) -> None:
        ask(self.app, _("Quit the game?"), _("Your matches are saved."), _("Quit"), lambda: self.stage.unwind(0))

    def tick(self) -> None:
        if not self._survey.done:
            if self._survey.work():
                self.refresh()
        elif self.shows_garden and self._attract:
            self._attract.tick(self._lawn)

    def work_ahead(self) -> bool:
        """The garden comes a little after each frame, so that the first is at once and the menu answers meanwhile."""
        if self.shows_garden or not self._is_drawn or not self._survey.done:
            return True
        _importing().join(_PATIENCE)
        if _importing().is_alive():
            return False
        from game.scenes.menus.doors import GARDEN, Attract, FirstStart, GardenReader

        self._reader = self._reader or GardenReader()
        if not self._reader.fetch([GARDEN]):
            return False
        self._attract = self._attract or Attract.open(self.app, self._lawn, self._reader.entry(GARDEN))
        if self._attract and not self._attract.prepare(self._lawn):
            return False
        self.shows_garden = True
        _settle()
        self.stage.fade()
        self.stage.clock.wake()
        if not self.app.settings.welcomed:
            self.app.change(welcomed=True)
            self.stage.push(FirstStart(self.app))
        return True

    def draw(self, canvas: Canvas) -> None:
        self._is_drawn = True
        self.draw_covered(canvas)
        menu = self._menu
        draw_panel(canvas, menu, 26)
        canvas.sprite(outlined("Croquet", canvas.px(80), SUN), (menu.centerx, menu.y + 66))
        canvas.sprite(outlined("&", canvas.px(58), CREAM), (menu.centerx - 140, menu.y + 148))
        canvas.sprite(outlined("Clover", canvas.px(80), LAWN), (menu.centerx + 18, menu.y + 146))
        canvas.picture("clover/lucky", box_at((menu.centerx + 172, menu.y + 148), 52))
        super().draw(canvas)
        hints = FRect(menu.x + 24, menu.bottom - 42, menu.w - 48, 28)
        draw_hints(canvas, self.stage.input, [(Verb.CONFIRM, _("Choose")), (Verb.BACK, _("Quit"))], hints, CENTRE)

    def draw_covered(self, canvas: Canvas) -> None:
        if self.shows_garden and self._attract:
            self._attract.draw(canvas)
        else:
            canvas.fill(mix(GREEN, NIGHT, 0.45))

    def makers(self) -> "Makers":
        from game.scenes.menus.doors import MAKERS

        return MAKERS

    def _continue(self) -> None:
        from game.scenes.menus.doors import open_saved

        self._survey.finish()
        if matches := self.app.saves.shelf().matches:
            open_saved(self.app, matches[0].name)

    def _open(self, key: str) -> None:
        from game.scenes.menus.doors import Learning, MatchList, Pastimes, SettingsSheet, StatisticsSheet

        sheets: dict[str, Callable[[App], Screen]] = {
            "learn": Learning,
            "pastimes": Pastimes,
            "matches": MatchList,
            "statistics": StatisticsSheet,
            "settings": SettingsSheet,
        }
        self.stage.push(sheets[key](self.app))

    def _join(self) -> None:
        from game.scenes.visiting.entrance import Entrance  # With it comes the network.

        self.stage.push(Entrance(self.app))

    def _set_up(self, game: str) -> None:
        from game.scenes.menus.doors import EDITIONS, TableSetup

        self.stage.push(TableSetup(self.app, EDITIONS[game]))
