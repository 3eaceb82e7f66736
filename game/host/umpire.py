"""What a host must know of a game beyond its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, TypeVar

from game.rules.protocol import Card, Event, Move, Seat, State
from game.wire.shown import Shown
from game.wire.situation import Situation

G = TypeVar("G", bound=State)


@dataclass(frozen=True)
class Umpire(Generic[G]):
    opening: Callable[[G], Shown]
    """The picture before the deal."""
    situation: Callable[[G], Situation]
    at_stake: Callable[[G], bool]
    """Whether something is at stake in this round of asking, by public facts alone."""
    bears_on: Callable[[G, Seat], bool]
    """Whether the round matters to a seat, and it holds a card that bears on it."""
    lingers: Callable[[G], float]
    """The seconds for which a round with no beat stays open to a "Wait!", once it has been shown."""
    all_at_once: Callable[[G], bool]
    """Whether all make this decision at the same time, though the rules take them in turn."""
    foregone: Callable[[G], Move | None]
    """The move to make for a person unasked, because all can see that there is no other."""
    hand: Callable[[G, Seat], Sequence[Card]]
    why_not: Callable[[G, Seat, Card], Enum]
    can_queue: Callable[[Card], bool]
    queued: Callable[[G, Seat, Move], tuple[Card, bool] | None]
    """A claim's card, and whether it can be played unasked. None if a queue should wait for a better moment."""
    losing: Callable[[G], Mapping[Seat, Move]]
    """If chance is to be settled by a race: the table's move for each runner, should they lose."""
    seconds: Callable[[Event], float]
    """How long an event usually takes to show."""
