"""A guest's end of the socket, on a thread of its own. A lost line is tried again until the visit ends."""

import asyncio
import ssl
import time
from collections import deque
from contextlib import suppress
from enum import Enum, auto
from threading import Thread
from typing import TYPE_CHECKING

from msgspec import DecodeError

from game.net import limits
from game.net.notes import (
    PROTOCOL,
    Farewell,
    Greeting,
    Hello,
    HostReply,
    Parting,
    Ping,
    Pong,
    VisitorNote,
    decode_reply,
)
from game.net.vetting import is_nonsense
from game.wire.link import encode

if TYPE_CHECKING:
    from aiohttp import ClientSession, ClientWebSocketResponse

_CONNECTING_SECONDS = 6
_SILENCE = 4.0
_FIRST_TRIES = 3
_PATIENCE = 120.0
"""Seconds for which a host that has once answered is tried again. That is time to start it anew."""
_LONGEST_PAUSE = 2.0


class Mishap(Enum):
    UNREACHABLE = auto()
    GONE = auto()
    NO_TABLE = auto()
    REFUSED = auto()
    CERTIFICATE = auto()
    DAMAGED = auto()
    OVERSIZED = auto()
    IGNORED = auto()
    """The host answers, but never lets the window in."""
    OWN_ERROR = auto()


class _EndedError(Exception):
    def __init__(self, why: Mishap | Parting) -> None:
        self.why = why


class Call:
    def __init__(self, url: str, secret: str, language: str) -> None:
        """`url` is an invitation."""
        self.url, self.secret, self._language = url, secret, language
        self.replies: deque[HostReply] = deque()
        """A greeting among them marks each new connection."""
        self.connected = False
        self.ending: Mishap | Parting | None = None
        self._loop = asyncio.new_event_loop()
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._answered_at: float | None = None
        self._hung_up = False
        Thread(target=self._run, name="call", daemon=True).start()

    def send(self, note: VisitorNote) -> None:
        """A note is never kept for a later connection: by then it would answer another question."""
        if self.connected:
            self._hand_over(encode(note))

    def hang_up(self) -> None:
        """What has been sent still goes out."""
        self._hung_up = True
        self._hand_over(None)

    def _hand_over(self, data: bytes | None) -> None:
        with suppress(RuntimeError):  # The call has ended.
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, data)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._keep_calling())
        except _EndedError as ended:
            self.ending = ended.why
        finally:
            self.connected = False
            self._loop.close()

    async def _keep_calling(self) -> None:
        import aiohttp

        failures, redirects = 0, aiohttp.TraceConfig()
        redirects.on_request_redirect.append(_refuse_redirect)
        # aiohttp's own context knows only the certificates that were trusted when it was imported.
        connector = aiohttp.TCPConnector(ssl=ssl.create_default_context() if self.url.startswith("https") else True)
        async with aiohttp.ClientSession(connector=connector, trace_configs=[redirects]) as session:
            while not self._hung_up:
                before = self._answered_at
                await self._call_once(session)
                failures = failures + 1 if self._answered_at == before else 0
                if self._answered_at is None and failures >= _FIRST_TRIES:
                    raise _EndedError(Mishap.UNREACHABLE)
                if self._answered_at is not None and time.monotonic() - self._answered_at > _PATIENCE:
                    raise _EndedError(Mishap.GONE)
                await asyncio.sleep(min(_LONGEST_PAUSE, 0.05 * 2 ** min(failures, 8)))

    async def _call_once(self, session: "ClientSession") -> None:
        import aiohttp

        try:
            connecting = session.ws_connect(f"{self.url}/socket", max_msg_size=limits.REPLY_BYTES)
            async with await asyncio.wait_for(connecting, _CONNECTING_SECONDS) as socket:
                await self._talk(socket)
        except aiohttp.ClientSSLError:
            raise _EndedError(Mishap.CERTIFICATE) from None
        except aiohttp.WSServerHandshakeError as error:
            # A proxy answers with 502 or 504 for a host that is starting anew.
            if error.status not in (502, 504):
                known: dict[int, Mishap | Parting] = {403: Mishap.REFUSED, 503: Parting.FULL}
                raise _EndedError(known.get(error.status, Mishap.NO_TABLE)) from None
        except (aiohttp.ClientError, OSError, TimeoutError, UnicodeError):
            pass
        finally:
            self.connected = False

    async def _talk(self, socket: "ClientWebSocketResponse") -> None:
        self._unsent = asyncio.Queue()
        await socket.send_bytes(encode(Hello(PROTOCOL, self.secret, self._language, window=True)))
        speaking = asyncio.create_task(self._speak(socket))
        try:
            while not speaking.done() and (data := await _receive(socket)) is not None:
                self._hear(data)
        finally:
            speaking.cancel()
            await asyncio.gather(speaking, return_exceptions=True)

    async def _speak(self, socket: "ClientWebSocketResponse") -> None:
        while not (self._hung_up and self._unsent.empty()) and (data := await self._unsent.get()) is not None:
            await socket.send_bytes(data)
        await socket.close()

    def _hear(self, data: str | bytes) -> None:
        try:
            reply = decode_reply(data)
        except (DecodeError, UnicodeError, RecursionError):
            raise _EndedError(Mishap.DAMAGED) from None
        if is_nonsense(reply):
            raise _EndedError(Mishap.DAMAGED)
        self._answered_at = time.monotonic()
        if isinstance(reply, Farewell):
            raise _EndedError(reply.why)
        if isinstance(reply, Ping):
            self._unsent.put_nowait(encode(Pong(reply.number)))
            return
        if isinstance(reply, Greeting):
            self.secret, self.connected = reply.secret, True
        if len(self.replies) >= limits.UNREAD_REPLIES:
            raise _EndedError(Mishap.OVERSIZED)
        self.replies.append(reply)


async def _receive(socket: "ClientWebSocketResponse") -> str | bytes | None:
    """None when the line has ended."""
    from aiohttp import WSCloseCode, WSMsgType

    message = await socket.receive(_SILENCE)
    if message.type is WSMsgType.ERROR and getattr(message.data, "code", None) == WSCloseCode.MESSAGE_TOO_BIG:
        raise _EndedError(Mishap.OVERSIZED)
    data: str | bytes | None = message.data if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None
    return data


async def _refuse_redirect(*_details: object) -> None:
    """The window connects to the address in the invitation, and to no other that a host may name."""
    raise _EndedError(Mishap.NO_TABLE)
