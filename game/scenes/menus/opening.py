"""Opening what the player has stored."""

from functools import partial

from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.sheet import tell
from game.scenes.play.playing import PlayScene, try_again
from game.scenes.play.stored import take_up
from game.scenes.play.viewer import ViewerScene
from game.scenes.review.sheet import ReviewSheet
from game.scenes.tour.map import show_map
from game.scenes.tour.table import StopTable
from game.storage.saves import Saved
from game.tour.stops import stop_named


def _read(app: App, name: str, finished: bool) -> Saved | None:
    saved = app.saves.shelf(finished).read(name)
    if saved is None:
        app.stage.unwind(1)
        tell(app, _("That match cannot be opened"), _("Its file is gone, or cannot be read."))
    return saved


def review_saved(app: App, name: str) -> None:
    if saved := _read(app, name, finished=True):
        app.stage.push(ReviewSheet(app, saved.save, partial(try_again, app)))


def open_saved(app: App, name: str, finished: bool = False) -> None:
    saved = _read(app, name, finished)
    if saved is None or (match := take_up(app, saved, partial(app.stage.unwind, 1), finished)) is None:
        return
    if finished:
        app.stage.push(ViewerScene(app, match))
    elif saved.save.attempt and (stop := stop_named(saved.save.attempt.stop)):
        app.stage.unwind(1, StopTable(app, stop, match, partial(show_map, app), saved))
    else:
        app.stage.unwind(1, PlayScene(app, match, saved=saved))
