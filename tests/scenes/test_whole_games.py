"""Games from the title to the results, by real input events."""

import pytest
from msgspec.structs import replace

from game.match.replay import replay
from game.scenes.menus.title import Title
from game.scenes.play.results import Results
from game.scenes.play.seating import usual_table
from game.scenes.registry import EDITIONS
from game.scenes.table.roll_call import RollCall
from game.ui.gestures import Verb
from tests.careers import careers_in
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.rig import dealt

every_game = pytest.mark.parametrize("game", ["croquet", "clover"])


@pytest.fixture
def tables(long):
    """What the set-up remembers: the smallest garden, or with --long nothing."""
    return {} if long else {"croquet": replace(usual_table(EDITIONS["croquet"], 1), garden="first-steps")}


@every_game
def test_each_device_alone_plays_from_the_title_to_a_rematch(open_window, bare_lawns, tables, long, device, game):
    rig = open_window(speed="instant", tables=tables)
    rig.draw_one_frame_in(1 if long else 19)
    gadget = device(rig)
    for key in (f"play-{game}", "name-0", "letter-Å", "letter-S", "letter-E", "done", *["level-1"] * 3, "start"):
        gadget.press(key)
    People(rig, gadget).play_to_the_results()
    match = rig.match
    assert (match.header.players[0], match.header.bots) == ("Åse", (None, None, "normal", "normal"))
    assert replay(match.record).state.finished == match.state.finished
    gadget.press("rematch")
    assert (sorted(rig.match.header.players), rig.match.made) == (sorted(match.header.players), [])
    assert careers_in(rig.app.scribe, game)["Åse"].played == 1


def is_past(rig, moves):
    return moves is not None and len(rig.match.made) > moves


def test_the_frame_rate_does_not_change_the_game(open_window, bare_lawns, long):
    records, count = [], None if long else 40
    for frame_rate in (30, 60, 144):
        rig = open_window(frame_rate=frame_rate, speed="fast")
        rig.draw_one_frame_in(1 if long else 37)
        rig.sit_down(dealt("croquet", [None, "normal", "normal"], 4, "first-steps"))
        People(rig, Mouse(rig)).play_until(lambda rig=rig: is_past(rig, count) or isinstance(rig.top, Results))
        records.append(replace(rig.match.record, moves=rig.match.record.moves[:count]))
    assert records[0] == records[1] == records[2]
    assert len(records[0].moves) > 20


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("croquet", "place shoot quiet step croquet decline play discard pass slowest"),
        ("clover", "play draw pick takes give hand-on show pass"),
    ],
    ids=["croquet", "clover"],
)
def test_every_kind_of_decision_can_be_made(open_window, long, device, game, kinds):
    rig = open_window(draws=False, speed="instant")
    gadget, missing = device(rig), set(kinds.split())
    for seed in range(20):
        gadget.back()  # The device that was used last holds the seats.
        rig.sit_down(dealt(game, [None] * 4, seed, "first-steps", open_hands=True))
        People(rig, gadget, "random").play_until(lambda: is_past(rig, 400) or rig.match.state.finished)
        missing -= {move.split()[1] for move in rig.match.record.moves}
        if not missing and not long:
            break
    assert not missing


def test_a_quick_game_is_two_presses_from_the_title(rig, keys):
    keys.confirm()
    keys.confirm()
    assert rig.match.header.bots == (None, "normal", "normal", "normal")


def test_six_play_back_and_forth_and_on_for_places(open_window, tables):
    rig = open_window(draws=False, speed="instant", tables=tables)
    keys = Keyboard(rig)
    for key in ("play-croquet", "add", "add", "back-and-forth", "start"):
        keys.press(key)
    People(rig, keys).play_to_the_results()
    assert sorted(rig.match.header.variants) == ["back-and-forth", "both-ends"]
    keys.press("play-on")
    People(rig, keys).play_to_the_results()
    assert len(rig.match.state.finished) == 5
    keys.press("title")
    assert isinstance(rig.top, Title)


def test_three_people_on_two_pads_and_a_mouse_survive_a_pulled_pad(open_window, tables):
    rig = open_window(draws=False, speed="instant", tables=tables)
    mouse, first, second = Mouse(rig), Pad(rig), Pad(rig)
    mouse.press("play-croquet")
    first.do(Verb.SHOUT)
    second.do(Verb.SHOUT)
    for key in (*["level-2"] * 3, "start"):
        mouse.press(key)
    people = People(rig, {0: first, 1: second, 2: mouse})
    people.play_until(lambda: rig.match.state.turns > 6 and rig.desk.mode.curtain)
    second.pull_out()
    rig.wait(3)
    assert isinstance(rig.top, RollCall)
    assert rig.display.names[1] in rig.top.title()
    second.plug_in()
    second.confirm()
    people.play_to_the_results()
    assert isinstance(rig.top, Results)
    assert {seat: pad.number for seat, pad in rig.desk.holders.pads.items()} == {0: first.number, 1: second.number}


def test_the_tally_counts_wins_over_rematches(open_window):
    rig = open_window(draws=False, speed="instant")
    rig.sit_down(dealt("clover", [None, "easy", "easy"]))
    mouse, winners = Mouse(rig), []
    for _ in range(3):
        People(rig, mouse).play_to_the_results()
        winners += rig.match.state.finished
        assert [member.wins for member in rig.top.outcome.party.members] == [winners.count(seat) for seat in range(3)]
        mouse.press("rematch")
