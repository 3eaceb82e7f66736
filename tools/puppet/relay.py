"""A bad network between two ports on loopback: it delays, jitters, stalls and cuts."""

import asyncio
import socket
import time
from contextlib import suppress
from random import Random
from threading import Thread

from tools.puppet.phone import LOOPBACK


class Relay:
    def __init__(self, target_port: int, delay: float = 0, jitter: float = 0, seed: int = 0) -> None:
        """Bytes take `delay` seconds each way, and up to `jitter` more. They stay in order, as over TCP."""
        self.delay, self.jitter = delay, jitter
        self._target_port, self._random = target_port, Random(seed)
        self._stalled_until = 0.0
        self._ends: set[asyncio.StreamWriter] = set()
        listener = socket.create_server((LOOPBACK, 0))
        self.port: int = listener.getsockname()[1]
        self._loop, self._closed = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener], name="relay", daemon=True)
        self._thread.start()

    def stall(self, seconds: float) -> None:
        """Nothing gets through for so long, and then all of it does."""
        self._stalled_until = time.monotonic() + seconds

    def cut(self) -> None:
        """Every connection, with what is on its way. New ones can be made as soon as this returns."""
        asyncio.run_coroutine_threadsafe(self._cut(), self._loop).result()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = await asyncio.start_server(self._join, sock=listener)
        await self._closed.wait()
        server.close()
        await self._cut()

    async def _cut(self) -> None:
        for end in self._ends:
            end.transport.abort()

    async def _join(self, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        ends = {to_guest}
        with suppress(OSError, asyncio.CancelledError):
            from_host, to_host = await asyncio.open_connection(LOOPBACK, self._target_port)
            ends.add(to_host)
            for end in ends:
                end.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._ends |= ends
            await asyncio.gather(self._carry(from_guest, to_host), self._carry(from_host, to_guest))
        self._ends -= ends
        for end in ends:
            end.close()

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        underway = asyncio.Queue[tuple[float, bytes]]()
        await asyncio.gather(self._take(source, underway), self._deliver(underway, sink))

    async def _take(self, source: asyncio.StreamReader, underway: asyncio.Queue[tuple[float, bytes]]) -> None:
        with suppress(OSError):
            while data := await source.read(1 << 16):
                underway.put_nowait((time.monotonic() + self.delay + self._random.uniform(0, self.jitter), data))
        underway.put_nowait((time.monotonic() + self.delay, b""))

    async def _deliver(self, underway: asyncio.Queue[tuple[float, bytes]], sink: asyncio.StreamWriter) -> None:
        while not sink.is_closing():
            due, data = await underway.get()
            while (early := max(due, self._stalled_until) - time.monotonic()) > 0:
                await asyncio.sleep(early)
            if data and not sink.is_closing():
                sink.write(data)
            else:
                sink.close()
