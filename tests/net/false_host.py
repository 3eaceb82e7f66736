"""A host on loopback that says whatever a test tells it to."""

import asyncio
import socket
from threading import Thread

from aiohttp import web

from tools.puppet.phone import LOOPBACK


class FalseHost:
    def __init__(self, script=(), status=None, headers=None):
        """Each visitor gets the `script` after its hello, or else only a `status`."""
        self.script, self._status, self._headers = script, status, headers
        self.paths = []
        listener = socket.create_server((LOOPBACK, 0))
        self.url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/k7mq2xw9d"
        self._loop, self._closed = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener], daemon=True)
        self._thread.start()

    def close(self):
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()

    def _run(self, listener):
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener):
        runner = web.ServerRunner(web.Server(self._answer), shutdown_timeout=0.01)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._closed.wait()
        await runner.cleanup()

    async def _answer(self, request):
        self.paths.append(request.path)
        if self._status:
            return web.Response(status=self._status, headers=self._headers)
        line = web.WebSocketResponse(compress=False)
        await line.prepare(request)
        await line.receive()
        try:
            for data in self.script:
                await line.send_bytes(data)
        except ConnectionError:
            return line
        async for _note in line:
            pass
        return line
