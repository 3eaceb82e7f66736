"""Phones at the window's table, over real sockets on loopback."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path
from random import Random

import pygame
import pytest
import zxingcpp

from game.net.invitation import Listening
from game.net.notes import Parting
from game.scenes.dialogs.guests import Vouching
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.play.results import Results
from tools.puppet.devices import Mouse
from tools.puppet.pad import Pad
from tools.puppet.phone import Phone
from tools.puppet.rig import dealt
from tools.puppet.walk.review import played_out

STORED = Path(__file__).parents[1] / "storage" / "guests"


@pytest.fixture
def rig(open_window):
    return open_window(draws=False, speed="instant")


@pytest.fixture
def phone(rig):
    """Opens the page, and with a name joins."""
    phones = []

    def come(name=None):
        phones.append(Phone(rig.app.reception.gathering.invitations[0], rig.frame))
        return phones[-1].join(name) if name else phones[-1]

    yield come
    for each in phones:
        each.cut()


@pytest.fixture
def party(rig, mouse, phone):
    """Anna and Bo on phones, and two bots."""
    mouse.press("play-clover")
    mouse.press("phones")
    phones = phone("Anna"), phone("Bo")
    press(mouse, "done", "start")
    phones[0].until(lambda: phones[0].page.wanted)
    phones[1].settle()
    return phones


def press(device, *keys):
    for key in keys:
        device.press(key)


def play(rig, phones, until):
    random = Random(3)

    def step():
        for each in phones:
            if not until():
                each.tap_at_random(random)
        rig.wait(0.25)
        return until()

    phones[0].until(step)


def chairs(rig):
    return [chair.name if not chair.bot else None for chair in rig.top.chairs.table.chairs]


def test_a_phone_joins_by_the_code_on_the_screen_and_plays(open_window):
    rig = open_window(speed="instant")
    mouse = Mouse(rig)
    mouse.press("play-clover")
    assert rig.app.reception.gathering is None
    mouse.press("phones")
    rig.wait(0.5)
    grey = pygame.image.tobytes(rig.screen, "RGB")[1::3]
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", rig.screen.size[::-1]))
    rig.app.window.draw = lambda: None
    anna = Phone(code.text, rig.frame).join("Anna")
    mouse.press("done")
    assert chairs(rig) == ["Anna", None, None, None]
    mouse.press("start")
    anna.until(lambda: anna.page.wanted)
    assert rig.display.seating.mine == () and not rig.display.open_hands and not rig.desk.mode.curtain
    made, random = len(rig.match.made), Random(1)
    anna.until(lambda: anna.tap_at_random(random) and len(rig.match.made) > made)
    anna.cut()


def test_phones_pads_the_screen_and_bots_mix(rig, device, phone):
    hand = device(rig)
    press(hand, "play-croquet", "phones", *([] if device is Pad else ["seat-0"]))
    anna = phone("Anna")
    hand.press("done")
    if device is not Pad:  # That one has taken the chair by inviting.
        Pad(rig).shout(0)
    assert chairs(rig) == ["Player 1", "Anna", None, None]
    hand.press("start")
    anna.until(lambda: anna.page.stage == "table")
    assert (rig.display.seating.mine, rig.display.phones, list(rig.desk.holders.pads)) == ((0,), {1: True}, [0])


def test_a_phone_is_told_of_the_series(rig, mouse, phone):
    press(mouse, "play-clover", "series", "games", "phones")
    assert phone("Anna").page.remark == "First to 2 wins"


def test_a_beat_that_waits_only_for_a_phone_has_no_button_on_the_screen(rig, mouse, phone, position):
    rig.app.change(beat="endless")
    rig.sit_down(position("croquet", [None, None], ["tap tap", "tap"], ["1 shoot tap N"]))
    rig.table.venue.hand_out(1)
    anna = phone("Player 2")
    mouse.press("done")
    anna.until(lambda: rig.status.beat and rig.display.at_rest)
    mouse.press("go-on")
    assert rig.status.beat.waiting == (1,) and not rig.desk.mode.offers


def test_a_phones_aim_outlasts_a_rivals_card(rig, mouse, phone, position):
    rig.sit_down(position("croquet", [None, None], ["tap firm", "getting-hard"], open_hands=True))
    rig.table.venue.hand_out(0)
    anna = phone("Player 1")
    mouse.press("done")
    anna.until(lambda: anna.page.wanted)
    anna.tap("card-firm-0")
    anna.tap("aim-NW")
    mouse.press("card-0")
    anna.until(lambda: rig.status.situation.getting_hard and len(anna.page.aims) == 3)
    assert [aim.key for aim in anna.page.aims if aim.chosen] == ["aim-NW"]


def test_the_invitation_stays_over_the_results_when_a_seat_changes_hands(rig, mouse, phone):
    rig.sit_down(played_out("clover", (None, "easy", "easy"), 3))
    rig.table.venue.invite()
    mouse.press("done")
    rig.until(lambda: isinstance(rig.top, Results) and rig.top.listening)
    winner = rig.match.state.finished[0]
    press(mouse, "phones", f"seat-{2 if winner == 1 else 1}")
    invitation = rig.top
    anna = phone("Anna")
    rig.wait(1)
    assert rig.top is invitation
    press(mouse, "done", "rematch")
    anna.until(lambda: anna.page.stage == "table")
    assert anna.seat is not None and [member.wins for member in rig.table.party.members][winner] == 1


def test_a_phones_chair_is_handed_out_anew_or_removed_and_leaving_closes_the_table(rig, mouse, phone):
    press(mouse, "play-croquet", "phones")
    anna, bo = phone("Anna"), phone("Bo")
    press(mouse, "done", "phone-0", "anew", "remove-1")
    phone("Carl")
    anna.settle(), bo.settle()
    assert (chairs(rig), anna.seat, bo.seat) == (["Carl", None, None], None, None)
    press(mouse, "close", "yes")
    anna.until(lambda: anna.parting is Parting.CLOSED)
    assert rig.app.reception.gathering is None


def test_the_invitation_gives_advice_until_a_phone_gets_through(rig, mouse, phone):
    press(mouse, "play-croquet", "phones")
    rig.app.reception.gathering.invitations.append(other := rig.top.url.replace("127.0.0.1", "localhost"))
    rig.until(lambda: rig.top.troubled, 30)
    mouse.press("address")
    assert rig.top.url == other
    phone()
    assert not rig.top.troubled


def test_a_port_in_use_is_named(rig, mouse):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        rig.app.reception.listening = Listening("127.0.0.1", port := taken.getsockname()[1])
        press(mouse, "play-clover", "phones")
    assert f"Port {port} is in use" in rig.top.text and rig.app.reception.gathering is None


def test_a_game_ends_beneath_a_menu_and_a_phone_starts_the_next(rig, mouse, party):
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.frame()
    assert rig.top is rig.table
    mouse.press("pause")
    assert isinstance(rig.top, PauseMenu)
    play(rig, party, lambda: isinstance(rig.top, Results))
    first = rig.match
    party[1].until(lambda: "other-game" in party[1].choices)
    party[1].tap("other-game")
    party[0].settle()
    assert rig.match is not first and rig.match.header.game == "croquet" and rig.top is rig.table
    assert [rig.display.names[each.seat] for each in party] == ["Anna", "Bo"] and not rig.display.seating.mine
    assert sum(member.wins for member in rig.table.party.members) == 1


def test_the_table_says_whom_it_misses_and_offers_a_bot(rig, mouse, party):
    party[0].cut()
    party[1].until(lambda: "Waiting for Anna" in rig.desk.mode.prompt)
    assert rig.display.phones == {0: False, 1: True}
    rig.wait(0.5)
    press(mouse, "stand-in", "normal")
    party[1].until(lambda: party[1].page.wanted)
    assert rig.display.seating.people == (1,)


def test_one_who_has_changed_phones_is_vouched_for_at_the_window(rig, mouse, party, phone):
    party[0].cut()
    party[1].until(lambda: not rig.display.phones[0])
    other = phone()
    other.tap("i-am-Anna")
    assert isinstance(rig.top, Vouching) and not other.page.hand
    rig.wait(0.5)
    mouse.press("yes")
    other.until(lambda: other.seat == 0 and other.page.hand)


def test_the_players_sheet_takes_a_seat_back_turns_out_and_closes(rig, mouse, party):
    anna, bo = party
    press(mouse, "pause", "players", "phone-0", "here")
    anna.settle()
    assert (rig.display.seating.mine, anna.seat, list(anna.page.hand)) == ((0,), None, [])
    press(mouse, "phone-1", "out")
    bo.until(lambda: bo.parting is Parting.TURNED_OUT)
    assert rig.display.seating.people == (0,)
    press(mouse, "close-table", "yes")
    anna.until(lambda: anna.parting is Parting.CLOSED)


def test_a_latecomer_takes_over_from_a_bot_and_the_window_votes_on_her_undo(rig, mouse, phone):
    rig.sit_down(dealt("clover", ["normal", None, "normal"]))
    rig.until(lambda: rig.status.deciders)
    press(mouse, "pause", "players", "phone-2")
    anna = phone("Anna")
    press(mouse, "seat-1")
    bo = phone("Bo")
    assert (anna.seat, bo.seat, rig.display.seating.mine) == (2, 1, ())
    play(rig, [bo, anna], lambda: rig.status.undo is not None and rig.status.deciders)
    press(mouse, "done", "phone-1", "here", "close")
    anna.settle()
    made = len(rig.match.made)
    anna.tap("undo")
    rig.wait(0.5)
    assert len(rig.match.made) == made
    mouse.press("agree")
    assert len(rig.match.made) < made


def test_continue_opens_the_same_link_and_the_phones_return(rig, party, open_window):
    port, hands = rig.app.reception.gathering.server.port, [each.page.hand for each in party]
    again = open_window(draws=False, speed="instant")
    again.app.reception.listening = Listening("127.0.0.1")
    Mouse(again).press("continue")
    assert again.app.reception.gathering.server.port == port
    assert (again.display.seating.mine, again.display.phones) == ((), {0: False, 1: False})
    for seat, old in enumerate(party):
        old._step = again.frame
        old.come_back()
        assert (old.seat, len(old.page.hand)) == (seat, len(hands[seat]))


def test_a_stored_match_with_guests_opens_for_them(home, open_window):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    rig = open_window(draws=False)
    Mouse(rig).press("continue")
    assert (rig.app.reception.gathering.away, rig.display.seating.mine) == (["Anna", "Bo"], ())


def test_the_network_is_not_imported_until_a_table_is_opened():
    code = "import sys, game.cli.play, game.scenes.launch, game.scenes.menus.doors; print(*sys.modules)"
    root = Path(__file__).parents[2]
    modules = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True, check=True).stdout
    assert "game.scenes.menus.lobby" in modules and "game.net" not in modules and "aiohttp" not in modules
