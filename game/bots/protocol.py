"""What a bot is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from game.rules.chance import one_of
from game.rules.protocol import Event, Move, V_co

LEVELS = ("random", "easy", "normal", "hard", "expert")
SEARCHING_LEVEL = "hard"
"""The lowest of the levels that search."""
SEARCHING_LEVELS = (SEARCHING_LEVEL, "expert")
RECALL = 300
"""No bot reads more of the history than this many of the latest events."""


class Sight(NamedTuple, Generic[V_co]):
    """All that a bot knows."""

    view: V_co
    moves: Sequence[Move]
    history: Sequence[Event]
    """The events of the match as this seat saw them."""


class Choice(NamedTuple):
    move: Move
    reason: Enum | None = None
    """Why, for a hint to put into words."""


Bot: TypeAlias = Callable[[Sight[Any], Random], Choice]
"""A bot of any game. Each game's own take that game's view."""
Bots: TypeAlias = Mapping[str, Bot]


def play_at_random(sight: Sight, chance: Random) -> Choice:
    return Choice(one_of(sight.moves, chance))
