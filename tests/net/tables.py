"""A table with no window, on loopback, which a test steps by hand."""

import argparse
import time

from game.cli import host
from game.cli.listening import listening_of
from game.cli.planning import plan_of
from game.host.pace import Pace
from game.match.thinking import InlineThinker
from game.net.windowless import Windowless
from game.storage.scribe import Scribe
from game.wire.messages import TICKS_A_SECOND
from tools.puppet.caller import Caller
from tools.puppet.phone import LOOPBACK, Phone
from tools.puppet.phone_player import PhonePlayer


class Table:
    def __init__(self, home, game="croquet", seats="person,person,normal", seed=1, more=(), beat=6):
        parser = argparse.ArgumentParser()
        host.add_arguments(parser)
        chosen = ["--seats", seats, "--seed", str(seed)] if game in ("croquet", "clover") else []
        args = parser.parse_args([str(game), *chosen, "--bind", LOOPBACK, "--port", "0", *more])
        scribe = Scribe(home)
        pace = Pace(beat=beat, speed=1000)
        self.venue = Windowless(plan_of(args, scribe), listening_of(args), scribe, InlineThinker(), pace)
        self.gathering = self.venue.gathering
        self.port = self.gathering.server.port
        self.url = f"http://{LOOPBACK}:{self.port}/{self.gathering.server.key}"
        self.won, self.phones, self.windows = [], [], []
        self.ticks = 0

    @property
    def match(self):
        return self.venue.host.match

    def exchange(self):
        """With no time passing."""
        self.gathering.listen()
        self.gathering.tell()

    def tick(self):
        self.gathering.listen()
        self.venue.tick(self.won.append)
        self.gathering.tell()

    def tick_in_time(self):
        """On a busy machine the table's time runs slow, and never the line's."""
        time.sleep(1 / TICKS_A_SECOND)
        self.ticks += 1
        self.tick()

    def window(self, port=None):
        self.windows.append(Caller(self.url.replace(f":{self.port}/", f":{port or self.port}/"), self.tick))
        return self.windows[-1]

    def phone(self, **options):
        self.phones.append(Phone(self.url, self.exchange, **options))
        return self.phones[-1]

    def seat(self, *names):
        phones = [self.phone().join(name) for name in names]
        self.tick()
        self.settle()
        return phones

    def settle(self):
        for phone in self.phones:
            phone.settle()

    def play_until(self, condition, phones, ticks=10_000):
        players = [PhonePlayer(phone, lambda: self.venue.host) for phone in phones]
        for _ in range(ticks):
            for player in players:
                if condition():
                    return self.settle()
                player.act()
            for phone in self.phones:
                phone.read()
            self.tick()
        raise TimeoutError([phone.page.prompt for phone in phones])

    def close(self):
        for phone in self.phones:
            phone.cut()
        for window in self.windows:
            window.visit.end()
        self.venue.close()
