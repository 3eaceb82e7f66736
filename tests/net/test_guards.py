"""What a table refuses, while play goes on."""

import socket
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websocket import WebSocketBadStatusException

from game.net import limits
from game.net.invitation import Listening, invitations, new_key, ranked
from game.net.notes import Hello, Parting, Tap
from game.net.page.phone import GuestPhone
from tools.puppet.phone import LOOPBACK, open_socket


@pytest.fixture
def table(open_table):
    """Afterwards its guests must still be able to play."""
    table = open_table(more=["--public-url", "https://table.test"])
    phones = table.seat("Ann", "Bo")
    yield table
    made = len(table.match.made)
    table.play_until(lambda: len(table.match.made) > made + 2, phones, ticks=2000)


def fetch(table, path, **headers):
    with closing(HTTPConnection(LOOPBACK, table.port, timeout=30)) as line:
        line.request("GET", path.replace("KEY", table.gathering.server.key), headers=headers)
        response = line.getresponse()
        return response.status, response.headers, response.read()


def test_every_answer_has_the_strict_headers(table):
    for path, expected in [("/KEY", 200), ("/files/art/icon.svg", 200), ("/files/none", 404), ("/KEY/", 302)]:
        status, headers, _body = fetch(table, path)
        policy = headers["Content-Security-Policy"]
        assert status == expected
        assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
        assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "no-referrer")
        assert "aiohttp" not in headers["Server"]


def test_only_listed_files_are_served(table):
    outside = ["../locale/da.po", "%2e%2e/%2e%2e/main.py", "..%5c..%5cmain.py", "art/../../../main.py", "a%00", "art/"]
    assert fetch(table, "/files/art/icon.svg")[0] == 200
    for path in [*(f"/files/{name}" for name in outside), *(f"/KEY/pictures/{name}" for name in outside), "/"]:
        assert fetch(table, path)[0] == 404, path


def test_a_wrong_key_is_refused_slowly(table, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_KEY_SECONDS", 0.05)
    for path in ["/aaaaaaaaa", "/aaaaaaaaa/socket", "/%C3%A6%FF/pictures/balls/red.webp"]:
        began = time.monotonic()
        status, _headers, body = fetch(table, path)
        assert (status, b"no table at this address" in body) == (404, True)
        assert time.monotonic() - began >= 0.05


def test_only_known_hosts_and_their_own_origins_are_answered(table):
    for host in ["localhost", f"localhost:{table.port}", "[::1]:80", "table.test"]:
        assert fetch(table, "/KEY", Host=host)[0] == 200
    for host in ["other.test", "localhost.other.test", "a@localhost", "localhost:x", "", "localhost;script-src *"]:
        assert fetch(table, "/KEY", Host=host)[0] == 403, host
    for origin in ["http://other.test", "null", f"http://{LOOPBACK}:1", "http://table.test"]:
        with pytest.raises(WebSocketBadStatusException, match="403"):
            open_socket(table.url, origin=origin)
    open_socket(table.url, origin="https://table.test").shutdown()


def test_damaged_notes_are_answered_and_dropped(table):
    ann = table.phones[0]
    for note in [b"", b"{", b"[" * 4000, b'{"type":"Tap"}', b'{"type":"Join","name":"\\ud800"}', b'{"type":"Show"}']:
        ann.send(note)
        ann.until(lambda: b"Garbled" in ann.replies[-1])
        ann.replies[-1] = b""
    with socket.create_connection((LOOPBACK, table.port), 30) as line:
        line.sendall(b"\x16\x03\x01 no HTTP\r\n\r\n")
        assert b" 400 " in line.recv(100)


def test_a_huge_note_ends_its_line_but_not_the_seat(table):
    ann = table.phones[0]
    ann.send(b" " * (limits.NOTE_BYTES + 1))
    ann.until(lambda: not ann.connected)
    ann.come_back()
    assert ann.seat == 0


@pytest.mark.parametrize("kind", ["send", "ping"])
def test_a_flood_is_sent_away(table, kind):
    with closing(open_socket(table.url)) as line:
        for _ in range(limits.NOTES_AT_ONCE * 2):
            getattr(line, kind)('{"type":"Pong","number":0}')
        assert any("too_fast" in reply for reply in iter(line.recv, ""))


def test_another_version_is_told_so(table):
    with closing(open_socket(table.url)) as line:
        line.send('{"type":"Hello","protocol":999,"novelty":1}')
        table.gathering.server.news.wait(30)
        table.exchange()
        assert any("other_version" in reply for reply in iter(line.recv, ""))


def test_nobody_can_tap_for_another_seat(table):
    table.play_until(lambda: "confirm" in table.phones[0].choices, table.phones[1:])
    ann, bo, watcher, made = *table.phones, table.phone(), len(table.match.made)
    assert "confirm" in ann.choices
    for other in (bo, watcher):
        for note in (Hello(1, ann.secret), Tap(other.page.question, "confirm"), Tap(ann.page.question, "confirm")):
            other.send(note)
            other.settle()
    assert len(table.match.made) == made


def test_too_many_watchers_and_sockets_are_refused_but_a_guest_comes_back(table, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 1)
    assert [table.phone().parting for _ in range(2)] == [None, Parting.FULL]
    table.phones[0].come_back()
    assert table.phones[0].seat == 0
    monkeypatch.setattr(limits, "SOCKETS", 3)
    with pytest.raises(WebSocketBadStatusException, match="503"):
        table.phone()


def test_idle_connections_lock_nobody_out(table, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 8)
    with ExitStack() as lines:
        idle = [lines.enter_context(socket.create_connection((LOOPBACK, table.port), 30)) for _ in range(12)]
        assert [fetch(table, "/KEY")[0] for _ in range(2)] == [200, 200]
        assert idle[0].recv(1) == b""


def test_an_error_in_serving_one_visitor_ends_only_that_visit(table, monkeypatch, caplog):
    ann = table.phones[0]
    with monkeypatch.context() as patch:
        patch.setattr(GuestPhone, "hear", lambda *_note: 1 / 0)
        ann.tap("hint")
        ann.until(lambda: not ann.connected)
    assert (ann.parting, "ZeroDivisionError" in caplog.text) == (None, True)
    caplog.clear()
    ann.come_back()
    assert ann.seat == 0


def test_the_home_network_is_proposed_first():
    adapters = [("lo", LOOPBACK), ("docker0", "172.17.0.1"), ("eth1", "169.254.3.4"), ("vboxnet0", "192.168.56.1")]
    adapters += [("eth0", "10.0.0.7"), ("wlan0", "192.168.1.20")]
    assert ranked(adapters) == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"]
    assert ranked(adapters[:1]) == [LOOPBACK]
    assert invitations(Listening("::1"), 80, "key") == ["http://[::1]:80/key"]
    assert len({new_key() for _ in range(50)}) == 50
