"""Which format a file gets. The stored files here are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match.formats import format_for
from game.match.record import RecordError, Takeover, load_record, parse_record
from game.match.replay import replay
from game.storage.saves import Saves
from game.storage.settings import Chair, LastTable, SettingsStore
from tests.positions import dealt

HERE = Path(__file__).parent
RECORD = dealt("clover", 3).record


def test_a_save_and_the_settings_keep_their_rivals_in_format_1(home, scribe):
    shutil.copytree(HERE / "rivals", home, dirs_exist_ok=True)
    record, settings = replay(Saves(scribe).latest().save).record, SettingsStore(scribe).current
    assert (record.format, record.temperaments) == (1, (None, "spiteful", "gentle", "gentle"))
    assert record.portraits == ("cat", "anton", "oskar", "freja")
    assert tuple(chair.portrait for chair in settings.tables["clover"].chairs) == record.portraits
    assert tuple(member.portrait for member in settings.party.members) == record.portraits


def test_format_2_opens_as_a_save_and_as_a_record(home, scribe):
    shutil.copytree(HERE / "format-2", home, dirs_exist_ok=True)
    save, record = Saves(scribe).latest().save, load_record(next((home / "saves").glob("*.json")))
    assert (save.format, list(scribe.notices)) == (2, [])
    assert replay(save).record.moves == replay(record).record.moves == record.moves != ()


@pytest.mark.parametrize(
    "news", [{"bots": (None, "expert", None)}, {"takeovers": (Takeover(1, 0, "", "expert"),)}, {"variants": ("new",)}]
)
def test_a_record_that_version_1_0_would_refuse_is_format_2(news):
    assert (RECORD.format, replace(RECORD, **news).in_its_format().format) == (1, 2)


def test_a_new_key_makes_format_2():
    assert format_for(record_key=["seed", "handicaps"]) == 2


@pytest.mark.parametrize(("level", "written"), [("hard", 1), ("expert", 2)])
def test_the_settings_are_written_in_their_format(home, scribe, level, written):
    SettingsStore(scribe).change(tables={"clover": LastTable((Chair("Ida", "red", level),))})
    scribe.flush()
    assert json.loads((home / "settings.json").read_bytes())["format"] == written


@pytest.mark.parametrize(("given", "cause"), [(["sly", None, None], "Unknown temperament"), (["gentle"], "one entry")])
def test_bad_temperaments_are_refused(given, cause):
    with pytest.raises(RecordError, match=cause):
        parse_record(json.dumps({"format": 1, "game": "clover", "players": [*"ABC"], "temperaments": given}).encode())


def test_a_stored_record_keeps_its_cards_face_up():
    seen = replay(load_record(HERE / "face-up.json")).state.view(0).table
    assert (seen.hands[1], seen.draw_pile[-2:]) == (["loop"], ["?", "chip"])
