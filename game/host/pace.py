"""How much time a table gives its people."""

from dataclasses import dataclass
from typing import Literal

from game.rules.protocol import Seat
from game.storage.settings import SPEEDS, Settings

_BEAT_TICKS = {"short": 60, "normal": 90, "long": 180, "endless": None}
_MORE_TIME = 2.5


@dataclass(frozen=True)
class Pace:
    beat: int | None = _BEAT_TICKS["normal"]
    """Ticks, or None for no time limit."""
    stops: Literal["never", "matters", "always"] = "matters"
    speed: float = 1.0
    race: bool = True
    """Whether the race for the beer is run, rather than settled by lot."""
    unhurried: frozenset[Seat] = frozenset()
    """The seats that get more time than the others."""

    @classmethod
    def of(cls, settings: Settings) -> "Pace":
        return cls(_BEAT_TICKS[settings.beat], settings.stops, SPEEDS[settings.speed], settings.beer_race)

    def stretched(self, ticks: int, seat: Seat) -> int:
        return round(ticks * _MORE_TIME) if seat in self.unhurried else ticks
