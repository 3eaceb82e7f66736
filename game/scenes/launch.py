"""Opens the window, and keeps it running."""

import gc
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.i18n import _
from game.match.thinking import Thinker
from game.scenes.app import App, Screen
from game.scenes.menus.sheet import tell
from game.scenes.menus.title import Title
from game.scenes.opening import open_dropped
from game.storage.reports import write_report
from game.ui.actions import Action, Verb
from game.ui.window import Window

NAME = "Croquet & Clover"
_MOST_ERRORS = 3


class CrashError(Exception):
    """The game cannot go on. The message says where the report is."""


def open_app(home: Path, thinker: Thinker, size: tuple[int, int] | None = None) -> App:
    sys.setswitchinterval(0.001)  # A frame waits no longer than this for the threads that save and synthesise.
    app = App(Window(NAME, size), home, thinker)
    app.stage.intercept = lambda action: _intercept(app, action)
    app.stage.push(Title(app))
    return app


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
    path = write_report(app.scribe.home, error, app.current_record())
    if path is None:
        return _("The game met an unexpected error, and could not write a report: {cause}").format(cause=repr(error))
    return _("The game met an unexpected error. Your match is kept, and there is a report in {file}").format(file=path)


def _intercept(app: App, action: Action) -> bool:
    """The actions that mean the same in every scene."""
    match action.verb:
        case Verb.QUIT:
            app.stage.unwind(0)
        case Verb.FULLSCREEN:
            app.change(fullscreen=not app.settings.fullscreen)
        case Verb.DROP:
            open_dropped(app, Path(action.text))
        case Verb.PAD_LOST:
            for scene in list(app.stage.scenes):
                if isinstance(scene, Screen):
                    scene.pad_lost(action.device)
        case _:
            return False
    return True
