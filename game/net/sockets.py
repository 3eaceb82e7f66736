"""Tends one WebSocket on the server's thread: its limits, its heartbeat, and the way to and from its `Line`."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import DecodeError

from game.net import limits
from game.net.line import Line
from game.net.notes import Farewell, Garbled, Parting, Ping, Pong, decode_note

_TRIPS_KEPT = 5


class Tender:
    def __init__(self, socket: web.WebSocketResponse, on_news: Callable[[], object]) -> None:
        self._socket, self._on_news = socket, on_news
        self._loop, self._to_send = asyncio.get_running_loop(), asyncio.Event()
        self.line = Line(self._wake)
        self._allowance, self._heard_at = float(limits.NOTES_AT_ONCE), time.monotonic()
        self._pings: deque[tuple[int, float]] = deque(maxlen=10)
        self._trips: deque[float] = deque([self.line.lag], maxlen=_TRIPS_KEPT)
        """A new line counts as slow until enough trips are known to tell its jitter."""

    async def tend(self) -> None:
        """Until the line has ended."""
        jobs = [asyncio.create_task(job()) for job in (self._listen, self._speak, self._beat)]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.line.ended = True
            self._on_news()
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._to_send.set)

    async def _listen(self) -> None:
        async for message in self._socket:
            if message.type is WSMsgType.ERROR:
                return
            if not self._within_limits():
                self.line.send(Farewell(Parting.TOO_FAST))
                await asyncio.Future()  # Nothing more is read, while the farewell goes out.
            elif message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type is not WSMsgType.PONG and not self.line.ended:
                self._hear(message.data)

    def _within_limits(self) -> bool:
        before, self._heard_at = self._heard_at, time.monotonic()
        earned = (self._heard_at - before) * limits.NOTES_A_SECOND
        self._allowance = min(limits.NOTES_AT_ONCE, self._allowance + earned) - 1
        return self._allowance >= 0

    def _hear(self, data: str | bytes) -> None:
        try:
            note = decode_note(data)
        except (DecodeError, UnicodeError, RecursionError) as error:
            self.line.send(Garbled(ascii(str(error))[1:-1][:200]))
            return
        if not isinstance(note, Pong):
            self.line.heard.append(note)
            self._on_news()
        elif (sent := dict(self._pings).get(note.number)) is not None:
            self._trips.append(min(limits.MOST_LAG, self._heard_at - sent))
            self.line.lag = max(self._trips)

    async def _speak(self) -> None:
        line = self.line
        while line.unsent or not line.ended:
            if line.unsent:
                await self._socket.send_frame(line.unsent.popleft(), WSMsgType.TEXT)
            else:
                await self._to_send.wait()
                self._to_send.clear()

    async def _beat(self) -> None:
        number = 0
        while time.monotonic() - self._heard_at < limits.SILENT_SECONDS:
            if sum(map(len, list(self.line.unsent))) > limits.UNSENT_BYTES:
                return
            number += 1
            self._pings.append((number, time.monotonic()))
            self.line.send(Ping(number))
            had_ended = self.line.ended
            await asyncio.sleep(limits.PING_SECONDS)
            if had_ended:
                return
