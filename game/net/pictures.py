"""The page's pictures, painted by the game's own art in a process, so that no frame waits for them."""

import hashlib
import json
import os
import sys
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from threading import Lock, Timer
from typing import Any

from game.i18n import spoken
from game.match.lifeline import end_with_parent
from game.rules.protocol import HIDDEN, Card

_IDLE_SECONDS = 30
"""The process takes more memory than the table does, so it ends when nothing has been asked of it for a while."""
_GARDENS_KEPT = 3

Order = tuple[Any, ...]
"""The name of a function in `painting`, and its arguments."""


class Pictures:
    """A picture can be had only once a page has been given its name."""

    def __init__(self) -> None:
        self._orders: dict[str, Order] = {}
        self._painted: dict[str, Future[bytes]] = {}
        self._gardens: list[tuple[Mapping[str, Any], str]] = []
        self._pool: ProcessPoolExecutor | None = None
        self._idle: Timer | None = None
        self._lock = Lock()

    def card(self, game: str, card: Card, quarters: int = 0) -> str:
        language, as_printed = spoken()
        folder = f"{game}/{language}{'-printed' * as_printed}"
        name = f"{folder}/{'back' if card == HIDDEN else card}{f'-{quarters}' if quarters else ''}.webp"
        return self._name(name, ("card", game, card, language, as_printed, quarters))

    def ball(self, colour: str) -> str:
        return self._name(f"balls/{colour}.webp", ("ball", colour))

    def portrait(self, portrait: str) -> str:
        return self._name(f"portraits/{portrait}.webp", ("portrait", portrait))

    def garden(self, garden: Mapping[str, Any]) -> str:
        """Takes a record's garden, which may tell where a map's art lies. The name tells nothing of that."""
        for known, name in self._gardens:
            if known is garden:
                return name
        digest = hashlib.sha256(json.dumps(garden, sort_keys=True).encode()).hexdigest()[:12]
        name = self._name(f"gardens/{digest}.webp", ("garden", dict(garden)))
        *older, _ = self._gardens = [*self._gardens, (garden, name)]
        if len(older) == _GARDENS_KEPT:
            self._forget(self._gardens.pop(0)[1])
        return name

    def get(self, name: str) -> Future[bytes] | None:
        """For the server's thread."""
        with self._lock:
            painted, order = self._painted.get(name), self._orders.get(name)
            if order and (painted is None or (painted.done() and (painted.cancelled() or painted.exception()))):
                painted = self._painted[name] = self._submit(order)
            return painted

    def close(self, at_once: bool = True) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
            if self._idle:
                self._idle.cancel()
        if pool:
            # Python's exit prints a traceback if it meets a pool that is still shutting down.
            pool.shutdown(wait=True, cancel_futures=at_once)

    def _name(self, name: str, order: Order) -> str:
        self._orders[name] = order
        return name

    def _forget(self, name: str) -> None:
        if all(name != kept for _garden, kept in self._gardens):
            with self._lock:
                self._orders.pop(name, None)
                self._painted.pop(name, None)

    def _submit(self, order: Order) -> Future[bytes]:
        if self._idle:
            self._idle.cancel()
        self._idle = Timer(_IDLE_SECONDS, self.close, [False])
        self._idle.daemon = True
        self._idle.start()
        self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), _begin)
        try:
            return self._pool.submit(_paint, *order)
        except BrokenExecutor:
            self._pool = None
            return self._submit(order)


def _begin() -> None:
    end_with_parent()
    if sys.platform != "win32":
        os.nice(5)


def _paint(what: str, *details: Any) -> bytes:
    from game.net import painting

    return painting.as_webp(getattr(painting, what)(*details))
