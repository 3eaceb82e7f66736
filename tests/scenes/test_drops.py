"""Share in the garden picker, and files that are dropped on the window."""

from threading import Event

import pygame
import pytest

from game.gardens.catalogue import Entry
from game.gardens.packs import pack_of
from game.gardens.starter import write_starter
from game.resources import MAPS
from game.scenes.dialogs.dropped_garden import DroppedGarden
from game.scenes.dialogs.gardens import GardenPicker
from game.storage.folders import folders_to_share_in, gardens_folder, home_folder
from game.ui.gestures import Verb
from tests.gardens.packs import zipped
from tools.puppet.devices import Mouse
from tools.puppet.walk.swapping import drop

pytestmark = pytest.mark.usefixtures("bare_lawns")


@pytest.fixture
def garden(tmp_path):
    return write_starter(tmp_path / "Æblehaven.tmx")


def keys_of(rig):
    return [widget.key for widget in rig.top.focus.reachable]


def test_the_garden_that_is_looked_at_is_shared(rig, device, home, monkeypatch):
    shown, gadget, meant = [], device(rig), MAPS / "alternative.tmx"
    monkeypatch.setattr("game.scenes.dialogs.sharing.show_file", shown.append)
    monkeypatch.setattr("game.scenes.dialogs.gardens.list_maps", lambda _folders: [MAPS / "standard.tmx", meant])
    gadget.press("play-croquet")
    gadget.press("garden")
    rig.until(lambda: rig.top.work_ahead() or "share" in keys_of(rig))
    if device is not Mouse:
        for arrow in (Verb.RIGHT, Verb.DOWN, Verb.RIGHT):
            gadget.do(arrow)
        assert rig.top.focus.key == "share"
    else:
        gadget.move(rig.widget(str(meant)).rect.center)
        rig.frame()
    gadget.press("share")
    rig.until(lambda: rig.top.pack)
    gadget.press("show")
    assert shown == list((home / "packs").iterdir())
    assert shown[0].read_bytes() == pack_of(meant)


def test_a_pack_goes_on_the_desktop_unless_the_game_has_its_own_home(tmp_path, home, monkeypatch):
    monkeypatch.setattr("game.storage.folders.user_desktop_path", lambda: tmp_path)
    monkeypatch.delenv("CROQUET_CLOVER_HOME")
    assert (folders_to_share_in(home_folder())[0], folders_to_share_in(home)) == (tmp_path, [home / "packs"])


def test_a_dropped_pack_is_added_once_and_played(rig, device, garden, home):
    (pack := garden.with_suffix(".zip")).write_bytes(pack_of(garden))
    gadget = device(rig)
    drop(rig, pack)
    assert not gardens_folder(home).exists()
    gadget.press("add")
    rig.until(lambda: rig.top.is_ready)
    gadget.press("ok")
    drop(rig, garden)
    assert keys_of(rig) == ["play", "ok"]
    gadget.press("play")
    gadget.press("start")
    assert rig.match.header.garden["title"] == "Æblehaven"
    assert rig.app.settings.tables["croquet"].garden == str(gardens_folder(home) / "Æblehaven/Æblehaven.tmx")


def test_a_dropped_map_plays_from_where_it_lies(rig, mouse, garden, home):
    drop(rig, *(garden.with_name(name) for name in ("croquet-clover.png", garden.name, "croquet-clover.tsx")))
    assert len(rig.stage.scenes) == 2
    mouse.press("play")
    mouse.press("start")
    assert (rig.match.header.garden["title"], gardens_folder(home).exists()) == ("Æblehaven", False)


def test_the_picker_turns_to_a_garden_that_was_added(rig, mouse, garden):
    mouse.press("play-croquet")
    mouse.press("garden")
    drop(rig, garden)
    mouse.press("add")
    rig.until(lambda: rig.top.is_ready)
    mouse.press("ok")
    assert isinstance(rig.top, GardenPicker)
    assert rig.top.focus.key.endswith("Æblehaven.tmx")


def test_in_the_workshop_a_garden_can_only_be_added(rig, mouse, garden):
    for key in ("play-croquet", "garden", "new"):
        mouse.press(key)
    workshop = rig.top
    drop(rig, garden)
    assert keys_of(rig) == ["add", "ok"]
    mouse.press("ok")
    assert rig.top is workshop


def test_the_window_answers_while_a_drop_is_checked(rig, mouse, garden, monkeypatch):
    released = Event()
    monkeypatch.setattr(Entry, "read", lambda path, read=Entry.read: (released.wait(5), read(path))[1])
    rig.post(pygame.DROPFILE, file=str(garden))
    rig.wait(0.1)
    assert not rig.top.is_ready
    mouse.press("close")
    released.set()
    assert len(rig.stage.scenes) == 1


def test_a_bad_pack_or_map_is_only_explained(rig, garden):
    (pack := garden.with_suffix(".zip")).write_bytes(zipped({"../a.tmx": garden.read_bytes()}))
    garden.write_text(garden.read_text("utf-8")[:300], "utf-8")
    for path in (pack, garden):
        drop(rig, path)
        assert (isinstance(rig.top, DroppedGarden), keys_of(rig)) == (True, ["ok"])


def test_any_other_file_is_told_what_the_game_takes(rig, tmp_path):
    others = {
        "photo.png": ((MAPS / "croquet-clover.png").read_bytes(), "neither"),
        "{0} notes.txt": (b"Buy milk", "neither"),
        "empty.tmx": (b"", "is empty"),
        "set.tsx": ((MAPS / "croquet-clover.tsx").read_bytes(), "part of a map"),
        "holiday.zip": (zipped({"a.jpg": b""}), "holds no map"),
        "letter.docx": (zipped({"word/document.xml": b""}), "neither"),
        "package.json": (b'{"name": "game"}', "neither"),
        "sprites.json": (b'{"meta": {"layers": []}}', "neither"),
        "words.json": (b"no JSON at all", "neither"),
    }
    for name, (data, _words) in others.items():
        (tmp_path / name).write_bytes(data)
    for name, (_data, words) in {**others, ".": (b"", "is a folder"), "gone.tmx": (b"", "cannot be read")}.items():
        drop(rig, tmp_path / name)
        assert words in rig.top.text and "The game takes" in rig.top.text, name
    (tmp_path / "torn.json").write_text('{"game": "croquet", "moves": [')
    drop(rig, tmp_path / "torn.json")
    assert "damaged" in rig.top.text and "Expecting" not in rig.top.text
