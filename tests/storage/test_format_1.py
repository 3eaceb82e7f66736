"""Files as version 1.0 stored them. Every later version must open them whole, so they are never regenerated."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.match.replay import replay
from game.storage.saves import Saves
from game.storage.settings import SettingsStore
from tests.careers import careers_in
from tests.positions import settled
from tools.puppet.devices import Mouse
from tools.puppet.player import People

STORED = Path(__file__).parent / "format-1"
EXPECTED = json.loads((STORED / "expected.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)


def test_every_save_replays_to_its_final_state(scribe):
    saves = Saves(scribe)
    states = {name: settled(replay(save)) for name, save in saves.unfinished() + saves.finished()}
    assert (states, list(scribe.notices)) == (EXPECTED["states"], [])


def without_new_keys(read, stored):
    if isinstance(stored, dict):
        return {key: without_new_keys(read[key], value) for key, value in stored.items()}
    if isinstance(stored, list):
        return [without_new_keys(*pair) for pair in zip(read, stored, strict=True)]
    return read


def test_the_settings_are_whole(scribe):
    read = json.loads(msgspec.json.encode(SettingsStore(scribe).current))
    stored = json.loads((STORED / "settings.json").read_text("utf-8"))
    assert without_new_keys(read, stored) == stored


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_the_statistics_add_up_as_they_did(scribe, game):
    careers = careers_in(scribe, game)
    assert {name: vars(career) for name, career in careers.items()} == EXPECTED["careers"][game]


def test_the_latest_match_can_be_played_to_its_end(open_window):
    rig = open_window(draws=False, speed="instant")
    Mouse(rig).press("continue")
    People(rig, Mouse(rig)).play_to_the_results()
    assert rig.match.state.finished
