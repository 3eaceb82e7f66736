"""The garden picker with large maps, and with maps that have warnings."""

from dataclasses import replace
from threading import Event

import pytest

from game.art.croquet.previews import is_painted, painting
from game.gardens.catalogue import Entry
from game.resources import MAPS
from game.scenes.dialogs.remarks import RemarksSheet
from game.ui import canvas as canvas_module
from game.ui.gestures import Verb
from tools.benchmarks.largest import write_largest_garden
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad

WARNINGS = tuple(f"Warning {number}: " + "this slip takes a good many words to explain. " * 3 for number in range(7))


@pytest.fixture(autouse=True)
def one_garden(monkeypatch):
    monkeypatch.setattr("game.scenes.dialogs.gardens.list_maps", lambda _folders: [MAPS / "standard.tmx"])


def test_the_picker_answers_while_a_map_is_still_being_read(open_window, monkeypatch):
    mouse, released = Mouse(rig := open_window(reduced_motion=True)), Event()
    mouse.press("play-croquet")
    monkeypatch.setattr(Entry, "read", lambda path, read=Entry.read: (released.wait(5), read(path))[1])
    mouse.press("garden")
    mouse.press("close")
    mouse.press("garden")
    rig.wait(0.2)
    assert not rig.top.is_complete
    released.set()
    rig.until(lambda: rig.top.is_complete)


def test_a_large_garden_is_painted_in_steps(rig, tmp_path):
    entry = Entry.read(write_largest_garden(tmp_path))
    states = [is_painted(1, entry) for _ in painting(1, entry)]
    assert (len(states) > 1, any(states), is_painted(1, entry)) == (True, False, True)


@pytest.fixture
def warned(open_window, monkeypatch):
    def read(path, read=Entry.read):
        entry = read(path)
        return replace(entry, map=replace(entry.map, warnings=WARNINGS)) if path.stem == "standard" else entry

    monkeypatch.setattr(Entry, "read", read)
    mouse = Mouse(rig := open_window(large_text=True, reduced_motion=True))
    mouse.press("play-croquet")
    mouse.press("garden")
    rig.until(lambda: rig.top.is_complete)
    return rig


def test_every_warning_can_be_read_whole(warned, monkeypatch):
    fits = {}

    def fit(text, *measures, fit=canvas_module.fit):
        block = fit(text, *measures)
        fits[text] = block.fits
        return block

    monkeypatch.setattr(canvas_module, "fit", fit)
    mouse = Mouse(warned)
    mouse.move(warned.widget(str(MAPS / "standard.tmx")).rect.center)
    warned.frame()
    assert fits[WARNINGS[0]] and any(text.endswith(" more") for text in fits)
    mouse.press(f"warnings-{MAPS / 'standard.tmx'}")
    mouse.press("page")
    warned.frame()
    assert all(fits[warning] for warning in WARNINGS)


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_keys_and_pads_open_the_warnings(warned, device):
    device(warned).do(Verb.READ)
    assert isinstance(warned.top, RemarksSheet)
