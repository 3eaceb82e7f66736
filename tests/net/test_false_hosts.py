import io
import json
import os
import socket

import pytest

from game.gardens.starter import write_starter
from game.net import calling, limits
from game.scenes.menus.title import Title
from game.scenes.visiting import lobby
from game.scenes.visiting.lobby import join
from game.scenes.visiting.table import GuestTable
from tests.net.false_host import FalseHost
from tests.net.tables import Table
from tests.net.visits import last_word, wait_for
from tools.puppet.devices import Mouse
from tools.puppet.phone import LOOPBACK

DAMAGED, OVERSIZED = "The host’s message was damaged", "The host’s message was too large"
OWN_ERROR = "Something went wrong in this window"


@pytest.fixture(scope="module")
def true_words(tmp_path_factory):
    """What a real host says to a window, up to the welcome."""
    heard, decode = [], calling.decode_reply
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(calling, "decode_reply", lambda data: heard.append(data) or decode(data))
        table = Table(tmp_path_factory.mktemp("host"), "croquet", "person,normal")
        window = table.window().join("Ada")
        window.until(lambda: window.client)
        replies = [json.loads(data) for data in list(heard)]
        table.close()
    latest = {reply.get("message", reply)["type"]: reply for reply in replies}
    return json.dumps([latest[kind] for kind in ("Greeting", "Company", "Welcome")])


@pytest.fixture
def false_host():
    hosts = []

    def start(*script, **answer):
        hosts.append(FalseHost(*script, **answer))
        return hosts[-1]

    yield start
    for host in hosts:
        host.close()


def altered(words, where="", value=None):
    replies = json.loads(words)
    if where:
        *way, last = where.split(".")
        part = {"company": replies[1], "welcome": replies[2]["message"]}
        for key in way:
            part = part[key]
        part[last] = value
    return [json.dumps(reply).encode() for reply in replies]


@pytest.mark.parametrize("data", [b"", b"\xff\xfe", b'{"type": "Dance"}', b'{"type": "Told"}', b"[" * 10**5], ids=len)
def test_a_damaged_message_in_a_match_ends_the_visit(rig, false_host, true_words, data):
    join(rig.app, false_host([*altered(true_words), data]).url, "Ada")
    assert last_word(rig) == DAMAGED


@pytest.mark.parametrize(
    ("where", "value"),
    [
        ("company.game", "chess"),
        ("company.match", None),
        ("company.speed", -1),
        ("welcome.game", "clover"),
        ("welcome.garden", None),
        ("welcome.garden.size", [10**6, 10**6]),
        ("welcome.events", [{"type": "Drew", "seat": 0, "cards": ["tap"] * 20_000}]),
        ("welcome.events", [{"type": "Drew", "seat": 0, "cards": ["../private"]}]),
        ("welcome.events", [{"type": "Drew", "seat": 0, "cards": ["tap"]}] * 20_000),
        ("welcome.seating.mine", [9]),
        ("welcome.seating.names", []),
        ("welcome.seating.mine", [0] * 1000),
    ],
    ids=lambda part: str(part)[:24],
)
def test_well_formed_nonsense_ends_the_visit_and_harms_nothing(open_window, home, false_host, true_words, where, value):
    rig = open_window(size=(960, 540))
    join(rig.app, false_host(altered(true_words, where, value)).url, "Ada")
    assert last_word(rig) == DAMAGED
    Mouse(rig).press("ok")
    rig.app.scribe.flush()
    assert isinstance(rig.top, Title)
    assert {path.name.split(".")[0] for path in home.iterdir()}.isdisjoint({"saves", "finished", "statistics"})


def test_a_host_that_only_greets_and_pings_is_given_up(rig, false_host, true_words, monkeypatch):
    join(rig.app, false_host([altered(true_words)[0], b'{"type": "Ping", "number": 1}']).url, "Ada")
    wait_for(rig, lambda: rig.top.visit.connections)
    assert rig.top.title() == "Joining…"
    monkeypatch.setattr(lobby, "_JOINING_SECONDS", -1)
    assert last_word(rig) == "The host does not let you in"


def test_an_error_of_the_windows_own_is_not_blamed_on_the_host(rig, home, false_host, true_words, monkeypatch):
    monkeypatch.setattr(GuestTable, "tick", lambda _table: 1 / 0)
    join(rig.app, false_host(altered(true_words)).url, "Ada")
    assert last_word(rig) == OWN_ERROR
    (report,) = (home / "reports").iterdir()
    assert "ZeroDivisionError" in report.read_text() and str(report.parent) in rig.top.text


def test_an_oversized_message_ends_the_visit(rig, false_host):
    join(rig.app, false_host([b" " * (limits.REPLY_BYTES + 1)]).url, "Ada")
    assert last_word(rig) == OVERSIZED


def test_more_messages_than_a_window_reads_end_the_call(rig, false_host):
    call = calling.Call(false_host([b'{"type": "Done"}'] * (limits.UNREAD_REPLIES + 1)).url, "", "en")
    wait_for(rig, lambda: call.ending)
    assert call.ending is calling.Mishap.OVERSIZED


def test_no_path_that_the_host_names_is_opened(rig, false_host, true_words, tmp_path, monkeypatch):
    private, touched = write_starter(tmp_path / "private.tmx"), []

    def watched(real):
        return lambda path, *more, **options: touched.append(str(path)) or real(path, *more, **options)

    for module, name in ((os, "stat"), (os, "open"), (io, "open")):
        monkeypatch.setattr(module, name, watched(getattr(module, name)))
    join(rig.app, false_host(altered(true_words, "welcome.garden.map", str(private))).url, "Ada")
    wait_for(rig, lambda: isinstance(rig.top, GuestTable))
    assert touched and not [path for path in touched if "private.tmx" in path]


def test_a_redirect_is_not_followed(rig, false_host):
    elsewhere = false_host()
    join(rig.app, false_host(status=302, headers={"Location": elsewhere.url}).url, "Ada")
    assert (last_word(rig), elsewhere.paths) == ("There is no such table", [])


@pytest.mark.parametrize(("status", "heading"), [(200, "no such table"), (403, "refuses"), (502, "cannot be reached")])
def test_another_web_server_is_told_from_a_table(rig, false_host, status, heading):
    join(rig.app, false_host(status=status).url, "Ada")
    assert heading in last_word(rig)


def test_an_address_where_nothing_listens_is_named_as_such(rig):
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        join(rig.app, f"http://{LOOPBACK}:{deaf.getsockname()[1]}/k7mq2xw9d", "Ada")
        assert last_word(rig) == "The host cannot be reached"
