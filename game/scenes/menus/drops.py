"""What becomes of a file that is dropped on the window."""

import os
import re
from functools import partial
from pathlib import Path

from game.gardens.catalogue import Entry, looks_like_a_map
from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import PACK_SUFFIX, contents, stamp
from game.gardens.limits import MAX_FILE_BYTES
from game.gardens.listing import may_be_a_pack
from game.gardens.packs import is_pack
from game.gardens.text import decoded, shown
from game.i18n import _
from game.match.record import RecordError, load_record
from game.match.replay import replay
from game.scenes.app import App
from game.scenes.dialogs.dropped_garden import DroppedGarden
from game.scenes.dialogs.sheet import Answer, Dialog
from game.scenes.menus.setup import TableSetup
from game.scenes.play.viewer import ViewerScene
from game.scenes.registry import EDITIONS
from game.words.registry import explain

_OF_A_RECORD = re.compile(r'"game"\s*:\s*"(?:croquet|clover)|"moves"\s*:\s*\[')
_OF_A_MAP = re.compile(r'<map\s|"type"\s*:\s*"map"')
_OF_TILED = re.compile(r'"(?:infinite|tilelayer|tilewidth|tileheight)"')
_OPENING = 4096


class _Refusal(Dialog):
    def __init__(self, app: App, text: str) -> None:
        super().__init__(app, _("That file cannot be opened"), text, [Answer("ok", _("OK"))])


def open_dropped(app: App, path: Path) -> None:
    """Files may come several at once. Then a map's tileset and images are not complained of."""
    stage = app.stage
    if isinstance(stage.top, _Refusal):
        stage.pop()
    text = _text_of(path)
    if _is_garden(path, text):
        stage.push(DroppedGarden(app, path, None if _is_engaged(app) else partial(_play_in, app)))
    elif text.startswith("{") and _OF_A_RECORD.search(text):
        _watch(app, path)
    elif not isinstance(stage.top, DroppedGarden) or stage.top.entry:
        takes = _("The game takes a garden’s pack (.zip), a map from Tiled (.tmx, .tmj) or a match’s record (.json).")
        stage.push(_Refusal(app, f"{_what_it_is(path)}\n{takes}"))


def _text_of(path: Path) -> str:
    """Nothing, unless it is XML or JSON."""
    try:
        data = contents(path)
        return decoded(data) if decoded(data[:_OPENING]).startswith(("<", "{")) else ""
    except (UnreadableError, LimitError):
        return ""


def _is_garden(path: Path, text: str) -> bool:
    stamped = stamp(path)
    if not stamped or not stamped[-1]:
        return False
    if is_pack(path):
        return may_be_a_pack(path)
    if path.suffix.lower() == ".json":
        return bool(_OF_TILED.search(text)) and looks_like_a_map(path)
    return looks_like_a_map(path) or bool(_OF_A_MAP.search(text))


def _what_it_is(path: Path) -> str:
    stamped = stamp(path)
    if os.path.isdir(path):  # noqa: PTH112 (`is_dir` may raise)
        words = _("{file} is a folder. Drop the map that is in it.")
    elif not stamped or not os.access(path, os.R_OK):
        words = _("{file} cannot be read.")
    elif not stamped[-1]:
        words = _("{file} is empty.")
    elif path.suffix.lower() == PACK_SUFFIX:
        words = _("{file} holds no map.")
    elif path.suffix.lower() in (".tsx", ".tsj", ".tx", ".tj"):
        words = _("{file} is only a part of a map. Drop the map itself.")
    elif stamped[-1] > MAX_FILE_BYTES:
        words = _("{file} is larger than 10 MB, the limit for a map or a record.")
    else:
        words = _("{file} is neither a garden nor a match.")
    return words.format(file=shown(path.name or path))


def _watch(app: App, path: Path) -> None:
    try:
        app.stage.push(ViewerScene(app, replay(load_record(path))))
    except RecordError as error:
        app.stage.push(_Refusal(app, f"{shown(path.name)}: {explain(error)}"))


def _is_engaged(app: App) -> bool:
    """Whether leaving the screen would end a match for others, or interrupt what the player is making."""
    gathering = app.reception.gathering
    if gathering and gathering.guests.marks and not _garden_setup(app):
        return True
    return any(each.holds_work or each.visit or (each.host and each.host.audience.shared) for each in app.screens)


def _garden_setup(app: App) -> TableSetup | None:
    return next((each for each in app.screens if isinstance(each, TableSetup) and each.rules.has_garden), None)


def _play_in(app: App, entry: Entry) -> None:
    setup = _garden_setup(app) or TableSetup(app, EDITIONS["croquet"])
    app.stage.unwind(1, setup)
    setup.choose_garden(entry)
