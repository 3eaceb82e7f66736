"""What every screen shares: the window, the player's files and the bots' thinking."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.i18n import LANGUAGES, speak
from game.match.record import Record
from game.match.thinking import Thinker
from game.scenes.reception import Reception
from game.storage.puzzles import PuzzleStore
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.settings import LastWindow, Settings, SettingsStore
from game.storage.statistics import Statistics
from game.storage.tour import TourProgress
from game.ui.gestures import Device
from game.ui.language import system_language
from game.ui.scene import Scene
from game.ui.sound import Music, Tune
from game.ui.window import GameWindow

if TYPE_CHECKING:
    from game.achievements.catalogue import Achievement
    from game.host.host import Host
    from game.net.venue import Venue
    from game.net.visit import Visit
    from game.wire.link import HostLink
    from game.workshop.keeping import DraftKeeper

_LARGE_TEXT = 1.22


class App:
    def __init__(self, window: GameWindow, scribe: Scribe, settings: SettingsStore, thinker: Thinker) -> None:
        self.window, self.stage = window, window.stage
        self.thinker = thinker
        self.scribe = scribe
        self.saves = Saves(self.scribe)
        self.statistics = Statistics(self.scribe)
        self.puzzles = PuzzleStore(self.scribe)
        self.tour = TourProgress(self.scribe)
        self.announced: set[tuple[str, Achievement]] = set()
        self.wire: Callable[[HostLink], HostLink] = lambda link: link
        """Wraps the window's link to each table that it hosts."""
        self.draft_keeper: DraftKeeper | None = None
        """That of the workshop that was last opened, which may have been left without a word."""
        self.reception = Reception()
        self.stage.before_tick = self._before_tick
        self._paused: set[Host] = set()
        self._visit: Visit | None = None
        self._settings = settings
        self._opened_as = self._last_window()
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def current_record(self) -> Record | None:
        """What an error report needs to reproduce the moment."""
        return next((host.match.record for _screen, host in reversed(self._hosts())), None)

    @property
    def screens(self) -> list[Screen]:
        """From the bottom of the stack."""
        return [scene for scene in self.stage.scenes if isinstance(scene, Screen)]

    @property
    def has_visitors(self) -> bool:
        return bool(self.reception.gathering and self.reception.gathering.visitors)

    @property
    def is_visiting(self) -> bool:
        return self._visit is not None

    def change(self, **changes: Any) -> None:
        self._settings.change(**changes)
        self._apply_settings()
        self.stage.refresh()

    def frame(self, seconds: float) -> bool:
        while self.scribe.notices:
            self.stage.toasts.show(self.scribe.notices.popleft())
        self.stage.speaker.music = self._music()
        try:
            drawn = self.window.frame(seconds)
        except Exception as error:
            if not any(screen.survives(error) for screen in self.screens):
                raise
            drawn = False
        self._follow_the_party()
        if self.reception.gathering:
            self.reception.gathering.tell()  # After the frame, which no phone's page may delay.
        return drawn

    def close(self) -> None:
        if self._last_window() != self._opened_as:
            self._settings.change(window=self._last_window())
        self.reception.close(wait=True)
        if self._visit:
            self._visit.end()
        if self.draft_keeper:
            self.draft_keeper.close()
        self.thinker.close()
        self.window.close()
        self.scribe.flush()

    def _music(self) -> Music:
        wishes = (screen.music() for screen in reversed(self.screens))
        return next(filter(None, wishes), Music(Tune.TITLE))

    def _hosts(self) -> list[tuple[Screen, Host]]:
        return [(screen, screen.host) for screen in self.screens if screen.host]

    def _follow_the_party(self) -> None:
        if self.reception.gathering:
            venues = (screen.venue for screen in reversed(self.screens))
            self.reception.follow(next(filter(None, venues), None))
        visit = next((screen.visit for screen in self.screens if screen.visit), None)
        if self._visit and self._visit is not visit:
            self._visit.end()
        self._visit = visit
        self.window.has_company = bool(self.reception.gathering or visit)

    def _before_tick(self) -> None:
        self._follow_the_party()
        if self.reception.listen() and self.stage.scenes:
            for screen in self.screens:
                screen.guests_changed()
            self.stage.refresh()
        self._tick_hosts()
        for screen in self.screens:
            screen.keep_up()

    def _tick_hosts(self) -> None:
        """A menu pauses a table, unless others are connected to it."""
        scenes, paused = self.stage.scenes, set()
        for screen, host in self._hosts():
            above = scenes[scenes.index(screen) + 1 :]
            if not host.audience.shared and any(
                not isinstance(each, Screen) or each.pauses_the_table for each in above
            ):
                paused.add(host)
                continue
            if host in self._paused:
                host.resume()
            host.tick()
            if above and host.audience.shared:
                screen.tick()
        self._paused = paused

    def _last_window(self) -> LastWindow:
        place = self.window.place
        return LastWindow((place.x, place.y, place.w, place.h), self.window.maximised)

    def _apply_settings(self) -> None:
        settings, stage = self.settings, self.stage
        speak(settings.language if settings.language in LANGUAGES else system_language(), settings.printed_titles)
        stage.clock.calm = settings.reduced_motion
        stage.text_scale = _LARGE_TEXT if settings.large_text else 1
        stage.speaker.set_volumes(settings.effects / 10, settings.ambience / 10, settings.music / 10)
        stage.input.keys.load(settings.keys)
        stage.input.pads.bindings.load(settings.buttons)
        self.window.set_fullscreen(settings.fullscreen)


class Screen(Scene):
    host: Host | None = None
    """The table that this window runs for as long as the screen is on the stack."""
    venue: Venue | None = None
    """Where phones take their seats, for as long as no screen above it has another."""
    visit: Visit | None = None
    """To a table elsewhere. It ends when the screen leaves the stack."""
    pauses_the_table = True
    holds_work = False
    """Whether the player is making something here, which a dropped garden must not sweep away."""

    def __init__(self, app: App) -> None:
        super().__init__(app.stage)
        self.app = app

    def music(self) -> Music | None:
        """None leaves the choice to the screen beneath."""
        return None

    def keep_up(self) -> None:
        """Before each tick, wherever on the stack the screen is."""

    def survives(self, error: Exception) -> bool:
        """Whether the screen has seen to an error in a frame, so that it is no crash."""
        return False

    def guests_changed(self) -> None:
        """Somebody has come, gone or asked for a seat, or the table has been opened or closed to phones."""

    def pad_lost(self, pad: Device) -> None:
        """Every screen on the stack is told, not only the top one."""
