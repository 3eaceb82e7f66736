"""Two real windows under Xvfb, each a process of its own, and a phone, at one table."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from random import Random
from urllib.parse import urlsplit

import pytest
from websocket import WebSocketException

from game.match.record import load_record
from game.match.replay import replay
from game.resources import ASSETS
from game.storage.save import FINISHED, UNFINISHED
from game.storage.scribe import Scribe
from game.storage.settings import Chair, LastTable, SettingsStore
from tools.puppet.phone import LOOPBACK, Phone
from tools.puppet.relay import Relay

pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")

CHAIRS = Chair("Hilda", "blue"), Chair("Player 2", "red"), Chair("Player 3", "yellow")
HOST, PHONE, GUEST = range(3)


class Sitter:
    def __init__(self, home, screen, length):
        self.home, self._length, self._process = home, length, None
        self._env = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND"))}
        self._env |= {"DISPLAY": screen, "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
        self._env |= {"CROQUET_CLOVER_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        home.mkdir()
        tables = {"clover": LastTable(CHAIRS, "first-steps")}
        SettingsStore(scribe := Scribe(home)).change(welcomed=True, language="en", speed="instant", tables=tables)
        scribe.flush()

    def start(self, *arguments):
        command = [sys.executable, "-m", "tests.net.sitter", self._length, *map(str, arguments)]
        with (self.home / "told").open("w") as told:
            self._process = subprocess.Popen(command, cwd=ASSETS.parent, env=self._env, stdout=told)

    @property
    def is_well(self):
        return self._process is None or self._process.poll() is None

    def told(self, **what):
        """The first piece of news that has all of this. A value of None stands for any."""
        lines = (self.home / "told").read_text().split("\n")[:-1]
        fits = lambda news: all(key in news and value in (None, news[key]) for key, value in what.items())  # noqa: E731
        return next(filter(fits, map(json.loads, lines)), None)

    def won(self, game):
        """The match in this window's folder, once it is kept with a winner."""
        records = map(load_record, [*self.home.glob(f"{UNFINISHED}/*.json"), *self.home.glob(f"{FINISHED}/*.json")])
        matches = [replay(record) for record in records if record.game == game]
        return next((match for match in matches if match.state.finished), None)

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()


class Evening:
    def __init__(self, stack, folder, screen, length, far):
        self.host, self.guest = (Sitter(folder / name, screen, length) for name in ("host", "guest"))
        self._random, self._patience = Random(1), 120 if length == "late" else 1200
        self.phone = self.relay = None
        self.cuts, self._cut_at = 0, None
        stack.callback(self.host.kill)
        stack.callback(self.guest.kill)
        self.host.start("play", "--bind", LOOPBACK, "--port", 0)
        self.url = self.until(lambda: self.host.told(url=None))["url"]
        if far:
            port = urlsplit(self.url).port
            self.relay = stack.enter_context(closing(Relay(port, delay=0.15, jitter=0.05, seed=1)))
            self.url = self.url.replace(f":{port}/", f":{self.relay.port}/")
        self.phone = Phone(self.url).join("Ann")
        stack.callback(self.phone.cut)
        self.guest.start("join", self.url)

    def until(self, condition, playing=True):
        deadline = time.monotonic() + self._patience
        while not (result := condition()):
            assert time.monotonic() < deadline, self.phone and self.phone.connected and self.phone.page.prompt
            assert self.host.is_well and self.guest.is_well
            self._cut_now_and_then()
            time.sleep(0.05)
            if self.phone:
                self._tend_the_phone(playing)
        return result

    def finish(self, game):
        """All three show the same winner as the host's record."""
        host, guest, phone = self.host, self.guest, self.phone
        self.until(
            lambda: (
                host.told(ended=game) and guest.told(ended=game) and phone.connected and phone.page.stage == "results"
            )
        )
        winner = host.told(ended=game)["winner"]
        assert (guest.told(ended=game)["winner"], phone.page.prompt) == (winner, f"{winner} wins!")
        match = self.until(lambda: host.won(game))
        assert match.header.players[match.state.finished[0]] == winner
        assert {made.seat for made in match.made} >= {HOST, PHONE, GUEST}
        (host.home / "go-on").touch()

    def _cut_now_and_then(self):
        if self.relay and (self._cut_at is None or time.monotonic() > self._cut_at):
            if self._cut_at:
                self.relay.cut()
                self.cuts += 1
            self._cut_at = time.monotonic() + self._random.uniform(2, 10)

    def _tend_the_phone(self, playing):
        self.phone.read()
        if not self.phone.connected:
            with suppress(OSError, WebSocketException):
                self.phone.come_back()
        elif playing:
            self.phone.tap_at_random(self._random)


@pytest.fixture
def evening(tmp_path, x_display):
    with ExitStack() as stack:
        yield lambda length, far=False: Evening(stack, tmp_path, x_display, length, far)


@pytest.mark.parametrize("length", ["late", "whole"])
@pytest.mark.parametrize("far", [False, True], ids=["near", "far"])
def test_they_finish_both_games(evening, long, length, far):
    if not long and (length, far) != ("late", True):
        pytest.skip("played with --long")
    table = evening(length, far)
    table.finish("clover")
    table.finish("croquet")
    assert table.until(lambda: table.guest.won("clover")).made == table.host.won("clover").made
    assert table.cuts or not far
    print(f"The line was cut {table.cuts} times.")


def test_each_window_is_killed_and_comes_back_to_its_seat(evening, long):
    if not long:
        pytest.skip("played with --long")
    table = evening("late")
    host, guest = table.host, table.guest
    table.until(lambda: guest.told(at="clover") and table.phone.page.wanted, playing=False)
    guest.kill()
    guest.start("join", table.url)
    assert table.until(lambda: guest.told(at="clover"), playing=False)["seats"] == [GUEST]
    host.kill()
    (save,) = host.home.glob(f"{UNFINISHED}/*.json")
    host.start("play", save, "--bind", LOOPBACK)
    table.finish("clover")
    table.finish("croquet")
    assert host.told(at="clover")["seats"] == [HOST]
