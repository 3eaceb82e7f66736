"""Seeded random input brings no exception, spoils no record, and leaves no screen without a way out."""

import shutil
from collections import Counter
from contextlib import contextmanager
from itertools import cycle
from random import Random
from unittest.mock import Mock

import pytest

from game.match.jobs import Errand, InlineErrand
from game.match.replay import replay
from game.net import limits
from game.scenes.visiting import guest
from game.storage import folders
from game.ui import chores
from tests.monkey.company import WaysWithCompany
from tests.monkey.hands import Monkey
from tests.monkey.ways import find_the_way_out

PLACES = {
    "match": {"match": "PlayScene", "title": "Title"},
    "party": {"set_up": "TableSetup", "party": "PlayScene", "players": "PlayersSheet", "results": "Results"},
    "tour": {"tour_map": "TourMap", "stop_card": "StopCard", "stop": "StopTable", "stars": "StopResults"},
    "puzzles": {
        "trick_shots": "TrickShots",
        "trick_shot": "PuzzleScene",
        "solved_trick_shot": "PuzzleScene",
        "today": "Today",
    },
    "workshop": {"gardens": "GardenPicker", "workshop": "Workshop", "trial": "TrialTable"},
    "phones": {"invitation": "Invitation", "table_with_phones": "PlayScene", "results_with_phones": "Results"},
    "looking-back": {"review": "ReviewSheet", "statistics": "StatisticsSheet"},
    "guest": {
        "entrance": "Entrance",
        "guests_lobby": "GuestLobby",
        "guests_table": "GuestTable",
        "guest_of_a_window": "GuestTable",
    },
}
"""Each way in, and the screen that it leads to."""
EVENTS = {False: 30, True: 6000}
"""That each screen must get, without and with --long."""
MOST_TRIPS = 2000


def now_and_then(seldom, mostly):
    """A step of a job is long, and the game's worker makes only a few of them in a second."""
    turns = cycle([seldom, *[mostly] * 59])
    return lambda errand: next(turns)(errand)


@pytest.fixture
def seed():
    return 0


@pytest.fixture
def monkey(open_window, home, request, monkeypatch, bare_lawns, long, seed):
    """It opens no file manager, and the files that it drops are copies."""
    monkeypatch.setattr(folders, "subprocess", Mock())
    monkeypatch.setattr(folders.os, "startfile", Mock(), raising=False)
    monkeypatch.setattr(chores, "_SECONDS_A_FRAME", 0)  # One step a frame, however busy the machine is.
    monkeypatch.setattr(InlineErrand, "poll", now_and_then(InlineErrand.poll, Errand.poll))
    monkeypatch.setattr(limits, "NOTES_A_SECOND", 1_000_000)
    root, dropped = request.config.rootpath, home / "dropped"
    shutil.copytree(root / "maps", dropped)
    shutil.copytree(root / "tests/storage/format-1", home, dirs_exist_ok=True)
    others = [
        shutil.copy(each, dropped) for each in [root / "main.py", *sorted(root.glob("tests/rules/records/*"))[::12]]
    ]
    rig = open_window()
    rig.draw_one_frame_in(1 if long else 23)
    return Monkey(rig, Random(f"{request.node.name} {seed}"), [*[dropped / "seaside.tmx"] * 4, dropped, *others])


@pytest.fixture
def ways(monkey, home, monkeypatch, long):
    ways = WaysWithCompany(monkey, long, home / "host")
    monkeypatch.setattr(guest, "Call", ways.call)
    yield ways
    monkey.rig.stage.unwind(1)
    monkey.rig.frame()
    ways.part()


@contextmanager
def unseen(rig):
    window, draw = rig.app.window, rig.app.window.draw
    window.draw = lambda: None
    yield
    window.draw = draw


def trip(monkey, ways, way, screen, wanted, patience):
    """Goes in, plays until the screen has had the events wanted or has been left for long, and finds the way out."""
    rig, chance, had, away = monkey.rig, monkey.chance, Counter(), 0
    rig.app.change(speed="instant")
    if not ways.long:
        rig.app.change(tables={}, party=None)  # The last trip may have seated bots that think for long.
    with unseen(rig):
        getattr(ways, way)()
    assert ways.long or screen in (type(each).__name__ for each in rig.stage.scenes)
    rig.app.change(speed=chance.choice(["normal", "fast", "instant"]))
    while had[screen] < wanted and away <= patience:
        had[name := type(monkey.act()).__name__] += 1
        away = 0 if name == screen else away + 1
        ways.others_act()
        if away == patience and screen in (type(each).__name__ for each in rig.stage.scenes[:-1]):
            monkey.mouse.back()
    if record := rig.app.current_record:
        assert replay(record).record.moves[: len(record.moves)] == record.moves
    with unseen(rig):
        monkey.let_go()
        find_the_way_out(rig, chance.choice([monkey.mouse, monkey.keys, monkey.pads[0]]))
        rig.frame()
    ways.part()
    return had


@pytest.mark.parametrize("place", PLACES)
def test_random_input(monkey, ways, home, caplog, long, record_property, place):
    events = Counter()
    for way, screen in PLACES[place].items():
        wanted, had = EVENTS[long] * (10 if way == "match" else 1), Counter()
        for _ in range(MOST_TRIPS):
            if had[screen] < wanted:
                had += trip(monkey, ways, way, screen, min(500, wanted - had[screen]), 100 if long else 10)
        assert had[screen] == wanted, f"the way “{way}” led to {had}"
        events += had
    record_property("events", dict(events))
    assert ways.taps or place not in ("phones", "guest")
    assert not list(home.glob("**/reports/*")), "an error has ended a visit"
    assert not caplog.get_records("call"), "an error has ended a visit"
