"""A host with no window, and a link from elsewhere for each person."""

from msgspec.structs import replace

from game.host.connections import Connection
from game.host.director import Terms
from game.host.host import Host
from game.host.pace import Pace
from game.match.match import Match
from game.match.record import Record
from game.rules.protocol import PASS
from game.wire.client import Client
from game.wire.link import encode
from tests.positions import LAWN
from tools.puppet.encoded import EncodedLink

GAMES = ("croquet", "clover")
BEAT = 3


def dealt(game, seed):
    garden = LAWN if game == "croquet" else None
    record = Record(format=1, game=game, seed=seed, players=("Ann", "Bo", "Cy"), bots=(None,) * 3, garden=garden)
    return Match(record, lingers=True)


def at(game, hands, **parts):
    """Hands are words. Seat 2's ball lies before its hoop, and the others out of the way."""
    position = {"hands": [hand.split() for hand in hands], **parts}
    if game == "croquet":
        position |= {"balls": [{"at": [2, 20]}, {"at": [8, 20]}, {"at": [15, 3]}], "draw": ["firm"] * 4}
    return Match(replace(dealt(game, 0).header, position=position), lingers=True)


class Obedient:
    """A bot that makes the moves that it is given, and passes in every round."""

    def __init__(self, *moves):
        self.moves = list(moves)

    def think(self, match):
        pass

    def move(self, match, state, steady):
        return PASS if state.asking else self.moves.pop(0) if self.moves else None


class Tap(EncodedLink):
    """Keeps the bytes of every message."""

    def __init__(self, link):
        super().__init__(link)
        self.heard = []

    def poll(self):
        messages = super().poll()
        self.heard += map(encode, messages)
        return messages


class Sitting:
    def __init__(self, match, drivers=None, **pace):
        pace = Pace(**{"beat": BEAT, "speed": float("inf"), "race": False, **pace})
        self.host = Host(match, Terms(drivers or {}, pace))
        self.links, self.clients = [], []
        for seat in self.host.director.people:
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
