"""Nothing that is drawn or heard, frame by frame, tells what a passing rival holds."""

from zlib import crc32

import pytest

from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import dealt

DRAW = ["firm", "firm", "firm", "loop", "loop", "loop", "chip", "chip", "chip", "backhand", "backhand", "backspin"]
PILES = ["blue", "red", "yellow", "green"]


@pytest.fixture
def watch(open_window, bare_lawns, long):
    def run(record, seconds):
        """Nobody does anything, but for ending the first beat, which a match that is opened holds."""
        rig, seen = open_window(frame_rate=60 if long else 20), []
        rig.stage.speaker.play = seen.append
        rig.sit_down(record)
        rig.finish_preparing()
        rig.wait(1)
        rig.after_frame = lambda drawn: seen.append((drawn, crc32(rig.screen.get_buffer())))
        Mouse(rig).press("go-on")
        rig.wait(seconds)
        return seen, [move for move in rig.match.record.moves if move.startswith("2")]

    return run


def assert_alike(holding, lacking):
    (seen_holding, moves_holding), (seen_lacking, moves_lacking) = holding, lacking
    assert moves_holding.count("2 pass") > moves_lacking.count("2 pass")
    assert len(set(seen_holding)) > 20
    assert seen_holding == seen_lacking


def test_a_friend_who_holds_an_answer(watch, position):
    def record(card):
        hands = ["tap weakling", f"tap {card}", "tap"]
        return position("croquet", [None] * 3, hands, ["1 shoot tap N", "1 play weakling"], draw=DRAW)

    assert_alike(watch(record("club"), 9), watch(record("backspin"), 9))


def test_a_friend_who_holds_a_card_for_every_window(watch, position):
    def record(card):
        return position(
            "croquet", [None, None, "normal"], ["tap", f"tap {card}", "tap"], ["3 shoot tap N"], turn=3, draw=DRAW
        )

    assert_alike(watch(record("dog"), 9), watch(record("backspin"), 9))


def test_a_bot_that_holds_an_answer(watch, position):
    def record(card):
        hands = ["tap weakling", f"tap {card}"]
        return position("croquet", [None, "normal"], hands, ["1 shoot tap N", "1 play weakling"], draw=DRAW)

    assert_alike(watch(record("club"), 2.2), watch(record("club-too"), 2.2))


def test_a_friend_who_does_not_show_the_lucky_clover(watch, position):
    def record(card):
        hands = ["orange-skip red", f"red {card}", "green"]
        return position("clover", [None] * 3, hands, ["1 play orange-skip N"], piles=PILES)

    assert_alike(watch(record("lucky"), 3), watch(record("yellow"), 3))


def test_no_hand_shows_unless_its_owner_has_lifted_the_curtain(rig, mouse, long):
    rig.app.change(speed="normal" if long else "fast")
    rig.sit_down(dealt("croquet", [None, None, "easy"], 1, "first-steps"))
    lifted_for, looks = None, 0

    def check(_drawn):
        nonlocal lifted_for, looks
        lifted_for = rig.desk.mode.seat if rig.desk.mode.curtain else lifted_for
        if rig.display.looks.viewer is not None:
            assert rig.display.looks.viewer == lifted_for
            looks += 1

    rig.after_frame = check
    People(rig, mouse).play_to_the_results()
    assert looks


def test_a_double_click_does_not_lift_the_next_curtain(rig, mouse, keys):
    rig.sit_down(dealt("croquet", [None, None]))
    rig.until(lambda: rig.desk.mode.curtain)
    keys.shout(1)
    People(rig, mouse).play_until(lambda: rig.display.looks.viewer == 1)
    mouse.press("done")
    rig.wait(0.25)
    mouse.confirm()
    assert (rig.desk.mode.curtain, rig.display.looks.viewer) == (True, None)


def test_the_curtain_stays_up_from_placing_to_the_first_shot(rig, mouse):
    rig.sit_down(dealt("croquet", [None, None]))
    People(rig, mouse).play_until(lambda: rig.match.made)
    rig.wait(3)
    assert (rig.display.looks.viewer, rig.desk.mode.dims) == (0, True)
