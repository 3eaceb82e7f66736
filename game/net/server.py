"""The web server's thread, as the table sees it. It never touches a match."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from socket import socket
from threading import Event, Thread

from game.net.invitation import Listening
from game.net.line import Line
from game.net.pictures import Pictures

_CLOSING_SECONDS = 3


class Server:
    def __init__(self, listener: socket, listening: Listening, key: str) -> None:
        """The socket listens already, so nobody is turned away while the thread gets ready."""
        self.listener, self.listening, self.key = listener, listening, key
        self.port: int = listener.getsockname()[1]
        self.pictures = Pictures()
        self.arrivals: deque[Line] = deque()
        self.news = Event()
        """Set when a line has something for the table."""
        self.knocks = 0
        """How many requests have reached this computer, with any key."""
        self._stopped = Future[None]()
        self._thread = Thread(target=self._serve, name="server", daemon=True)
        self._thread.start()

    def stop(self, wait: bool = True) -> None:
        if not self._stopped.done():
            self._stopped.set_result(None)
        if wait:
            self._thread.join(_CLOSING_SECONDS)

    def when_stopped(self, then: Callable[[], object]) -> None:
        self._stopped.add_done_callback(lambda _future: then())

    def _serve(self) -> None:
        from game.net.site import serve  # aiohttp takes four times as long to import as pygame.

        try:
            serve(self)
        finally:
            self.listener.close()
            self.pictures.close()
