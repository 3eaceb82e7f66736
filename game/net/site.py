"""What the web server serves: the page, its pictures and its socket."""

import asyncio
import hmac
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from aiohttp import web

from game.net import guards, limits
from game.net.files import served_files
from game.net.notes import Farewell, Parting
from game.net.sockets import Tender

if TYPE_CHECKING:
    from game.net.server import Server

_NO_TABLE = (
    "There is no table at this address. Scan the code again, or check the last nine letters.\n\n"
    "Der er intet bord på denne adresse. Scan koden igen, eller tjek de sidste ni tegn.\n"
)
_WRONG_NAME = "This table is not known by that name. Use its invitation, or start it with --public-url.\n"
_FAREWELL_SECONDS = 0.5


def serve(server: "Server") -> None:
    """Until the server is stopped."""
    # A visitor's garbage is answered with a status. It is no reason for a traceback in the player's terminal.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    asyncio.run(_Site(server).run())


class _Site:
    def __init__(self, server: "Server") -> None:
        self._server, self._files = server, served_files()
        self._tenders: dict[Tender, object] = {}
        """Each with its transport."""

    async def run(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=limits.NOTE_BYTES)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/files/{name:.+}", self._file)
        app.router.add_get("/{key}", self._page)
        app.router.add_get("/{key}/", self._without_the_slash)
        app.router.add_get("/{key}/socket", self._socket)
        app.router.add_get("/{key}/pictures/{name:.+}", self._picture)
        runner = web.AppRunner(app, handle_signals=False, access_log=None, shutdown_timeout=_FAREWELL_SECONDS)
        await runner.setup()
        handlers = runner.server
        assert handlers is not None
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(lambda: self._make_room(handlers)(), sock=self._server.listener)
        stopped = loop.create_future()
        self._server.when_stopped(lambda: loop.call_soon_threadsafe(stopped.set_result, None))
        await stopped
        listener.close()
        for tender in self._tenders:
            tender.line.send(Farewell(Parting.CLOSED))
        await asyncio.sleep(0.02 if self._tenders else 0)
        await runner.cleanup()

    def _make_room(self, handlers: web.Server) -> web.Server:
        """At the limit the oldest connections that carry no socket go, so that idle ones cannot lock guests out."""
        transports = [each.transport for each in handlers.connections if each.transport]
        idle = [transport for transport in transports if transport not in self._tenders.values()]
        for transport in idle[: max(0, len(transports) + 1 - limits.CONNECTIONS)]:
            transport.abort()
        return handlers

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        server, host = self._server, request.headers.get("Host", "")
        server.knocks += 1
        if not guards.knows_host(host, server.listening):
            raise web.HTTPForbidden(text=_WRONG_NAME)
        if not guards.knows_origin(request.headers.get("Origin"), host, server.listening):
            raise web.HTTPForbidden(text="Only the table's own page may use it.\n")
        key = request.match_info.get("key")
        if key is not None and not hmac.compare_digest(key.lower().encode(errors="replace"), server.key.encode()):
            await asyncio.sleep(limits.WRONG_KEY_SECONDS)
            raise web.HTTPNotFound(text=_NO_TABLE)
        if isinstance(request.match_info.http_exception, web.HTTPNotFound):
            raise web.HTTPNotFound(text=_NO_TABLE)
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        host = request.headers.get("Host", "")
        response.headers.update(guards.headers_for(host if guards.knows_host(host, self._server.listening) else None))

    async def _page(self, _request: web.Request) -> web.Response:
        return self._served("index.html")

    async def _without_the_slash(self, _request: web.Request) -> web.Response:
        raise web.HTTPFound(f"../{self._server.key}")

    async def _file(self, request: web.Request) -> web.Response:
        return self._served(request.match_info["name"])

    def _served(self, name: str) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound
        path, kind = self._files[name]
        kept = "no-cache" if kind.startswith("text/") else "max-age=86400"
        return web.Response(body=path.read_bytes(), headers={"Content-Type": kind, "Cache-Control": kept})

    async def _picture(self, request: web.Request) -> web.Response:
        painting = self._server.pictures.get(request.match_info["name"])
        if painting is None:
            raise web.HTTPNotFound
        try:
            body = await asyncio.shield(asyncio.wrap_future(painting))
        except Exception as error:
            logging.getLogger(__name__).error("A picture for the phones could not be painted: %r", error)
            raise web.HTTPServiceUnavailable from None
        return web.Response(body=body, headers={"Content-Type": "image/webp", "Cache-Control": "max-age=86400"})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if len(self._tenders) >= limits.SOCKETS:
            raise web.HTTPServiceUnavailable(text="The table has as many connections as it takes.\n")
        # Compression has broken Safari. Pings are answered by the tender, which counts them.
        socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=limits.NOTE_BYTES, timeout=_FAREWELL_SECONDS
        )
        tender = Tender(socket, self._server.news.set)
        self._tenders[tender] = transport = request.transport
        try:
            await socket.prepare(request)
            self._server.arrivals.append(tender.line)
            await tender.tend()
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 2 * _FAREWELL_SECONDS)
            if transport and transport.get_write_buffer_size():
                transport.abort()  # Nobody reads it.
        finally:
            del self._tenders[tender]
        return socket
