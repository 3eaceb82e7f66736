from contextlib import closing

import pytest

from game.host.pace import Pace
from game.net import calling, limits
from game.net.notes import Wish
from game.scenes.menus.title import Title
from game.scenes.visiting.interruptions import Reconnecting
from game.scenes.visiting.lobby import join
from game.scenes.visiting.results import GuestResults
from game.scenes.visiting.table import GuestTable
from tests.net.visits import Guests, at_rest, is_asked, last_word, lobby_of, sit_at, visit, wait_for
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad
from tools.puppet.relay import Relay

pytestmark = pytest.mark.usefixtures("nimble")


@pytest.fixture
def table(open_table):
    return open_table("clover", "person,normal,normal")


@pytest.fixture
def relay(table):
    with closing(Relay(table.port)) as relay:
        table.url = table.url.replace(f":{table.port}/", f":{relay.port}/")
        yield relay


def hand(rig):
    return sorted(slot.card for slot in rig.display.hand.slots)


def play_on(rig, table, gadgets, events=1):
    guests, goal = Guests(rig, gadgets, table), len(table.match.events) + events
    wait_for(rig, lambda: len(table.match.events) >= goal or guests.act())


def test_a_guest_types_the_invitation_plays_to_the_results_and_goes_on_to_the_other_game(rig, table):
    keys = Keyboard(rig)
    rig.after_frame = lambda _drawn: table.tick()
    keys.press("join")
    keys.type(f" {table.url.removeprefix('http://').upper()}/#x")
    keys.confirm()
    wait_for(rig, lambda: isinstance(rig.top, GuestTable))
    guests, lobby = Guests(rig, keys, table), lobby_of(rig)
    wait_for(
        rig, lambda: guests.act() or lobby.visit.cause or (isinstance(rig.top, GuestResults) and rig.top.listening)
    )
    assert not lobby.visit.cause
    assert next(iter(rig.top.outcome.places)) == table.match.state.finished[0]
    keys.press("other-game")
    wait_for(rig, lambda: isinstance(rig.top, GuestTable) and rig.display.edition.game == "croquet")


def test_two_on_a_sofa_take_two_seats_and_each_pad_plays_its_own(rig, open_table):
    table, first, second = open_table("clover", "person,person,normal"), Pad(rig), Pad(rig)
    first.press("join")
    visit(rig, table)
    second.confirm()
    for key in ("letter-B", "letter-O", "done"):
        second.press(key)
    wait_for(rig, lambda: at_rest(rig))
    assert (rig.display.seating.names[:2], rig.display.seating.curtained) == (("Ada", "Bo"), True)
    assert {seat: pad.number for seat, pad in rig.desk.holders.pads.items()} == {0: first.number, 1: second.number}
    play_on(rig, table, {0: first, 1: second}, 20)
    assert {"1", "2"} <= {move.split()[0] for move in table.match.record.moves}


def test_the_language_is_the_windows_own_and_the_pace_is_the_hosts(open_window, table):
    rig = open_window(draws=False, language="da", speed="slow")
    sit_at(rig, table)
    assert (rig.desk.mode.prompt.split()[0], rig.table.speed()) == ("Vælg", 1000)
    table.venue._pace = Pace(speed=2)
    wait_for(rig, lambda: rig.table.speed() == 2)
    assert rig.app.settings.speed == "slow"


def test_a_guests_menu_pauses_nobody_and_the_table_beneath_keeps_up(rig, mouse, open_table):
    table = open_table("clover", "normal,normal,normal")
    visit(rig, table)
    wait_for(rig, lambda: isinstance(rig.top, GuestTable))
    mouse.press("pause")
    menu, seen = rig.top, len(rig.table.client.events)
    wait_for(rig, lambda: len(rig.table.client.events) > seen + 20 and rig.display.at_rest)
    assert (rig.top, menu.title()) == (menu, "The game goes on")


def test_a_lost_line_is_tried_again_visibly_and_the_seat_comes_back(rig, mouse, table, relay):
    sit_at(rig, table)
    held = hand(rig)
    rig.after_frame = lambda _drawn: None
    relay.cut()
    wait_for(rig, lambda: isinstance(rig.top, Reconnecting))
    rig.after_frame = lambda _drawn: table.tick()
    wait_for(rig, lambda: is_asked(rig))
    assert hand(rig) == held
    play_on(rig, table, mouse)


def test_a_guest_who_restarts_in_a_match_gets_the_same_hand_and_plays_on(open_window, table):
    sit_at(rig := open_window(draws=False), table)
    play_on(rig, table, Mouse(rig))
    wait_for(rig, lambda: is_asked(rig))
    held = hand(rig)
    sit_at(rig := open_window(draws=False), table, "Somebody else")
    assert (hand(rig), lobby_of(rig).visit.company.mine) == (held, ("Ada",))
    play_on(rig, table, Mouse(rig))


@pytest.mark.parametrize(("answer", "away", "bot"), [("keep", ["Ada"], None), ("yes", [], "normal")])
def test_one_who_leaves_keeps_the_seat_or_gives_it_to_a_bot(rig, mouse, open_table, answer, away, bot):
    table = open_table("clover", "person,person,normal")
    visit(rig, table)
    table.window().join("Bo")
    wait_for(rig, lambda: at_rest(rig))
    for key in ("pause", "leave", answer):
        mouse.press(key)
    wait_for(rig, lambda: len(table.gathering.visitors) == 1)
    assert (type(rig.top), table.gathering.away, table.venue.party.members[0].bot) == (Title, away, bot)


def test_one_who_has_lost_the_secret_watches_until_the_steward_vouches_for_them(rig, mouse, open_table):
    table = open_table("clover", "person,person,normal")
    steward = table.window().join("Bo")
    table.window().join("Ada").visit.end()
    visit(rig, table)
    wait_for(rig, lambda: at_rest(rig) and lobby_of(rig).visit.company.away)
    assert not rig.display.seating.mine
    for key in ("players", "ask-1", "done"):
        mouse.press(key)
    steward.until(lambda: steward.visit.company.asked_for == "Ada")
    steward.visit.call.send(Wish("hand-out", "Ada"))
    wait_for(rig, lambda: steward.read() or (is_asked(rig) and rig.display.seating.mine == (1,)))
    assert hand(rig) == sorted(table.venue.host.director.umpire.hand(table.match.state, 1))


def test_a_closed_table_is_named_as_such(rig, mouse, table):
    sit_at(rig, table)
    for key in ("pause", "players", "close-table", "yes"):
        mouse.press(key)
    assert (last_word(rig), table.gathering.closed) == ("The table is closed", True)
    mouse.press("ok")
    assert isinstance(rig.top, Title)


def test_a_host_that_stays_away_is_named_as_gone(rig, table, relay, monkeypatch):
    sit_at(rig, table)
    monkeypatch.setattr(calling, "_PATIENCE", 0.1)
    monkeypatch.setattr(calling, "_CONNECTING_SECONDS", 0.1)
    relay.stall(0.5)
    relay.cut()
    assert last_word(rig) == "The host is gone"


@pytest.mark.parametrize(
    ("module", "name", "value", "heading"),
    [
        (limits, "WATCHERS", 0, "The table is full"),
        (limits, "SOCKETS", 0, "The table is full"),
        (calling, "PROTOCOL", 2, "The host has another version"),
    ],
)
def test_a_table_that_cannot_take_the_guest_says_why(rig, table, monkeypatch, module, name, value, heading):
    monkeypatch.setattr(module, name, value)
    rig.after_frame = lambda _drawn: table.tick()
    join(rig.app, table.url, "Ada")
    assert last_word(rig) == heading
