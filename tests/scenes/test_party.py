"""The party outlives the game: its people, pads, tally and series."""

import shutil
from pathlib import Path

from game.host.party import champion
from game.scenes.dialogs.sheet import Dialog
from game.scenes.menus.setup import TableSetup
from game.scenes.play import known_pads
from game.scenes.play.results import Results
from game.scenes.table.panels import draw_seat
from game.scenes.table.roll_call import RollCall
from game.storage.settings import Chair, LastTable
from game.ui.canvas import Canvas
from game.ui.gestures import Verb
from tools.puppet.devices import Mouse
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.rig import dealt


def join(rig, count, game="clover"):
    mouse, pads = Mouse(rig), [Pad(rig) for _ in range(count)]
    mouse.press(f"play-{game}")
    for pad in pads:
        pad.do(Verb.SHOUT)
    return mouse, pads


def held(rig):
    return {rig.display.names[seat]: pad.number for seat, pad in rig.desk.holders.pads.items()}


def test_four_pads_and_a_mouse_play_a_series_of_both_games_while_one_leaves_and_one_arrives(open_window):
    chairs = tuple(Chair(*each) for each in zip("ABCDE", ("blue", "red", "yellow", "black", "white"), strict=True))
    table = LastTable(chairs, "first-steps", ("both-ends",), open_hands=True)
    rig = open_window(draws=False, speed="instant", tables={"croquet": table})
    mouse, pads = join(rig, 4, "croquet")
    for key in ("series", "games", "start"):
        mouse.press(key)
    gadgets = dict(zip("ABCDE", [*pads, mouse], strict=True))

    def people():
        return People(rig, {seat: gadgets.get(name) for seat, name in enumerate(rig.display.names)})

    people().play_until(lambda: rig.match.state.turns > 5)
    for key in ("pause", "players", "leave-1", "normal"):
        mouse.press(key)
    assert (rig.match.header.players[1], rig.match.header.bots[1]) == ("Mette", "normal")
    people().play_until(lambda: rig.match.state.turns > 8)
    gadgets["F"] = latecomer = gadgets.pop("B")
    latecomer.confirm()
    for key in ("players", "join-1", "letter-F", "done"):
        latecomer.press(key)
    games, beginners, winners = [], [], []
    while True:
        assert held(rig) == {name: gadgets[name].number for name in "AFCD"}
        people().play_to_the_results()
        header, outcome = rig.match.header, rig.top.outcome
        games.append(header.game)
        beginners.append(header.players[header.first - 1])
        winners.append(header.players[rig.match.state.finished[0]])
        assert {each.name: each.wins for each in outcome.party.members} == {n: winners.count(n) for n in "AFCDE"}
        assert sorted(outcome.places) == [0, 1, 2, 3, 4]
        if champion(outcome.party):
            break
        mouse.press("rematch")
    assert games == (["croquet", "clover"] * 3)[: len(games)]
    assert beginners == list("AFCDEA")[: len(games)]
    assert rig.top.title() == f"{winners[-1]} wins the series!"


def test_a_press_that_was_meant_for_the_table_starts_no_rematch(open_window):
    rig = open_window(draws=False, speed="instant")
    mouse = Mouse(rig)
    rig.sit_down(dealt("clover", [None, "easy", "easy"]))
    People(rig, mouse).play_until(lambda: isinstance(rig.top, Results))
    rig.wait(0.1)
    mouse.press("rematch")
    assert isinstance(rig.top, Results)
    left = [len(rig.match.state.summary()["hands"][seat]) for seat in rig.top.outcome.places]
    assert left[1:] == sorted(left[1:])
    rig.wait(1)
    mouse.press("other-game")
    assert (rig.match.header.game, sum(each.wins for each in rig.top.party.members)) == ("croquet", 1)


def test_croquet_instead_counts_in_a_series_of_clover(open_window):
    rig = open_window(draws=False, speed="instant")
    mouse = Mouse(rig)
    for key in ("play-clover", "series", "start"):
        mouse.press(key)
    series = rig.top.party.series
    People(rig, mouse).play_to_the_results()
    assert rig.widget("other-game").label == "Croquet instead"
    mouse.press("other-game")
    party = rig.top.party
    assert (rig.match.header.game, party.series) == ("croquet", series)
    assert sum(each.wins for each in (*party.members, *party.away)) == 1


def test_a_bot_makes_up_the_numbers_for_clover_and_sits_croquet_out(open_window):
    rig = open_window(draws=False, speed="instant")
    mouse = Mouse(rig)
    rig.sit_down(dealt("croquet", [None, "easy"], 1, "first-steps"))
    for count in (2, 3):
        assert len(rig.match.header.players) == count
        People(rig, mouse).play_to_the_results()
        mouse.press("other-game")
    assert (rig.match.header.game, set(rig.match.header.bots)) == ("croquet", {None, "easy"})


def test_back_asks_before_a_set_up_is_thrown_away(open_window):
    rig = open_window(draws=False)
    _mouse, (first, second) = join(rig, 2)
    second.back()
    assert isinstance(rig.top, Dialog)
    first.confirm()
    assert isinstance(rig.top, TableSetup)
    assert len(rig.top.chairs.pads) == 2


def test_a_dead_pads_seat_is_kept_from_a_rival(open_window):
    rig = open_window(draws=False)
    mouse, (rival, owner) = join(rig, 2)
    mouse.press("start")
    owner.pull_out()
    rig.wait(0.1)
    rival.confirm()
    rival.back()
    rival.press("resume")
    assert isinstance(rig.top, RollCall)
    assert (rig.widget("seat-0").enabled, rig.widget("seat-1").enabled) == (False, True)
    owner.plug_in()
    owner.confirm()
    assert rig.top is rig.table
    assert held(rig) == {"Player 1": rival.number, "Player 2": owner.number}


def test_continue_gives_each_their_pad_or_asks_for_it(open_window, monkeypatch):
    rig = open_window(draws=False)
    mouse, (first, second) = join(rig, 2)
    for key in ("time-1", "start"):
        mouse.press(key)
    before = held(rig)
    for restarted in (False, True):
        for key in ("pause", "leave", "yes"):
            mouse.press(key)
        if restarted:
            monkeypatch.setattr(known_pads, "_RUN", "another")
        first.press("continue")
        if restarted:
            assert (type(rig.top), held(rig)) == (RollCall, {})
            second.press("seat-1")
            first.confirm()
        rig.frame()
        assert (held(rig), rig.host.terms.pace.unhurried) == (before, {1})


def test_a_stored_series_goes_on(open_window, home):
    saves = home / "saves"
    saves.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "storage" / "party" / "series.json", saves)
    rig = open_window(draws=False)
    Mouse(rig).press("continue")
    party = rig.top.party
    assert (party.series.target, party.series.games, party.away[0].name) == (3, "both", "Bo")
    assert [(each.name, each.wins) for each in party.members] == [("Åse", 2), ("Mette", 0), ("Oskar", 0)]
    rig.frame()
    for seat in range(3):
        draw_seat(Canvas(rig.screen, rig.stage.scale), rig.display, rig.desk, rig.table.painter, seat)
    scores = [note.words for note in rig.display.notes if "series" in note.words]
    assert scores == [f"Wins in the series: {wins} of 3" for wins in (2, 0, 0)]
