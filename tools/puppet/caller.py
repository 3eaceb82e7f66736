"""A guest's window with no screen: the game's own call and link, and nothing to show."""

import time
from collections.abc import Callable

from game.net.calling import Call
from game.net.notes import Join
from game.net.visit import RemoteLink, Visit
from game.wire.client import Client

_PATIENCE = 30


class Caller:
    def __init__(self, url: str, step: Callable[[], object]) -> None:
        """`step` moves on a table in this process. It must listen, and tell."""
        self.visit, self._step = Visit(Call(url, "", "en")), step
        self.client: Client | None = None
        self._link: RemoteLink | None = None

    def join(self, name: str) -> "Caller":
        self.until(lambda: self.visit.company)
        self.visit.call.send(Join(name))
        self.until(lambda: self.visit.company and name in self.visit.company.mine)
        return self

    def read(self) -> None:
        """Whatever has come counts as shown at once."""
        self.visit.listen()
        if self.visit.link is not self._link:
            self._link = self.visit.link
            self.client = Client(self._link) if self._link else None
        if self.client:
            self.client.poll()
            self.client.catch_up()

    def until(self, condition: Callable[[], object], seconds: float = _PATIENCE) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline and not self.visit.ending, f"still waiting: {self.visit.ending}"
            time.sleep(0.001)
            self._step()
            self.read()
