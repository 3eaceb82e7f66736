"""A phone with no browser: it speaks the page's notes over a real WebSocket, on loopback."""

import select
import socket
import ssl
import time
from collections.abc import Callable
from random import Random
from typing import Any
from urllib.parse import urlsplit

import websocket
from msgspec import json
from websocket import ABNF

from game.net import limits
from game.net.notes import (
    PROTOCOL,
    Farewell,
    Greeting,
    Hello,
    HostReply,
    Join,
    Parting,
    Ping,
    Pong,
    ShowPage,
    Tap,
    VisitorNote,
)
from game.net.page.model import Option, Page

LOOPBACK = "127.0.0.1"
_PATIENCE = 30
_decode = json.Decoder[HostReply](HostReply).decode


def open_socket(url: str, port: int | None = None, **options: Any) -> websocket.WebSocket:
    """Whatever name the invitation has, it is looked for on loopback: at its own port, or at a relay's."""
    parts = urlsplit(url)
    line = socket.create_connection((LOOPBACK, port or parts.port or 80), _PATIENCE)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if parts.scheme == "https":
        line = ssl.create_default_context().wrap_socket(line, server_hostname=parts.hostname)
    options = {"origin": f"{parts.scheme}://{parts.netloc}", "skip_utf8_validation": True, **options}
    return websocket.create_connection(f"ws://{parts.netloc}{parts.path}/socket", _PATIENCE, socket=line, **options)


class Phone:
    def __init__(
        self,
        url: str,
        step: Callable[[], object] | None = None,
        language: str = "en",
        port: int | None = None,
        secret: str = "",
    ) -> None:
        """`step` moves on a table in this process, such as `Rig.frame`. It must listen, and tell."""
        self.url, self.port, self.language, self._step = url, port, language, step
        self.secret = secret
        self.replies: list[bytes] = []
        """All but pings, as they came."""
        self.parting: Parting | None = None
        self._page: Page | None = None
        self._socket: websocket.WebSocket | None = None
        self._allowance, self._sent_at = 0.0, 0.0
        self.come_back()

    @property
    def page(self) -> Page:
        """The latest that has been read."""
        assert self._page is not None, f"no page has come: {self.parting}"
        return self._page

    @property
    def connected(self) -> bool:
        return self._socket is not None

    @property
    def seat(self) -> int | None:
        return next((seat for seat, player in enumerate(self.page.players) if player.is_me), None)

    @property
    def choices(self) -> dict[str, Option]:
        page = self.page
        return {each.key: each for each in (*page.aims, *page.offers, *page.notices, *page.tools, *page.menu)}

    def come_back(self) -> None:
        """With its secret, as after a reload."""
        self.cut()
        self._socket, self._page, self.parting = open_socket(self.url, self.port), None, None
        self._allowance = limits.NOTES_AT_ONCE / 2
        self.send(Hello(PROTOCOL, self.secret, self.language))
        self.until(lambda: self._page or not self.connected)

    def cut(self) -> None:
        if self._socket:
            self._socket.shutdown()  # type: ignore[no-untyped-call]
        self._socket = None

    def join(self, name: str | None = None, portrait: str | None = None) -> "Phone":
        door = self.page.door
        assert door is not None, f"there is no seat to take: {self.page.prompt}"
        self.send(Join(door.name if name is None else name, portrait or door.portrait))
        self.until(lambda: self.seat is not None)
        return self

    def tap(self, key: str, milliseconds: int | None = None) -> None:
        """With a table in this process, the page that follows has come when it returns."""
        known = [*self.choices, *(card.key for card in self.page.hand), *(each.key for each in self.page.phrases)]
        assert key in known, f"there is no {key!r} at “{self.page.prompt}”, only {known}"
        self.send(Tap(self.page.question, key, milliseconds))
        self.settle()

    def random_key(self, random: Random) -> str | None:
        """One of those that move the game on, if the table waits for this phone."""
        page = self.page
        if page.stage != "table":
            return None
        offers = [each.key for each in page.offers if each.final]
        if page.race:
            return next((key for key in offers if page.race.called or key != page.race.key), None)
        primary = [each.key for each in page.offers if each.final and each.primary]
        aims = [each.key for each in page.aims]
        cards = [card.key for card in page.hand if card.lit] if page.wanted else []
        keys = (aims if random.random() < 0.1 else None) or primary or aims or cards or offers
        return random.choice(keys) if keys else None

    def tap_at_random(self, random: Random) -> bool:
        """Returns whether there was anything to do."""
        self.read()
        key = self.random_key(random) if self.connected else None
        if key:
            self.tap(key, random.randrange(200, 400))
        return bool(key)

    def send(self, note: VisitorNote | bytes) -> None:
        self._write(note if isinstance(note, bytes) else json.encode(note), ABNF.OPCODE_TEXT)

    def read(self, seconds: float = 0) -> None:
        """Takes in what has come, and waits so long for the first of it. A silent phone is soon taken to be gone."""
        while self._socket and select.select([self._socket], [], [], seconds)[0]:
            self._take_in()
            seconds = 0

    def catch_up(self) -> None:
        """Until the server has all that was sent to it, and all that it had to send has come."""
        self._write(b"", ABNF.OPCODE_PING)
        while self._socket and self._take_in() != ABNF.OPCODE_PONG:
            pass

    def settle(self) -> None:
        self.catch_up()
        if self._step:
            self._step()
            self.catch_up()

    def until(self, condition: Callable[[], object], seconds: float = _PATIENCE) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"still waiting at “{self._page and self._page.prompt}”"
            self.settle() if self._step else self.read(0.05)

    def _write(self, data: bytes, kind: int) -> None:
        """No faster than a table allows."""
        before, self._sent_at = self._sent_at, time.monotonic()
        earned = (self._sent_at - before) * limits.NOTES_A_SECOND * 0.9
        self._allowance = min(limits.NOTES_AT_ONCE / 2, self._allowance + earned) - 1
        if self._allowance < 0:
            time.sleep(-self._allowance / limits.NOTES_A_SECOND)
        try:
            if self._socket:
                self._socket.send(data, kind)
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            self.read()
            self.cut()

    def _take_in(self) -> int:
        """Returns the kind of the frame."""
        assert self._socket is not None
        try:
            frame = self._socket.recv_frame()  # type: ignore[no-untyped-call]
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            frame = ABNF(opcode=ABNF.OPCODE_CLOSE)
        if frame.opcode == ABNF.OPCODE_CLOSE:
            self.cut()
        elif frame.opcode == ABNF.OPCODE_TEXT:
            self._hear(bytes(frame.data))
        return int(frame.opcode)

    def _hear(self, data: bytes) -> None:
        match _decode(data):
            case Ping(number):
                self.send(Pong(number))
                return
            case Greeting(secret):
                self.secret = secret
            case ShowPage(page):
                self._page = page
            case Farewell(why):
                self.parting = why
                self.cut()
        self.replies.append(data)
