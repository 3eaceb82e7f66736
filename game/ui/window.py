"""The window, and the fixed-step loop that drives the stage in it."""

import os
import sys

import pygame
from pygame import Rect

from game.ui import shapes
from game.ui.clock import TICKS_A_SECOND
from game.ui.placement import LEAST_WINDOW, fills_a_display, work_areas
from game.ui.sdl import present
from game.ui.stage import Stage

_MOST_TICKS_A_FRAME = 6
"""After a stall the game catches up by at most this much, and lets the rest of the time go."""
_TICKS_TO_REST, _RESTING_RATE = 3 * TICKS_A_SECOND, 15
"""A screen that has stood still for a while is looked after less often."""
_BUSY_RATE = 500
"""Slow painting comes in short slices, which follow each other with no rest."""
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_MOVED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)
_SECONDS_AWAKE = 300
"""The system does not count a pad as somebody being there, so the game keeps the screensaver off for this long."""
_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}


class NoDisplayError(Exception):
    pass


class GameWindow:
    def __init__(self, title: str, place: Rect, maximised: bool = False) -> None:
        """Call `open_display` first."""
        self.place, self.maximised = place, maximised
        """Where it is, or would be if it were neither maximised nor fullscreen."""
        self.native = pygame.Window(title, place.size, place.topleft, resizable=True, allow_high_dpi=True)
        self.native.position = place.topleft  # X11 has put the frame there, and the window would creep at each start.
        if maximised:
            self.native.maximize()
        self.native.minimum_size = LEAST_WINDOW
        self.native.set_icon(shapes.picture("icon", (128, 128)))
        self.stage = Stage()
        self.stage.resize(self.native.get_surface().size)
        self._screen_rate = max(TICKS_A_SECOND, min(144, max(pygame.display.get_desktop_refresh_rates(), default=0)))
        self.has_company = False
        """Whether people play from elsewhere. Then it neither rests nor lets the screensaver come."""
        self._fullscreen = False
        self._typing = True  # As SDL starts.
        self._owed = 0.0
        self._last_drawn, self._unseen = 0, 0.0

    @property
    def frame_rate(self) -> int:
        if self.stage.is_busy:
            return _BUSY_RATE
        resting = self.stage.clock.ticks - self._last_drawn > _TICKS_TO_REST
        return _RESTING_RATE if resting and not self.has_company else self._screen_rate

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self.native.set_windowed()
        self._fullscreen = fullscreen

    def frame(self, seconds: float) -> bool:
        """Reads the input, runs the ticks that `seconds` owe, and tells whether there was anything new to draw."""
        stage = self.stage
        has_input = self._read_input()
        self._owed = min(self._owed + seconds * TICKS_A_SECOND, _MOST_TICKS_A_FRAME)
        while self._owed >= 1 - 1e-9:
            self._owed -= 1
            stage.tick()
        self._tell_the_system()
        stage.clock.fraction = max(0, self._owed)
        self._unseen += seconds
        if stage.scenes and stage.is_working_ahead and not has_input and self._unseen < 1 / self._screen_rate:
            changed = False  # The screen could not show another frame yet, so the time goes to the work.
            stage.work_ahead()
        elif changed := bool(stage.scenes) and stage.clock.take_frame():
            self._last_drawn, self._unseen = stage.clock.ticks, 0
            self.draw()
            stage.work_ahead()
        stage.clock.fraction = 0
        return changed

    def draw(self) -> None:
        surface = self.native.get_surface()
        self.stage.resize(surface.size)
        if self.stage.prepare() and (changed := self.stage.draw(surface)):
            present(self.native, changed)

    def close(self) -> None:
        self.stage.speaker.close()
        self.native.destroy()

    def _read_input(self) -> bool:
        """Tells whether there was any."""
        stage, events = self.stage, pygame.event.get()
        self._follow_place([event.type for event in events])
        for event in events:
            if not stage.scenes:
                break
            if event.type in _EXPOSED:
                stage.resize(self.native.get_surface().size)
                stage.easel.forget()
                stage.clock.wake()
            # On HiDPI screens the mouse moves in the window's units, not in its pixels.
            mouse_scale = self.native.size[0] / stage.rect.w
            for gesture in stage.input.translate(event, mouse_scale, stage.top.typing):
                stage.dispatch(gesture)
        return bool(events)

    def _follow_place(self, happenings: list[int]) -> None:
        if self._fullscreen:
            return
        for happening in happenings:
            if happening in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self.maximised = happening == pygame.WINDOWMAXIMIZED
        if not self.maximised and any(happening in _MOVED for happening in happenings):
            place = Rect(self.native.position, self.native.size)
            if not fills_a_display(work_areas(), place):
                self.place = place

    def _tell_the_system(self) -> None:
        stage = self.stage
        typing = bool(stage.scenes) and stage.top.typing
        if typing and not self._typing:
            pygame.key.start_text_input()
        elif self._typing and not typing:
            pygame.key.stop_text_input()  # Or an input method would swallow the letter keys.
        self._typing = typing
        may_sleep = not stage.input.last.is_pad or stage.clock.now - stage.last_used > _SECONDS_AWAKE
        may_sleep = may_sleep and not self.has_company
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)


def open_display() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    if sys.platform == "linux" and not os.environ.keys() & {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}:
        # There can be no Wayland, and its library would say so on standard error if it were tried.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError
    pygame.font.init()
