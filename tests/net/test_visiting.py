import pytest

from game.scenes.visiting.results import GuestResults
from game.scenes.visiting.table import GuestTable
from tests.net.visits import Guests, lobby_of, wait_for
from tools.puppet.devices import Keyboard


@pytest.fixture
def rig(open_window):
    return open_window(draws=False)


def test_a_guest_types_the_invitation_plays_to_the_results_and_goes_on_to_the_other_game(rig, open_table, nimble):
    table, keys = open_table("clover", "person,normal,normal"), Keyboard(rig)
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
