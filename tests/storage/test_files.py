"""Saves, settings and statistics, when their files or their disk go wrong."""

import errno
import json
import os
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest

from game.storage.results import Result, Scorecard
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.settings import SettingsStore
from game.storage.statistics import Statistics
from tests.careers import careers_in
from tests.positions import dealt, decisions

WIN = Result("clover", (Scorecard("Åse", won=True, rounds=3),))


@dataclass
class Kind:
    pattern: str
    store: object
    is_stored: object


KINDS = {
    "save": Kind(
        "saves/*.json",
        lambda scribe: Saves(scribe).slot().keep(dealt("clover", 3).record, 0, None),
        lambda scribe: Saves(scribe).latest() is not None,
    ),
    "settings": Kind(
        "settings.json",
        lambda scribe: SettingsStore(scribe).change(speed="fast"),
        lambda scribe: SettingsStore(scribe).current.speed == "fast",
    ),
    "statistics": Kind(
        "statistics.json",
        lambda scribe: Statistics(scribe).enter("a match", WIN),
        lambda scribe: "Åse" in careers_in(scribe, "clover"),
    ),
}
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "another shape": lambda data: b'{"format": 1, "speed": 3, "results": 3, "players": 3}',
    "nested too deep": lambda data: b"[" * 100_000,
}


@pytest.fixture(params=KINDS)
def kind(request):
    return KINDS[request.param]


@pytest.fixture
def path(kind, scribe):
    kind.store(scribe)
    scribe.flush()
    (path,) = scribe.home.glob(kind.pattern)
    return path


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_last_good_copy_used(kind, path, scribe, damage):
    path.write_bytes(spoilt := DAMAGE[damage](path.read_bytes()))
    assert kind.is_stored(scribe)
    kind.store(scribe)
    scribe.flush()
    (notice,) = scribe.notices
    assert "last good copy" in notice
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == spoilt


def test_with_both_copies_damaged_both_are_kept(kind, path, scribe):
    for copy in list(path.parent.glob(f"{path.name}*")):
        copy.write_text("?")
    assert not kind.is_stored(scribe)
    assert len(list(path.parent.glob("*.damaged-*"))) == len(scribe.notices) == 2


def test_a_file_from_a_newer_version_is_left_alone(kind, path, scribe):
    path.write_text(newer := json.dumps({"format": 3, "all": "new"}))
    assert not kind.is_stored(scribe)
    kind.store(scribe)
    scribe.flush()
    assert (path.read_text(), ["newer version" in notice for notice in scribe.notices]) == (newer, [True])


def test_a_file_that_notepad_has_saved_is_read(kind, path, scribe):
    path.write_bytes(path.read_text("utf-8").replace(", ", ",\r\n").encode("utf-16"))
    assert (kind.is_stored(scribe), list(scribe.notices)) == (True, [])


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_gives_one_notice_and_keeps_what_it_has(kind, path, scribe, monkeypatch, code):
    def refuse(_descriptor):
        raise OSError(code, os.strerror(code))

    before = {file: file.read_bytes() for file in path.parent.glob("*.json*")}
    monkeypatch.setattr(os, "fsync", refuse)
    for _ in range(3):
        kind.store(scribe)
        scribe.flush()
    assert [os.strerror(code) in notice for notice in scribe.notices] == [True]
    assert {file: file.read_bytes() for file in path.parent.glob("*.json*")} == before


def refuse_twice(monkeypatch, method):
    """As Windows does while a virus scanner has the file open."""
    real, refusals = getattr(Path, method), Counter()

    def refusing(path, *args, **options):
        refusals[path] += 1
        if ".json" in path.name and refusals[path] <= 2:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *args, **options)

    monkeypatch.setattr(Path, method, refusing)


@pytest.mark.parametrize("method", ["replace", "read_bytes"])
def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(kind, scribe, monkeypatch, method):
    refuse_twice(monkeypatch, method)
    kind.store(scribe)
    scribe.flush()
    assert (kind.is_stored(scribe), list(scribe.notices)) == (True, [])


def test_a_match_that_another_program_holds_for_a_moment_is_still_moved_and_deleted(scribe, monkeypatch):
    saves, record = Saves(scribe), dealt("clover", 3).record
    (slot := saves.slot()).keep(record, 0, None)
    scribe.flush()
    refuse_twice(monkeypatch, "unlink")
    slot.keep(record, 0, 1, finished=True)
    assert (len(saves.finished()), saves.unfinished()) == (1, [])
    saves.shelf(finished=True).delete(slot.name)
    assert (saves.finished(), list(scribe.notices)) == ([], [])


def test_a_match_that_no_save_can_hold_gives_a_notice_and_holds_up_nothing_else(scribe):
    Saves(scribe).slot().keep(dealt("clover", 2).record, 0, None)
    Statistics(scribe).enter("a match", WIN)
    assert "Åse" in careers_in(scribe, "clover")
    assert ["Nothing can be saved" in notice for notice in scribe.notices] == [True]


@pytest.mark.parametrize("entering", [False, True])
def test_one_spoilt_result_is_damage_too(scribe, entering):
    statistics = Statistics(scribe)
    for match in "ab":
        statistics.enter(match, WIN)
    scribe.flush()
    path = scribe.home / "statistics.json"
    path.write_text(json.dumps({"format": 1, "results": json.loads(path.read_bytes())["results"] | {"b": 3}}))
    if entering:
        statistics.enter("c", WIN)
    assert (careers_in(scribe, "clover")["Åse"].won, len(scribe.notices)) == (2 + entering, 1)


def test_a_slow_disk_keeps_nobody_waiting(kind, scribe, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _descriptor: released.wait(30))
    kind.store(scribe)
    assert not list(scribe.home.glob(kind.pattern))
    released.set()
    scribe.flush()
    assert kind.is_stored(scribe)


def test_two_windows_keep_each_others_settings_and_results(home):
    windows = [Scribe(home), Scribe(home)]
    one, other = map(SettingsStore, windows)
    one.change(speed="fast", lessons_done=("a",))
    other.change(rumble=False, lessons_done=("b",))
    for number in range(20):
        Statistics(windows[number % 2]).enter(f"match {number}", WIN)
    for window in windows:
        window.flush()
    settings = SettingsStore(Scribe(home)).current
    assert (settings.speed, settings.rumble, sorted(settings.lessons_done)) == ("fast", False, ["a", "b"])
    assert careers_in(Scribe(home), "clover")["Åse"].won == 20


def test_two_windows_that_continue_one_match_each_keep_their_own(scribe):
    saves, match = Saves(scribe), dealt("clover", 3)
    saves.slot().keep(match.record, 0, None)
    slots = [Saves(scribe).slot(saves.latest()) for _ in range(2)]
    for slot in slots:
        list(decisions(match, "easy", limit=1))
        slot.keep(match.record, 0, None)
    assert sorted(len(saved.save.moves) for saved in saves.unfinished()) == [1, 2]
