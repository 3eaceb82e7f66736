"""A visit to a table elsewhere, which runs in this process and listens on loopback."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from game.host.pace import Pace
from game.match.thinking import InlineThinker
from game.net.invitation import Listening
from game.net.windowless import TablePlan, Windowless
from game.scenes.dialogs.sheet import Dialog
from game.scenes.visiting.interruptions import Reconnecting
from game.scenes.visiting.lobby import GuestLobby
from game.scenes.visiting.table import GuestTable
from game.storage.party import Member, Party
from game.storage.scribe import Scribe
from tools.puppet.caller import Caller
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.phone import LOOPBACK
from tools.puppet.relay import Relay
from tools.puppet.rig import Rig

_PARTY = Party((Member(1, "Ada", "red"), Member(2, "Bo", "blue"), Member(3, "Hazel", "yellow", "normal")))
_PATIENCE = 30


def visit_a_table(rig: Rig) -> Iterator[str]:
    plan, listening = TablePlan("clover", _PARTY, None, seed=1), Listening(LOOPBACK, 0)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Windowless(plan, listening, Scribe(Path(home)), InlineThinker(), Pace(speed=4))) as venue,
        closing(Relay(venue.gathering.server.port)) as relay,
    ):
        yield from _Trip(rig, venue, relay)


class _Trip:
    def __init__(self, rig: Rig, venue: Windowless, relay: Relay) -> None:
        self._rig, self._mouse, self._venue, self._relay = rig, Mouse(rig), venue, relay

    def __iter__(self) -> Iterator[str]:
        rig, mouse, server = self._rig, self._mouse, self._venue.gathering.server
        yield self._after("join", "invitation")
        Keyboard(rig).type(f"{LOOPBACK}:{self._relay.port}/{server.key}")
        yield self._after("join", "joining")
        lobby = rig.top
        assert isinstance(lobby, GuestLobby)
        yield self._once(lambda: lobby.visit.company and lobby.visit.company.mine, "guests-lobby")
        friend = Caller(f"http://{LOOPBACK}:{server.port}/{server.key}", self._step).join("Bo")
        yield self._once(lambda: isinstance(rig.top, GuestTable) and rig.desk.mode.wants_an_answer, "guests-table")
        friend.visit.end()
        self._once(lambda: lobby.visit.company and lobby.visit.company.away)
        yield self._after("pause", "guests-menu")
        yield self._after("players", "guests-players")
        mouse.back()
        mouse.press("pause")
        yield self._after("leave", "guest-leaving")
        mouse.back()
        mouse.back()
        self._relay.cut()
        rig.until(lambda: isinstance(rig.top, Reconnecting))
        rig.wait(0.5)
        yield "connection-lost"
        self._once(lambda: lobby.visit.connected)
        self._venue.gathering.close()
        yield self._once(lambda: isinstance(rig.top, Dialog), "table-closed")
        mouse.press("ok")
        yield self._after("join", "recent-tables")

    def _step(self) -> None:
        if not self._venue.gathering.closed:
            self._venue.gathering.listen()
            self._venue.tick(lambda _match: None)
            self._venue.gathering.tell()

    def _after(self, key: str, name: str) -> str:
        self._mouse.press(key)
        self._rig.wait(0.5)
        return name

    def _once(self, condition: Callable[[], object], name: str = "") -> str:
        """The table moves only here, so that whatever waits for it stays on the screen."""
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting on {type(self._rig.top).__name__}"
            self._step()
            self._rig.frame()
            time.sleep(0.001)
        self._rig.finish_preparing()
        self._rig.wait(1)
        return name
