"""Beats, stops, queued cards, "Wait!" and the race for the beer."""

import pytest

from game.rules.croquet.compass import Direction
from game.rules.croquet.events import Rolled
from game.rules.croquet.moves import Play
from game.scenes.table.race import RaceSheet
from game.ui.gestures import Verb
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad
from tools.puppet.player import People

ALONE, FRIENDS = [None, "normal"], [None, None]
BY_THE_HOOP = [{"at": [2, 20]}, {"at": [8, 20]}]
FAR_FROM_IT = [{"at": [2, 20]}, {"at": [15, 3]}]


def moves(rig):
    return rig.match.record.moves


def take(rig, gadget, card):
    gadget.press(f"card-{[slot.card for slot in rig.display.hand.slots].index(card)}")


def rivals_shot(rig, position, hand, balls):
    rig.sit_down(position("croquet", ALONE, [hand, "nice-shot"], turn=2, balls=balls))
    rig.until(lambda: moves(rig) and rig.display.at_rest and rig.status.beat)


def test_a_harmless_shot_stops_nobody(rig, position):
    rig.sit_down(position("croquet", ALONE, ["no-go tap", "nice-shot"], turn=2, balls=FAR_FROM_IT))
    while rig.display.shown.turn != 0:
        assert rig.status.beat is None
        rig.frame()
    assert "1 pass" in moves(rig)


def test_a_card_that_is_picked_in_the_backswing_is_played(rig, mouse, position):
    rig.sit_down(position("croquet", ALONE, ["no-go tap", "nice-shot"], turn=2, balls=FAR_FROM_IT))
    rig.until(lambda: moves(rig))
    take(rig, mouse, "no-go")
    rig.until(lambda: rig.display.shown.turn == 0)
    assert "1 play no-go" in moves(rig)


@pytest.mark.parametrize("rested", [False, True])
def test_a_card_that_needs_a_target_holds_the_roll_and_asks_for_it(rig, mouse, position, rested):
    rig.sit_down(position("croquet", ALONE, ["slope-se tap", "nice-shot"], turn=2, balls=FAR_FROM_IT))
    rig.until(lambda: isinstance(rig.display.timeline.event, Rolled))
    rig.until(lambda: rig.display.at_rest or not rested)
    take(rig, mouse, "slope-se")
    rig.wait(5)
    assert rig.display.shown.turn == 1
    mouse.steer(rig.desk.mode.aim, 1)
    mouse.confirm()
    assert moves(rig)[-1].startswith("1 play slope-se")


def test_a_stop_says_what_is_at_stake(rig, position):
    rivals_shot(rig, position, "no-go tap", BY_THE_HOOP)
    assert f"{rig.display.names[1]} is about to make hoop 1. Stop the shot?" in rig.desk.mode.prompt


def test_reaching_for_an_open_hand_holds_the_beat(rig, mouse, position):
    hands = ["no-go tap", "nice-shot", "tap"]
    balls = [*BY_THE_HOOP, {"at": [15, 3]}]
    rig.sit_down(position("croquet", [*ALONE, None], hands, turn=2, balls=balls, open_hands=True))
    rig.until(lambda: rig.status.beat)
    mouse.move(rig.widget("card-1").rect.center)
    rig.wait(10)
    take(rig, mouse, "no-go")
    assert moves(rig)[-1] == "1 play no-go"


def test_a_shot_at_a_hoop_stops_the_game_even_in_fast_forward(rig, keys, position):
    keys.key("tab", down=True)
    rivals_shot(rig, position, "no-go tap", BY_THE_HOOP)
    rig.wait(30)
    assert moves(rig) == ("2 shoot nice-shot N",)


@pytest.mark.parametrize(
    ("setting", "balls", "stops"),
    [
        ({"stops": "never"}, BY_THE_HOOP, False),
        ({"stops": "always"}, FAR_FROM_IT, True),
        ({"stops": "matters"}, BY_THE_HOOP, True),
    ],
)
def test_the_settings_say_when_to_stop(rig, position, setting, balls, stops):
    rig.app.change(**setting)
    rig.sit_down(position("croquet", ALONE, ["no-go tap", "nice-shot"], turn=2, balls=balls))
    rig.wait(8)
    assert (len(moves(rig)) == 1) == stops


def test_a_lone_person_with_no_card_gets_no_beat(rig, position):
    rig.sit_down(position("croquet", ALONE, ["tap", "nice-shot"], turn=2, balls=BY_THE_HOOP))
    while rig.display.shown.turn != 0:
        assert not rig.status.beat
        rig.frame()


@pytest.mark.parametrize(("picks", "fires"), [(1, True), (3, False)])
def test_a_card_that_is_picked_early_is_queued_until_it_is_picked_again(rig, mouse, position, picks, fires):
    rig.sit_down(position("croquet", ALONE, ["weakling tap", "nice-shot"], turn=2, balls=FAR_FROM_IT))
    rig.until(lambda: rig.display.hand.slots)
    for _ in range(picks):
        take(rig, mouse, "weakling")
    mouse.move((0, 0))
    rig.until(lambda: rig.display.shown.turn == 0)
    assert ("1 play weakling" in moves(rig)) == fires


def test_a_queued_card_never_harms_its_owner(rig, mouse, position):
    rig.sit_down(position("croquet", ALONE, ["weakling tap", "tap"], balls=FAR_FROM_IT))
    rig.until(lambda: rig.desk.mode.dims)
    take(rig, mouse, "weakling")
    assert "queued" in rig.desk.remark
    take(rig, mouse, "tap")
    mouse.move(rig.display.layout.board.center)
    mouse.confirm()
    rig.until(lambda: rig.display.shown.turn == 1)
    assert "1 play weakling" not in moves(rig)
    assert rig.table.client.ask(0).queue == {"weakling": "play"}


def test_a_card_can_be_dragged_onto_the_lawn(rig, mouse, position):
    rig.sit_down(position("croquet", ALONE, ["tap", "tap"]))
    rig.until(lambda: rig.desk.mode.dims)
    mouse.move(rig.widget("card-0").rect.center)
    mouse.button(down=True)
    rig.frame()
    mouse.steer(rig.desk.mode.aim, Direction.NW)
    mouse.button(down=False)
    rig.frame()
    assert moves(rig) == ("1 shoot tap NW",)


@pytest.mark.parametrize("step", range(4))
def test_a_hole_can_be_dug_at_each_step_of_a_backspin(rig, position, device, step):
    gadget = device(rig)
    rig.sit_down(position("croquet", ALONE, ["hole", "backspin"], ["2 shoot backspin N"], turn=2))
    rig.frame()
    People(rig, gadget).make(0, [Play("hole", step)])
    assert moves(rig)[-1] == f"1 play hole {step + 1}"


def test_the_extra_shot_follows_a_croquet_that_is_declined(rig, mouse, position):
    balls, draw = [{"at": [8, 19]}, {"at": [8, 16]}], ["nice-shot", "skewed-left"]
    rig.sit_down(position("croquet", ALONE, ["tap firm", "tap"], ["1 shoot tap N"], balls=balls, draw=draw))
    rig.until(lambda: rig.desk.mode.wants_an_answer)
    mouse.press("decline")
    assert rig.desk.mode.prompt == "Your shot, Player 1. Choose a green card."


def test_a_diversion_can_be_taken_back_until_it_is_confirmed(rig, keys, position):
    rig.sit_down(position("croquet", ALONE, ["diversion", "tap"]))
    rig.until(lambda: rig.desk.mode.dims)
    keys.confirm()
    for key in ("[6]", "return", "[6]", "return", "escape", *["[9]", "return"] * 4):
        keys.tap(key)
    assert moves(rig) == ()
    keys.confirm()
    assert moves(rig) == ("1 shoot diversion E", "1 step E", *["1 step NE"] * 4)


def test_wait_holds_the_game_and_gives_the_curtain(rig, position, device):
    gadget = device(rig)
    rig.sit_down(
        position("croquet", [None, "normal", None], ["no-go", "nice-shot", "tap"], ["2 shoot nice-shot N"], turn=2)
    )
    rig.desk.holders.give(0, next((pad.device for pad in rig.stage.input.pads.plugged.values()), rig.stage.input.last))
    rig.frame()
    gadget.shout(0)
    rig.wait(20)
    assert (rig.desk.mode.curtain, rig.desk.mode.seat, rig.display.hand.slots) == (True, 0, [])
    gadget.press("look")
    take(rig, gadget, "no-go")
    Keyboard(rig).press("go-on")
    assert moves(rig)[-1] == "1 play no-go"
    assert rig.display.hand.slots == []


@pytest.fixture
def race(rig, position):
    def start(levels):
        rig.sit_down(position("croquet", levels, ["beer tap", *["tap"] * (len(levels) - 1)], ["1 play beer"]))
        People(rig, Keyboard(rig)).play_until(lambda: isinstance(rig.top, RaceSheet) or "slowest" in moves(rig)[-1])
        People(rig, Keyboard(rig)).play_until(lambda: not (rig.status.race and rig.status.race.unready))
        return rig.top

    return start


def loser(rig):
    rig.until(lambda: "slowest" in moves(rig)[-1])
    return int(moves(rig)[-1][-1])


@pytest.mark.parametrize("quick", [0, 1])
def test_the_slowest_fetches_the_beer(rig, keys, race, quick):
    scene = race(FRIENDS)
    rig.until(lambda: scene.called)
    keys.shout(quick)
    assert loser(rig) == 2 - quick


def test_a_false_start_loses(rig, keys, race):
    race(FRIENDS)
    rig.wait(1.5)
    keys.shout(1)
    assert loser(rig) == 2


def test_a_bot_beats_a_person_who_sleeps(rig, race):
    race(ALONE)
    assert loser(rig) == 1


def test_a_race_goes_on_after_a_pause(rig, keys, race):
    race(ALONE)
    keys.do(Verb.PAUSE)
    keys.press("resume")
    assert loser(rig) == 1


@pytest.mark.parametrize(("levels", "presses"), [(ALONE, ["undo"]), (FRIENDS, ["undo", "yes"])])
def test_an_undo_calls_the_race_off(rig, keys, race, levels, presses):
    race(levels)
    keys.do(Verb.PAUSE)
    for key in presses:
        keys.press(key)
    rig.wait(10)
    assert moves(rig) == ()
    assert rig.top is rig.table


@pytest.mark.parametrize("setting", [{"beer_race": False}, {"beat": "endless"}])
def test_a_setting_lets_lots_decide(rig, race, setting):
    rig.app.change(**setting)
    assert not isinstance(race(FRIENDS), RaceSheet)


def test_friends_who_share_a_pad_draw_lots(rig, position):
    pad = Pad(rig)
    pad.do(Verb.DOWN)
    rig.sit_down(position("croquet", FRIENDS, ["beer tap", "tap"], ["1 play beer"]))
    rig.frame()
    Mouse(rig).press("go-on")
    rig.wait(1)
    assert "slowest" in moves(rig)[-1]
