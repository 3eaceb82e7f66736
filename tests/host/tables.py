"""A host with no window, and a link from elsewhere for each person."""

from game.host.connections import Connection
from game.host.director import Terms
from game.host.host import Host
from game.host.pace import Pace
from game.match.match import Match
from game.match.record import Record
from game.wire.client import Client
from game.wire.link import EncodedLink, encode
from tests.positions import LAWN

GAMES = ("croquet", "clover")
BEAT = 3


def dealt(game, seed):
    garden = LAWN if game == "croquet" else None
    record = Record(format=1, game=game, seed=seed, players=("Ann", "Bo", "Cy"), bots=(None,) * 3, garden=garden)
    return Match(record, lingers=True)


class Tap(EncodedLink):
    """Keeps the bytes of every message."""

    def __init__(self, link):
        super().__init__(link)
        self.heard = []

    def poll(self):
        messages = super().poll()
        self.heard += map(encode, messages)
        return messages


class Party:
    def __init__(self, match):
        self.host = Host(match, Terms({}, Pace(beat=BEAT, speed=float("inf"), race=False)))
        self.links, self.clients = [], []
        for seat in range(3):
            self.join(seat)

    def join(self, *seats):
        self.links.append(Tap(self.host.connect(Connection(seats, local=False, screen=False))))
        self.clients.append(Client(self.links[-1]))
        return self.clients[-1]

    def tick(self, times=1):
        for _ in range(times):
            self.host.tick()
        self.poll()

    def poll(self):
        for client in self.clients:
            client.poll()

    def ask(self, seat):
        self.poll()
        return self.clients[seat].ask(seat)

    def play_at_random(self, random):
        """One tick, in which each person may decide or claim."""
        self.tick()
        for seat in range(3):
            ask = self.ask(seat)
            if ask.moves:
                self.clients[seat].decide(seat, [random.choice(ask.moves)])
            elif ask.claims and random.random() < 0.2:
                self.clients[seat].claim(seat, random.choice(ask.claims))
        self.poll()
