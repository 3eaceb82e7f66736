"""One visitor's socket, as the table's thread sees it."""

from collections import deque
from collections.abc import Callable

from game.host.race import WAY_BACK
from game.net.notes import Farewell, HostReply, VisitorNote
from game.wire.link import encode


class Line:
    def __init__(self, wake: Callable[[], object]) -> None:
        """`wake` tells the server's thread that there is something to send."""
        self.heard: deque[VisitorNote] = deque()
        self.unsent: deque[bytes] = deque()
        self.lag = WAY_BACK
        """The longest that a round trip has taken lately, in seconds."""
        self.ended = False
        """Whether either side has hung up. What is unsent still goes out."""
        self._wake = wake

    def send(self, reply: HostReply) -> None:
        if not self.ended:
            self.unsent.append(encode(reply))
            if isinstance(reply, Farewell):
                self.ended = True
            self._wake()

    def hang_up(self) -> None:
        self.ended = True
        self._wake()
