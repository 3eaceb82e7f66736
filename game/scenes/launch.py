"""Opens the window, and keeps it running."""

import gc
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.i18n import _
from game.match.thinking import Thinker
from game.plain import plain
from game.scenes.app import App
from game.scenes.dialogs.sheet import tell
from game.scenes.menus.title import Title
from game.storage.reports import write_report
from game.storage.scribe import Scribe
from game.storage.settings import LastWindow, SettingsStore
from game.ui.gestures import Gesture, Verb
from game.ui.placement import place_among, work_areas
from game.ui.window import GameWindow, open_display

NAME = "Croquet & Clover"
_MOST_ERRORS = 3


class CrashError(Exception):
    """The game cannot go on. The message says where the report is."""


def open_app(home: Path, thinker: Thinker, size: tuple[int, int] | None = None) -> App:
    sys.setswitchinterval(0.001)  # A frame waits no longer than this for the threads that save and synthesise.
    open_display()
    scribe = Scribe(home)
    settings = SettingsStore(scribe)
    window = GameWindow(NAME, pygame.Rect((0, 0), size)) if size else _window_as(settings.current.window)
    app = App(window, scribe, settings, thinker)
    app.stage.intercept = lambda gesture: _intercept(app, gesture)
    app.stage.push(Title(app))
    return app


def _window_as(last: LastWindow | None) -> GameWindow:
    if last is None:
        return GameWindow(NAME, place_among(work_areas(), None))
    return GameWindow(NAME, place_among(work_areas(), pygame.Rect(last.place)), last.maximised)


def run(app: App, on_error: Callable[[str], object]) -> None:
    """Until the window is closed. After an unexpected error it goes back to the title, with the match kept."""
    frames, errors = _frames(app), 0
    try:
        while app.stage.scenes:
            seconds = next(frames)
            try:
                app.frame(seconds)
            except Exception as error:
                errors += 1
                message = _report(app, error)
                if errors == _MOST_ERRORS:
                    raise CrashError(message) from error
                on_error(message)
                app.stage.unwind(0, Title(app))
                tell(app, _("Something went wrong"), message)
    finally:
        app.close()


def _frames(app: App) -> Iterator[float]:
    """Waits for each frame, and gives the seconds since the last. What can wait comes after the first."""
    yield 0
    gc.freeze()  # Keeps the modules out of the collections, which would otherwise stall a frame.
    gc.enable()
    app.stage.speaker.start()
    clock = pygame.Clock()
    while True:
        yield clock.tick(app.window.frame_rate) / 1000


def _report(app: App, error: Exception) -> str:
    path = write_report(app.scribe.home, error, app.current_record)
    if path is None:
        return _("The game met an unexpected error, and could not write a report: {cause}").format(cause=repr(error))
    return _("The game met an unexpected error. Your match is kept, and there is a report in {file}").format(file=path)


def _intercept(app: App, gesture: Gesture) -> bool:
    """The gestures that mean the same in every scene."""
    match gesture.verb:
        case Verb.QUIT:
            app.stage.unwind(0)
        case Verb.FULLSCREEN:
            app.change(fullscreen=not app.settings.fullscreen)
        case Verb.DROP:
            from game.scenes.menus.drops import open_dropped  # Not before the first frame.

            open_dropped(app, Path(gesture.text))
        case Verb.PAD_LOST:
            for screen in app.screens:
                screen.pad_lost(gesture.device)
        case Verb.PAD_UNKNOWN:
            notice = _("The buttons of “{name}” are unknown to the game. Try its Xbox or XInput mode.")
            app.stage.toasts.show(notice.format(name=plain(gesture.text)))
        case _:
            return False
    return True
