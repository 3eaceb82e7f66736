"""What every screen shares: the window, the player's files and the bots' thinking."""

from collections.abc import Callable
from typing import Any

from game.i18n import speak
from game.match.record import Record
from game.match.thinking import Thinker
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.settings import LastWindow, Settings, SettingsStore
from game.storage.statistics import Statistics
from game.ui.actions import Device
from game.ui.scene import Scene
from game.ui.window import Window

_LARGE_TEXT = 1.22


class App:
    def __init__(self, window: Window, scribe: Scribe, settings: SettingsStore, thinker: Thinker) -> None:
        self.window, self.stage = window, window.stage
        self.thinker = thinker
        self.scribe = scribe
        self.saves = Saves(self.scribe)
        self.statistics = Statistics(self.scribe)
        self.current_record: Callable[[], Record | None] = lambda: None
        """What an error report needs to reproduce the moment."""
        self._settings = settings
        self._opened_as = self._last_window()
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change(self, **changes: Any) -> None:
        self._settings.change(**changes)
        self._apply_settings()
        self.stage.refresh()

    def frame(self, seconds: float) -> bool:
        while self.scribe.notices:
            self.stage.toasts.show(self.scribe.notices.popleft())
        return self.window.frame(seconds)

    def close(self) -> None:
        if self._last_window() != self._opened_as:
            self._settings.change(window=self._last_window())
        self.thinker.close()
        self.window.close()
        self.scribe.flush()

    def _last_window(self) -> LastWindow:
        place = self.window.place
        return LastWindow((place.x, place.y, place.w, place.h), self.window.maximised)

    def _apply_settings(self) -> None:
        settings, stage = self.settings, self.stage
        speak(settings.language, settings.printed_titles)
        stage.clock.calm = settings.reduced_motion
        stage.text_scale = _LARGE_TEXT if settings.large_text else 1
        stage.speaker.set_volumes(settings.effects / 10, settings.ambience / 10)
        stage.input.keys.load(settings.keys)
        stage.input.pads.bindings.load(settings.buttons)
        self.window.set_fullscreen(settings.fullscreen)


class Screen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app.stage)
        self.app = app

    def pad_lost(self, pad: Device) -> None:
        """Every screen on the stack is told, not only the top one."""
