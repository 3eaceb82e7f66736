"""One match stays one, the statistics count people, and a save outlasts a bad move or a wrong clock."""

import json
import os
import shutil
import time
from pathlib import Path

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.match import record as records
from game.scenes.play.viewer import ViewerScene
from game.storage import slot
from tests import positions
from tests.careers import careers_in
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import dealt


def rows(rig):
    return [widget.key for widget in rig.top.focus.widgets if widget.key.startswith("open-")]


def play_turns(rig, turns):
    People(rig, Mouse(rig)).play_until(lambda: rig.match.state.turns >= turns)
    rig.app.scribe.flush()


@pytest.fixture
def win_undone(rig, mouse, keys, position):
    rig.sit_down(
        position(
            "clover",
            [None, "easy", "easy"],
            ["purple", "red red", "blue blue"],
            piles=["blue", "red", "yellow", "green"],
        )
    )
    rig.app.scribe.flush()
    People(rig, mouse).play_until(lambda: rig.match.over)
    assert len(rig.app.saves.finished()) == 1
    keys.tap("z", pygame.KMOD_CTRL)
    assert not rig.match.over


def test_a_win_that_is_undone_is_unfinished_and_not_counted(rig, win_undone):
    saves = rig.app.saves
    assert (len(saves.unfinished()), saves.finished(), careers_in(rig.app.scribe, "clover")) == (1, [], {})


def test_a_win_that_is_undone_and_won_again_is_one_match(rig, mouse, win_undone):
    People(rig, mouse).play_to_the_results()
    mouse.press("title")
    (career,) = careers_in(rig.app.scribe, "clover").values()
    assert (career.played, career.won, career.undone) == (1, 1, 1)
    assert ([saved.save.undone for saved in rig.app.saves.finished()], rig.app.saves.unfinished()) == ([True], [])


@pytest.mark.parametrize("restart", [False, True])
def test_a_bot_whose_seat_is_taken_in_a_replay_gets_no_career(open_window, position, tmp_path, restart):
    record = position(
        "clover", ["easy", None, "easy"], ["purple", "red red", "blue blue"], piles=["blue", "red", "yellow", "green"]
    )
    (tmp_path / "game.json").write_bytes(msgspec.json.encode(record))
    rig = open_window(draws=False)
    rig.post(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    rig.frame()
    for key in ("take-over", "seat-0"):
        Mouse(rig).press(key)
    if restart:
        rig = open_window(draws=False)
        Mouse(rig).press("continue")
    People(rig, Mouse(rig)).play_to_the_results()
    assert (list(rig.match.state.finished), careers_in(rig.app.scribe, "clover")) == ([0], {})


def test_a_record_opened_after_its_win_is_not_counted_by_continuing_it(open_window):
    won = positions.dealt("croquet", 3)
    for _ in positions.decisions(won, "easy"):
        if won.state.finished:
            break
    open_window(draws=False).sit_down(replace(won.record, bots=(None, None, None)))
    rig = open_window(draws=False)
    Mouse(rig).press("continue")
    assert (len(rig.match.state.finished), careers_in(rig.app.scribe, "croquet")) == (1, {})


@pytest.mark.parametrize("index_is_lost", [False, True])
def test_continue_takes_the_last_match_played_after_the_clock_has_gone_back(
    open_window, home, monkeypatch, index_is_lost
):
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda now=time.time: now() + 86_400)
        rig = open_window(draws=False)
        rig.sit_down(dealt("clover", [None, "easy", "easy"], 1))
        rig.app.scribe.flush()
    for path in home.glob("saves/*"):
        os.utime(path, (time.time() + 86_400,) * 2)
    if index_is_lost:
        shutil.rmtree(home / "index", ignore_errors=True)
    open_window(draws=False).sit_down(dealt("clover", [None, "easy", "easy"], 2))
    rig = open_window(draws=False)
    Mouse(rig).press("continue")
    assert rig.match.header.seed == 2


def test_a_match_too_long_to_save_says_so_once_and_keeps_what_fits(rig, monkeypatch):
    for module in (records, slot):
        monkeypatch.setattr(module, "MAX_MOVES", 3)
    notices = []
    rig.stage.toasts.show = notices.append
    rig.app.change(speed="instant")
    rig.sit_down(dealt("clover", [None, "easy", "easy"], 2))
    play_turns(rig, 8)
    assert ["not saved" in notice for notice in notices] == [True]
    assert rig.app.saves.latest().save.moves == rig.match.record.moves[:3]


def test_a_save_whose_last_move_does_not_replay_in_either_copy_loses_only_that(open_window, home):
    rig = open_window(draws=False, speed="instant")
    rig.sit_down(dealt("clover", [None, "easy", "easy"], 2))
    play_turns(rig, 4)
    good = rig.match.record.moves
    for path in home.glob("saves/*"):
        path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"moves": [*good, "1 hand-on lucky"]}))
    rig = open_window(draws=False)
    for key in ("continue", "ok"):
        Mouse(rig).press(key)
    assert rig.app.saves.latest().save.moves == good
    Mouse(rig).press("continue")
    assert rig.match.record.moves[: len(good)] == good
    assert len(list(home.glob("saves/*.damaged-1"))) == 2


def test_a_long_list_is_read_once_and_follows_its_folder(open_window, home, monkeypatch):
    record = msgspec.to_builtins(positions.played("clover", 3).record)
    (home / "finished").mkdir()
    for number in range(250):
        (home / "finished" / f"{number}.json").write_text(json.dumps(record | {"saved": number}))

    def open_the_list():
        rig = open_window(draws=False)
        Mouse(rig).press("matches")
        rig.until(lambda: rows(rig), 36_000)
        return rig

    assert rows(open_the_list())[:2] == ["open-249", "open-248"]
    (home / "finished" / "249.json").unlink()
    (home / "finished" / "7.json").write_text(json.dumps(record | {"saved": 7000}))
    read = []
    monkeypatch.setattr(Path, "read_bytes", lambda path, real=Path.read_bytes: read.append(path) or real(path))
    rig = open_the_list()
    for key in ("delete-248", "yes"):
        Mouse(rig).press(key)
    assert rows(rig)[:2] == ["open-7", "open-247"]
    assert [path.name for path in read if path.parent.name == "finished"] == ["7.json"]
    Mouse(rig).press("open-247")
    assert isinstance(rig.top, ViewerScene)
