import pygame
import pytest

from game.cli import main
from game.net.addressing import InvitationError, read_invitation
from game.scenes import launch
from game.scenes.visiting.entrance import Entrance
from tests.net.visits import last_word, lobby_of, visit, wait_for
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad


@pytest.fixture
def table(open_table):
    return open_table("clover", "person,person,normal")


@pytest.fixture
def clipboard(monkeypatch):
    return lambda text: monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)


def seats_taken(rig, table):
    rig.after_frame = lambda _drawn: table.tick()
    visit = lobby_of(rig).visit
    wait_for(rig, lambda: visit.company and visit.company.mine)
    return visit.company.mine


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.20:8642/k7mq2xw9d", "http://192.168.1.20:8642/k7mq2xw9d"),
        (" <HTTP://192.168.1.20:8642/K7M Q2X W9D/>.\r\n", "http://192.168.1.20:8642/k7mq2xw9d"),
        ("[fd00::1]:8642/k7mq2xw9d?from=chat#x", "http://[fd00::1]:8642/k7mq2xw9d"),
        ("games.example.org/Friday/k7mq2xw9d", "https://games.example.org/Friday/k7mq2xw9d"),
        ("\ufeffhttps://games.example.org:443/k7mq2xw9d", "https://games.example.org/k7mq2xw9d"),
    ],
)
def test_an_invitation_is_read_however_it_was_passed_on(typed, meant):
    assert read_invitation(typed) == read_invitation(meant) == meant


@pytest.mark.parametrize(
    "typed", ["", "k7mq2xw9d", "a:8642", "a:99999/k7mq2xw9d", "file:///k7mq2xw9d", "me@a/k7mq2xw9d", "[", "a" * 301]
)
def test_what_is_no_invitation_is_named_as_such(typed):
    with pytest.raises(InvitationError, match="invitation"):
        read_invitation(typed)


@pytest.mark.parametrize("device", [Mouse, Keyboard, Pad])
def test_the_invitation_and_a_name_are_spelt_on_the_screens_keys(rig, table, device):
    gadget, spelt = device(rig), table.url.removeprefix("http://")
    for key in ("join", "key-z", "erase", *(f"key-{char}" for char in spelt), "name", "letter-B", "letter-O", "done"):
        gadget.press(key)
    gadget.press("join")
    assert seats_taken(rig, table) == ("Bo",)


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_invitation_is_pasted(rig, table, clipboard, by_keys):
    clipboard(f"{table.url}\r\n")
    Mouse(rig).press("join")
    Keyboard(rig).tap("v", pygame.KMOD_LCTRL) if by_keys else Mouse(rig).press("paste")
    Keyboard(rig).confirm()
    assert seats_taken(rig, table) == ("Player 1",)


@pytest.mark.parametrize(
    ("pasted", "fault"), [("", "Paste or type"), ("x" * 10**6, "Paste or type"), ("{0}\0", "“{0}” is no")], ids=len
)
def test_a_paste_that_is_no_invitation_joins_nothing(rig, mouse, clipboard, pasted, fault):
    clipboard(pasted)
    for key in ("join", "paste", "join"):
        mouse.press(key)
    assert rig.top.fault.startswith(fault)


def test_a_mistyped_key_leads_back_to_what_was_typed(rig, table, monkeypatch):
    monkeypatch.setattr("game.net.limits.WRONG_KEY_SECONDS", 0)
    keys = Keyboard(rig)
    keys.press("join")
    keys.type(f"{table.url}x")
    keys.confirm()
    assert last_word(rig) == "There is no such table"
    keys.confirm()
    assert isinstance(rig.top, Entrance)
    keys.tap("backspace")
    keys.press("join")
    assert seats_taken(rig, table)


def test_after_a_restart_the_recent_table_is_offered_and_has_kept_the_seat(open_window, table):
    visit(open_window(draws=False), table, "Ada")
    rig = open_window(draws=False)
    pad = Pad(rig)
    pad.press("join")
    assert table.url.endswith(rig.widget("recent-0").label)
    pad.confirm()
    assert (seats_taken(rig, table), table.gathering.guests.open) == (("Ada",), ["Player 2"])


def test_the_command_opens_a_window_at_the_table(rig, table, monkeypatch):
    monkeypatch.setattr(launch, "open_app", lambda _home, _thinker: rig.app)
    monkeypatch.setattr(launch, "run", lambda _app, _complain: seats_taken(rig, table))
    assert main(["join", table.url]) == 0
    assert table.gathering.visitor_of("Player 1").is_window


def test_the_command_refuses_what_is_no_invitation(capsys):
    assert main(["join", "lawn\x1b[2J"]) == 2
    assert "“lawn[2J” is no invitation" in capsys.readouterr().err


def test_a_pad_spells_capitals_signs_and_other_alphabets(rig, pad):
    for key in ("join", "key-a", "shift", "key-F", "key-_", "shift", "key-b", "name"):
        pad.press(key)
    entrance, naming = rig.stage.scenes[-2:]
    for key in ("letter-M", "letter-C", "shift", "letter-Z", "letter-O", "alphabet", "letter-Ë"):
        pad.press(key)
    assert (entrance.text, naming.name) == ("aF_b", "McZoë")


def test_the_keys_on_the_screen_spell_the_names_of_europe(rig, mouse):
    for key in ("join", "name", "alphabet", "letter-İ", "letter-Ę", "letter-İ", "letter-ı", "alphabet"):
        mouse.press(key)
    for key in ("letter-ß", "letter-Ő", "letter-Ż"):
        mouse.press(key)
    assert rig.top.name == "İęiıßőż"
