"""Continue, undo, hints, the list of matches, the viewer, and errors."""

import json

import msgspec
import pygame
import pytest

from game.gardens.starter import write_starter
from game.match.record import load_record
from game.match.replay import replay
from game.rules.clover.cards import Pile
from game.scenes import launch
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Dialog
from game.scenes.play.playing import PlayScene
from game.scenes.play.viewer import ViewerScene
from game.ui.gestures import Verb
from tests.careers import careers_in
from tests.positions import played
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import dealt

ALONE = [None, "easy", "normal"]
every_game = pytest.mark.parametrize("game", ["croquet", "clover"])


def play_to_a_decision(rig, gadget, game, levels=ALONE, turns=4):
    rig.app.change(speed="instant")
    rig.sit_down(dealt(game, levels, 2))
    People(rig, gadget).play_until(
        lambda: rig.match.state.turns >= turns and rig.display.at_rest and rig.desk.mode.is_a_decision
    )
    return rig.match


def test_continue_brings_back_the_middle_of_a_chain_behind_the_curtain(open_window, position):
    rig = open_window(draws=False)
    moves = ["1 shoot tap N", "2 play no-go"]
    rig.sit_down(position("croquet", [None, None, "hard"], ["tap club", "no-go", "tap"], moves))
    before = rig.match
    rig = open_window(draws=False)
    mouse = Mouse(rig)
    mouse.press("continue")
    rig.wait(20)
    assert (rig.match.state.table, rig.match.header.levels) == (before.state.table, (None, None, "hard"))
    assert rig.display.hand.slots == []
    mouse.shout(0)
    rig.wait(0.5)
    mouse.press("look")
    assert list(rig.desk.mode.lit) == ["club"]


def test_a_new_match_keeps_the_unfinished_one(rig, mouse):
    first = play_to_a_decision(rig, mouse, "croquet").record
    for key in ("pause", "leave", "yes", "play-clover", "start", "pause", "leave", "yes", "matches"):
        mouse.press(key)
    mouse.press([widget.key for widget in rig.top.focus.widgets if widget.key.startswith("open")][1])
    assert rig.match.record.moves == first.moves


def test_a_save_plays_on_when_its_map_is_gone(open_window, tmp_path):
    path = write_starter(tmp_path / "gone.tmx")
    open_window(draws=False).sit_down(dealt("croquet", ALONE, 1, str(path)))
    path.unlink()
    rig = open_window(speed="instant")
    rig.draw_one_frame_in(19)
    Mouse(rig).press("continue")
    People(rig, Mouse(rig)).play_to_the_results()
    assert rig.match.state.finished


def test_a_save_whose_moves_are_spoilt_gives_way_to_its_last_good_copy(open_window, home):
    rig = open_window(draws=False)
    good = play_to_a_decision(rig, Mouse(rig), "clover").record
    rig.app.scribe.flush()
    (path,) = home.glob("saves/*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": ["1 show"]}))
    rig = open_window(draws=False)
    for key in ("continue", "ok", "continue"):
        Mouse(rig).press(key)
    assert rig.match.record.moves[: len(good.moves)] == good.moves
    assert "damaged" in rig.stage.toasts.text


def test_play_goes_on_with_one_notice_where_nothing_can_be_saved(open_window, tmp_path):
    (tmp_path / "file").touch()
    rig, notices = open_window(draws=False, home=tmp_path / "file" / "home", speed="instant"), []
    rig.stage.toasts.show = notices.append
    rig.sit_down(dealt("clover", ALONE))
    People(rig, Mouse(rig)).play_to_the_results()
    Mouse(rig).press("title")
    assert ["Nothing can be saved" in notice for notice in notices] == [True]


@every_game
def test_undo_and_the_same_move_give_the_same_game_and_mark_it(rig, keys, game):
    whole = play_to_a_decision(rig, keys, game)
    before = whole.record.moves
    keys.tap("z", pygame.KMOD_CTRL)
    assert len(rig.match.made) < len(before)
    keys.tap("y", pygame.KMOD_CTRL)
    assert rig.match.record.moves == before
    keys.tap("z", pygame.KMOD_CTRL)
    People(rig, keys).play_to_the_results()
    assert rig.match.record.moves[: len(before)] == before
    assert careers_in(rig.app.scribe, game)["Player 1"].undone == 1


@pytest.mark.parametrize(("answer", "undone"), [("no", False), ("yes", True)])
def test_among_friends_undo_asks_the_table(rig, mouse, answer, undone):
    play_to_a_decision(rig, mouse, "croquet", [None, None])
    mouse.press("undo")
    mouse.press(answer)
    assert rig.match.header.undone == undone


def test_a_hint_lies_ready_on_the_table_with_its_reason(rig, pad, position):
    pad.do(Verb.DOWN)
    rig.sit_down(position("croquet", ALONE[:2], ["backspin nice-shot", "tap"]))
    rig.until(lambda: rig.desk.mode.dims)
    pad.do(Verb.PAUSE)
    pad.press("hint")
    assert (rig.desk.remark, rig.match.made) == ("This scores: it makes your next hoop or peg.", [])
    pad.confirm()
    assert rig.match.record.moves == ("1 shoot nice-shot N",)


def test_a_card_that_cannot_be_played_says_why(rig, mouse, position):
    rig.sit_down(position("clover", ALONE, ["blue purple", "red", "red"], piles=["blue", "red", "yellow", "green"]))
    rig.until(lambda: rig.desk.mode.dims)
    mouse.press("card-0")
    assert rig.desk.remark.startswith("That colour shows already.")


def test_a_pile_that_the_arrows_forbid_says_so(rig, mouse, position):
    rig.sit_down(
        position("clover", ALONE, ["purple blue", "red", "red"], piles=["yellow-here", "red", "blue", "green"])
    )
    rig.until(lambda: rig.desk.mode.dims)
    mouse.press("card-1")
    mouse.steer(rig.desk.mode.aim, Pile.S)
    mouse.confirm()
    assert (rig.desk.remark, rig.match.made) == ("The yellow arrows point at another pile.", [])


def test_a_card_is_read_by_resting_on_it_or_by_asking(rig, mouse, keys, position):
    rig.sit_down(position("croquet", ALONE[:2], ["tap dog", "tap"]))
    rig.until(lambda: rig.desk.mode.dims)
    handling = rig.top.handling
    mouse.move(rig.widget("card-1").rect.center)
    rig.wait(0.6)
    assert handling.reading.card(handling.focused_slot) == "dog"
    keys.tap("left")
    assert handling.reading.card(handling.focused_slot) is None
    keys.tap("i")
    assert handling.reading.card(handling.focused_slot) == "tap"


def test_losing_the_focus_pauses(rig):
    rig.sit_down(dealt("clover", ["easy", None, "easy"]))
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(20)
    assert (type(rig.top), rig.match.made) == (PauseMenu, [])


@pytest.fixture(params=["croquet", "clover"])
def watched(request, rig, tmp_path):
    match = played(request.param, 3)
    (tmp_path / "game.json").write_bytes(msgspec.json.encode(match.record))
    rig.post(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    rig.frame()
    return match


def test_a_dropped_record_plays_to_its_end_with_all_hands_shown(rig, watched, long):
    rig.app.change(speed="normal" if long else "instant")
    rig.until(lambda: not rig.top.playing, 3600)
    assert rig.match.record.moves == watched.record.moves
    assert list(map(sorted, rig.display.shown.hands)) == watched.state.summary()["hands"]


def test_the_viewer_steps_scrubs_and_hands_over(rig, watched, device):
    gadget, viewer = device(rig), rig.top
    gadget.press("play")
    for key, step in (("step-on", 1), ("step-on", 2), ("step-back", 1)):
        rig.wait(12)
        gadget.press(key)
        rig.wait(12)
        assert (viewer.step, rig.desk.mode.prompt.startswith(f"Move {step} of")) == (step, True)
    Mouse(rig).press("scrub")
    rig.frame()
    there = rig.match.record.moves
    assert 0.3 < len(there) / len(watched.made) < 0.7
    gadget.press("take-over")
    gadget.press("seat-1")
    assert (type(rig.top), rig.display.seating.people) == (PlayScene, (1,))
    assert rig.match.record.moves[: len(there)] == there


def test_a_finished_match_is_listed_and_opens_in_the_viewer(rig, mouse):
    play_to_a_decision(rig, mouse, "clover")
    People(rig, mouse).play_to_the_results()
    mouse.press("title")
    mouse.press("matches")
    mouse.press(rig.top.focus.widgets[0].key)
    assert isinstance(rig.top, ViewerScene)


def test_an_unexpected_error_keeps_the_match_and_leaves_a_report(rig, mouse, home, monkeypatch):
    match, told = play_to_a_decision(rig, mouse, "croquet"), []

    def quit_once_told(message):
        told.append(message)
        rig.post(pygame.QUIT)

    monkeypatch.setattr(PlayScene, "tick", lambda _scene: 1 / 0)
    monkeypatch.setattr(rig.app, "close", rig.app.scribe.flush)
    pushed = []
    monkeypatch.setattr(rig.stage, "push", lambda scene, push=rig.stage.push: (pushed.append(scene), push(scene)))
    launch.run(rig.app, quit_once_told)
    monkeypatch.undo()
    (report,) = home.glob("reports/*.json")
    assert str(report) in told[0]
    assert (type(pushed[-1]), pushed[-1].text) == (Dialog, told[0])
    assert "ZeroDivisionError" in report.read_text()
    assert replay(load_record(report)).record.moves == rig.app.saves.latest().save.moves == match.record.moves
