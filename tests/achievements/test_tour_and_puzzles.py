"""The achievements of the tour and the puzzles, each earned by its last step, on top of stored progress."""

from datetime import date, timedelta

import pytest

from game.puzzles.goals import PLAYER
from game.puzzles.puzzle import trick_shot_names
from game.scenes.puzzles import today
from game.storage.puzzles import Effort
from game.storage.results import Result, Scorecard
from game.storage.tour import Visits
from game.tour.stops import stops
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.walk.puzzles import solve
from tools.puppet.walk.tour import play_to_the_stars

DAY = date(2027, 2, 28)


@pytest.fixture
def rig(open_window):
    return open_window(draws=False, speed="instant", frame_rate=10)


def told(rig, herald):
    tellings = []
    for _second in range(10):
        rig.wait(1)
        tellings.append(herald.telling)
    return [achievement.title for _name, achievement in dict.fromkeys(filter(None, tellings))]


def told_on_solving(rig, mouse, key):
    mouse.press(key)
    rig.until(lambda: rig.desk.awaits(PLAYER))
    solve(rig, mouse)
    return told(rig, rig.top.occasion.herald)


def test_the_last_stop_to_be_won_is_announced_with_its_stars(rig, mouse, monkeypatch):
    monkeypatch.setattr("game.scenes.tour.table.new_seed", lambda: 1)
    for number, stop in enumerate(stops()[1:]):
        rig.app.tour.add(stop.name, Visits(frozenset({1, 2} if number < 8 else {1})))
    for key in ("pastimes", "tour", "welcome", "play"):
        mouse.press(key)
    play_to_the_stars(rig, People(rig, mouse))
    assert told(rig, rig.top.herald) == ["Stargazer", "The grand tour"]


def test_the_twentieth_trick_shot_is_announced_once(rig, mouse):
    first, second, *others = trick_shot_names()
    for name in others[:19]:
        rig.app.puzzles.enter_trick(name)
    mouse.press("pastimes")
    mouse.press("tricks")
    for name, news in ((first, ["Bag of tricks"]), (second, [])):
        assert told_on_solving(rig, mouse, name) == news
        mouse.press("list")
        assert told(rig, rig.top.herald) == []


def test_the_seventh_day_is_announced(rig, mouse, monkeypatch):
    monkeypatch.setattr(today, "local_date", lambda: DAY)
    for days in range(1, 7):
        rig.app.puzzles.enter_day(DAY - timedelta(days), Effort(solved=True))
    mouse.press("pastimes")
    mouse.press("daily")
    assert told_on_solving(rig, mouse, "play") == ["Daily bread"]


def test_what_is_stored_counts_for_every_name(rig, open_window):
    for name in trick_shot_names()[:25]:
        rig.app.puzzles.enter_trick(name)
    rig.app.tour.add("welcome", Visits(frozenset({1, 3})))
    rig.app.statistics.enter("match", Result("croquet", (Scorecard("Ada", False, 3), Scorecard("Bo", False, 3))))
    rig = open_window(draws=False)
    (mouse := Mouse(rig)).press("statistics")
    rig.until(lambda: rig.top.page, 3600)
    for name in ("Ada", "Bo"):
        person = rig.top.page.person
        assert (person.name, [each.title for each in person.earned]) == (name, ["Bag of tricks"])
        assert {each.title: count for each, count in person.progress.items()}["Stargazer"] == 2
        mouse.press("person")
