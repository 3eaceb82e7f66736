"""A guest's window at a table that a test steps along with it."""

import time

from game.net.addressing import read_invitation
from game.scenes.visiting.lobby import GuestLobby, join
from game.scenes.visiting.table import GuestTable
from tools.puppet.player import People


def lobby_of(rig):
    return next(scene for scene in rig.stage.scenes if isinstance(scene, GuestLobby))


def wait_for(rig, condition, seconds=20):
    """In real time, since the line has threads of its own."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still waiting on {type(rig.top).__name__}"
        rig.frame()
        time.sleep(0.0005)


def visit(rig, table, name="Ada"):
    rig.after_frame = lambda _drawn: table.tick()
    join(rig.app, read_invitation(table.url), name)
    lobby = lobby_of(rig)
    wait_for(rig, lambda: lobby.visit.company and (lobby.visit.company.mine or not lobby.visit.company.has_room))
    return lobby


def at_rest(rig):
    return isinstance(rig.top, GuestTable) and rig.display.at_rest and not rig.table.link.under_way


class Guests(People):
    """They act once the screen shows the very moment that the host is at."""

    def __init__(self, rig, gadget, table):
        super().__init__(rig, gadget)
        self._table = table
        rig.host_elsewhere = lambda: table.venue.host

    def act(self):
        rig, host = self._rig, self._table.venue.host
        asks = isinstance(rig.top, GuestTable) and rig.status.asks
        if not asks or asks[0].id == host.director.asking.id:
            super().act()


def sit_at(rig, table, name="Ada"):
    """Until the match has begun, and it is this window's turn."""
    lobby = visit(rig, table, name)
    wait_for(rig, lambda: is_asked(rig))
    return lobby


def is_asked(rig):
    return at_rest(rig) and rig.desk.mode.wants_an_answer


def last_word(rig):
    """The heading of the message that the visit ends with."""
    wait_for(rig, lambda: not any(isinstance(scene, GuestLobby) for scene in rig.stage.scenes))
    return rig.top.title()
