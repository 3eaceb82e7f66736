"""The set phrases that have lately been said at a table."""

import math
import time

from game.net import limits
from game.net.notes import Said
from game.rules.protocol import Seat
from game.words.phrases import PHRASES

_SHOWN_SECONDS = 3.5


class Talk:
    def __init__(self) -> None:
        self._latest: dict[Seat, tuple[float, str]] = {}
        """For each seat when it last spoke, and what it said."""

    @property
    def current(self) -> dict[Seat, str]:
        since = time.monotonic() - _SHOWN_SECONDS
        return {seat: phrase for seat, (at, phrase) in self._latest.items() if at > since}

    def say(self, seat: Seat, phrase: str) -> None:
        """Drops what is no set phrase, or comes too soon after the seat's last."""
        now, (last, _phrase) = time.monotonic(), self._latest.get(seat, (-math.inf, ""))
        if phrase in PHRASES and now - last >= limits.PHRASE_SECONDS:
            self._latest[seat] = now, phrase

    def news(self, heard: dict[Seat, float]) -> list[Said]:
        """`heard` is a listener's own note of what it has been told, and is brought up to date."""
        fresh = {seat: self._latest[seat] for seat in self.current if heard.get(seat) != self._latest[seat][0]}
        heard.update({seat: at for seat, (at, _phrase) in fresh.items()})
        return [Said(seat, phrase) for seat, (_at, phrase) in fresh.items()]

    def forget(self) -> None:
        """The seats have changed places."""
        self._latest.clear()
