"""Where a line waits until it has said hello."""

import time
from collections import deque
from collections.abc import Iterator

from game.net import limits
from game.net.line import Line
from game.net.notes import PROTOCOL, Farewell, Hello, Parting


class Porch:
    def __init__(self) -> None:
        self._since: dict[Line, float] = {}

    def hellos(self, arrivals: deque[Line]) -> Iterator[tuple[Line, Hello]]:
        """A line that has only stalled is hung up on, with no farewell, so that its page tries again."""
        while arrivals:
            self._since[arrivals.popleft()] = time.monotonic()
        for line, since in list(self._since.items()):
            if line.ended or time.monotonic() - since > limits.HELLO_SECONDS:
                del self._since[line]
                line.hang_up()
            elif line.heard:
                del self._since[line]
                hello = line.heard.popleft()
                if isinstance(hello, Hello) and hello.protocol == PROTOCOL:
                    yield line, hello
                else:
                    line.send(Farewell(Parting.OTHER_VERSION))
