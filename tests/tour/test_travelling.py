"""The tour as it is played."""

import json

import pytest
from msgspec.structs import replace

from game.host.tour_keeper import TourKeeper
from game.match.match import Match
from game.match.replay import replay
from game.rules.croquet.events import CardPlayed
from game.scenes.review.sheet import ReviewSheet
from game.scenes.tour.map import TourMap
from game.scenes.tour.progress import reached, stars_in_words
from game.scenes.tour.table import StopTable
from game.storage.tour import Visits
from game.tour.stops import stop_named, stops
from tests.careers import careers_in
from tools.benchmarks.summer_tour import attempts, dealt_at
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.player import People
from tools.puppet.walk.tour import play_to_the_stars
from tools.tour_wins import FILE


@pytest.fixture
def window(open_window, monkeypatch):
    def start():
        monkeypatch.setattr("game.scenes.tour.table.new_seed", lambda: 1)
        return open_window(draws=False, frame_rate=10, speed="instant")

    return start


def sit_down(rig, device, stop="welcome", key="play"):
    rig.stage.push(TourMap(rig.app))
    device.press(stop)
    device.press(key)
    rig.until(lambda: rig.desk.mode.wants_an_answer)


def keep(app, stop, match):
    TourKeeper(app.saves, app.statistics, app.tour, stop, match).keep(match, leaving=True)


def offers(rig):
    return [widget.key for widget in rig.top.focus.reachable]


def test_every_star_is_won_from_the_first_stop_to_the_last(window):
    app, wins = window().app, json.loads(FILE.read_bytes())
    for stop in stops():
        assert reached(app)[-1] is stop
        for win in wins[stop.name]:
            keep(app, stop, replay(replace(dealt_at(stop, win["seed"]), moves=tuple(win["moves"]))))
    app = window().app
    app.tour.read()
    assert stars_in_words(app) == "60 of 60 stars"
    assert not careers_in(app.scribe, "croquet")


def test_the_tour_is_played_through_its_screens(open_window, long):
    rig = open_window(draws=False, frame_rate=10, speed="instant")
    mouse = Mouse(rig)
    rig.stage.push(TourMap(rig.app))
    mouse.press("welcome")
    for stop in stops() if long else stops()[:2]:
        mouse.press("play")
        while not play_to_the_stars(rig, People(rig, mouse)).stars:
            mouse.press("again")
        assert rig.table.stop is stop
        assert rig.top.stars <= rig.app.tour.at(stop.name).stars
        if stop is stops()[-1]:
            assert rig.top.title() == "You have won the summer tour!"
        mouse.press("map" if stop is stops()[-1] else "next")
    assert not rig.app.saves.unfinished()


def test_any_device_wins_the_first_stop_and_opens_the_review(window, device):
    rig = window()
    gadget = device(rig)
    sit_down(rig, gadget)
    assert play_to_the_stars(rig, People(rig, gadget)).stars == {1, 2, 3}
    gadget.press("review")
    assert isinstance(rig.top, ReviewSheet)


@pytest.mark.parametrize(("stop", "spoiler"), [("coffee", "-hands"), ("open", "lucky")])
def test_no_card_that_would_undo_a_stops_idea_is_dealt_or_drawn_soon(window, stop, spoiler):
    rig = window()
    rig.app.tour.add("loops", Visits(frozenset({1})))
    sit_down(rig, Mouse(rig), stop)
    for table in (rig.match.state.table, *(Match(dealt_at(stop_named(stop), seed)).state.table for seed in range(20))):
        assert not any(spoiler in card for hand in table.hands for card in hand)
    assert not any(spoiler in card for card in rig.match.header.position["draw"][:25])


def test_the_red_card_that_the_third_stop_asks_for_is_played_as_its_card_says(window):
    rig = window()
    rig.app.tour.add("coffee", Visits(frozenset({1})))
    sit_down(rig, mouse := Mouse(rig), "hedge")
    mouse.press(f"card-{[slot.card for slot in rig.display.hand.slots].index('weakling')}")
    assert rig.table.client.ask(0).queue == {"weakling": "play"}
    People(rig, mouse).play_until(lambda: CardPlayed(0, "weakling") in rig.match.events)
    assert not rig.match.state.finished


def test_three_losses_open_the_next_stop(window):
    rig, stop = window(), stop_named("lucky")
    rig.app.tour.add("knock", Visits(frozenset({1})))
    keys, losses = Keyboard(rig), (match for match in attempts(stop, range(99)) if match.state.finished[0])
    rig.stage.push(TourMap(rig.app))
    for is_open in (False, False, True):
        keep(rig.app, stop, next(losses))
        keys.press("crooked")
        assert ("play" in offers(rig)) == is_open
        keys.back()


def test_a_hint_leaves_only_the_first_star_also_after_a_restart(window):
    rig = window()
    sit_down(rig, mouse := Mouse(rig))
    mouse.press("hint")
    mouse.press("no")
    assert not rig.table.helped
    mouse.press("hint")
    mouse.press("yes")
    rig = window()
    (mouse := Mouse(rig)).press("continue")
    assert isinstance(rig.top, StopTable)
    assert play_to_the_stars(rig, People(rig, mouse)).stars == {1}


def test_undo_leaves_only_the_first_star(window):
    rig = window()
    sit_down(rig, mouse := Mouse(rig))
    People(rig, mouse).play_until(lambda: rig.status.undo is not None)
    mouse.press("undo")
    mouse.press("yes")
    assert play_to_the_stars(rig, People(rig, mouse)).stars == {1}


def test_an_attempt_that_is_left_continues_from_its_card_or_is_given_up(window):
    rig = window()
    sit_down(rig, mouse := Mouse(rig))
    People(rig, mouse).play_until(lambda: rig.status.undo is not None and rig.desk.mode.wants_an_answer)
    moves = rig.match.record.moves
    for key in ("pause", "leave", "welcome", "continue"):
        mouse.press(key)
    assert rig.match.record.moves[: len(moves)] == moves
    for key in ("pause", "again", "yes"):
        mouse.press(key)
    (saved,) = rig.app.saves.unfinished()
    assert len(saved.save.moves) < len(moves)


def test_a_damaged_attempt_is_mended_and_then_continues_from_its_card(window, home):
    rig = window()
    sit_down(rig, mouse := Mouse(rig))
    People(rig, mouse).play_until(lambda: rig.status.undo is not None and rig.desk.mode.wants_an_answer)
    for key in ("pause", "leave"):
        mouse.press(key)
    (saved,) = rig.app.saves.unfinished()
    (path,) = home.rglob(f"{saved.name}.json")
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), "moves": [*saved.save.moves, "9 nonsense"]}))
    for key in ("welcome", "continue"):
        mouse.press(key)
    assert rig.top.title() == "That match has been mended"
    for key in ("ok", "welcome", "continue"):
        mouse.press(key)
    assert isinstance(rig.top, StopTable) and rig.match.record.moves[: len(saved.save.moves)] == saved.save.moves
