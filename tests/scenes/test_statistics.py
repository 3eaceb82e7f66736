"""The statistics and the announcing of achievements, as a player meets them."""

import shutil
from pathlib import Path

import pytest

from game.storage.results import Result, Scorecard
from game.ui.gestures import Verb
from game.ui.typeface import Typeface
from tools.puppet.devices import Mouse
from tools.puppet.player import People

STORED = Path(__file__).parents[1] / "storage" / "format-1"


def opened(rig, hands):
    hands.press("statistics")
    sheet = rig.top
    rig.until(lambda: sheet.is_up_to_date, 3600)
    return sheet


def look(rig):
    """Draws one frame of a window that otherwise draws none."""
    rig.stage.paint(rig.screen)


@pytest.fixture
def stored(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)


def test_each_device_reaches_every_page_of_the_matches_of_version_1(stored, rig, device):
    sheet = opened(rig, hands := device(rig))
    assert (sheet.page.person.name, sheet.page.game) == ("Åse", "clover")
    hands.press("person")
    assert (sheet.page.person.name, sheet.page.game) == ("Søren", "croquet")
    assert [each.won for each in sheet.page.history.gardens.values()] == [1]
    pages = []
    for key in ("trend", "gardens", "rivals", "overview", "clover", "achievements", "badge-26"):
        hands.press(key)
        look(rig)
        pages.append(type(sheet.page).__name__)
    assert pages == ["Trend", "Gardens", "Rivals", "Overview", "Overview", "Badges", "Badges"]
    assert (sheet.page.game, sheet.focus.key, sheet.herald.telling) == ("clover", "badge-26", None)
    hands.back()
    assert rig.top is not sheet


def test_a_newcomer_can_read_the_achievements(rig, keys):
    sheet = opened(rig, keys)
    look(rig)
    keys.do(Verb.PREVIOUS)
    look(rig)
    assert rig.widget("badge-0").achievement.title == "Pegged out"
    assert not sheet.page.person.earned


def test_deleting_a_match_that_was_never_read_loses_nothing(stored, rig, mouse, home):
    for key in ("matches", "finished", "delete-20261225-034434-2d36ca", "yes", "close"):
        mouse.press(key)
    sheet = opened(rig, mouse)
    mouse.press("croquet")
    assert not list(home.glob("finished/*2d36ca*"))
    assert [each.played for each in sheet.page.history.gardens.values()] == [1]


def test_odd_results_are_shown_on_every_page(rig, mouse):
    rig.app.statistics.enter("../no such match", Result("chess", (Scorecard("{name}\x1b", True, 3),)))
    for number in range(25):
        rig.app.statistics.enter(str(number), Result("croquet", (Scorecard("{name}\x1b", number == 24, 0),)))
    sheet = opened(rig, mouse)
    for key in ("trend", "gardens", "rivals", "achievements", "overview"):
        mouse.press(key)
        look(rig)
    assert sheet.page.history.career.played == 25


def test_a_long_figure_waits_for_no_other_font(rig, mouse, monkeypatch):
    rig.app.statistics.enter("long", Result("croquet", (Scorecard("Ada", True, 12_345),)))
    opened(rig, mouse)
    monkeypatch.setattr(Typeface, "_borrow", lambda _self, letter, _noto: pytest.fail(f"{letter!r} is borrowed"))
    look(rig)
    assert rig.top.page.history.career.best_round == 12_345


def test_what_is_earned_is_announced_once_with_the_results(open_window, position):
    def win():
        hands, piles = ["lucky", "red red", "blue blue"], ["blue", "red", "yellow", "green"]
        rig.sit_down(position("clover", [None, "easy", "easy"], hands, piles=piles))
        People(rig, Mouse(rig)).play_to_the_results()
        rig.app.scribe.flush()
        told = []
        for _second in range(12):
            told.append(rig.top.herald.telling)
            rig.wait(1)
        return [(name, achievement.title) for name, achievement in dict.fromkeys(filter(None, told))]

    rig = open_window(draws=False, speed="instant", frame_rate=10)
    assert win() == [("Player 1", "In clover"), ("Player 1", "Lucky last")]
    assert win() == []
    rig = open_window(draws=False, speed="instant", frame_rate=10)
    assert win() == [("Player 1", "On a roll")]
