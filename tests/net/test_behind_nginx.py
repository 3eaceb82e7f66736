"""The recipe in docs/network.md, as it stands there, with Debian's nginx on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import suppress
from urllib.parse import urljoin
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest

from game.host.guides import FreePlay
from game.net.calling import Mishap
from game.net.notes import PROTOCOL
from game.resources import ASSETS
from tests.net.visits import at_rest, wait_for
from tools.puppet.caller import Caller
from tools.puppet.devices import Keyboard
from tools.puppet.phone import LOOPBACK, Phone
from tools.puppet.phone_player import PhonePlayer

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
MANUAL = (ASSETS.parent / "docs/network.md").read_text("utf-8")
NAME = "table.test"
RECIPE = MANUAL.partition("## On a rented server")[2].replace("table.example.org", NAME)
SURROUNDINGS = """daemon off; master_process off; pid nginx.pid; events {}
http { client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
access_log off; include recipe.conf; }"""

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="the proxy's tests need nginx and openssl"
)


@pytest.fixture(autouse=True)
def every_name_is_loopback(monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _name, *rest, **options: look_up(LOOPBACK, *rest, **options))


@pytest.fixture
def certificate(tmp_path):
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
    command = f"openssl req -x509 {key} -out fullchain.pem -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "fullchain.pem"


@pytest.fixture
def tables(open_table, certificate, tmp_path):
    """One for each of the recipe's commands, by its game."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    recipe, tables = re.search(r"```nginx\n(.*?)```", RECIPE, re.DOTALL)[1], {}
    for game, own_port, url in re.findall(rf"host (\w+) --bind {LOOPBACK} --port (\d+) --public-url (\S+)", RECIPE):
        tables[game] = open_table(game, more=["--public-url", url.replace(NAME, f"{NAME}:{port}")])
        recipe = recipe.replace(f":{own_port}/", f":{tables[game].port}/")
    recipe = recipe.replace("listen 443", f"listen {LOOPBACK}:{port}")
    assert re.findall(r"listen (\S+)", recipe) == [f"{LOOPBACK}:{port}"]
    (tmp_path / "recipe.conf").write_text(recipe.replace(f"/etc/letsencrypt/live/{NAME}", str(tmp_path)))
    (tmp_path / "nginx.conf").write_text(SURROUNDINGS)
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        while nginx.poll() is None and not answers(port):
            time.sleep(0.01)
        assert nginx.poll() is None
        yield tables
        nginx.terminate()


def answers(port):
    with suppress(ConnectionError), socket.create_connection((LOOPBACK, port)):
        return True
    return False


def fetch(url):
    with build_opener(ProxyHandler({}), HTTPSHandler(context=ssl.create_default_context())).open(url) as answer:
        return answer.url, answer.read()


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_window_and_a_phone_play_through_it(tables, certificate, monkeypatch, nimble, long, game):
    """With --long, to the end."""
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    table = tables[game]
    (url,) = table.gathering.invitations
    found_at, page = fetch(f"{url}/")
    assert found_at == url
    assert b"import" in fetch(urljoin(url, re.search(r'<script [^>]*src="(.*?)"', page.decode())[1]))[1]
    window, phone = Caller(url, table.tick).join("Ann"), Phone(url, table.exchange).join("Bo")
    window.until(lambda: window.client)
    player, answered = PhonePlayer(phone, lambda: table.venue.host), set()

    def played():
        player.act()
        director, ask = table.venue.host.director, window.client.ask(0)
        if 0 in director.asking.deciders and ask.moves and ask.id == director.asking.id and ask.id not in answered:
            answered.add(ask.id)
            first, *rest = FreePlay().advise(table.match, 0, director.decision_of(0)).moves
            window.client.decide(0, [first, *rest]) if first in ask.moves else window.client.claim(0, first)
        return table.won or (not long and table.match.state.turns > 6)

    window.until(played, 300 if long else 30)
    assert {0, 1} <= {made.seat for made in table.match.made}
    assert (phone.seat, window.client.seating.mine) == (1, (0,))
    phone.cut()
    window.visit.end()


def test_the_invitation_is_typed_at_the_title(tables, certificate, monkeypatch, open_window):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    table, rig = tables["clover"], open_window(draws=False)
    keys, (url,) = Keyboard(rig), table.gathering.invitations
    rig.after_frame = lambda _drawn: table.tick()
    phone = Phone(url, table.exchange).join("Bo")
    keys.press("join")
    keys.type(url)
    keys.confirm()
    wait_for(rig, lambda: at_rest(rig))
    assert rig.display.seating.mine == (1,) and rig.display.hand.slots
    phone.cut()


def test_a_certificate_that_is_not_trusted_is_named(tables):
    table = tables["clover"]
    window = Caller(table.gathering.invitations[0], table.tick)
    window.until(lambda: window.visit.ending)
    assert (window.visit.ending, table.gathering.server.knocks) == (Mishap.CERTIFICATE, 0)


def test_the_manual_has_the_protocols_version():
    assert f"version is **{PROTOCOL}**" in MANUAL
