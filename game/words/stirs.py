"""How a public event strikes a player. Each game says which of its events do."""

from typing import NamedTuple

from game.cast import Mood
from game.rules.protocol import Event, Finished, Seat, TurnSkipped


class MoodChange(NamedTuple):
    seat: Seat
    mood: Mood


def in_any_game(event: Event, seats: int) -> list[MoodChange]:
    match event:
        case TurnSkipped():
            return [MoodChange(event.seat, Mood.SULKING)]
        case Finished(place=1):
            losers = (MoodChange(seat, Mood.SULKING) for seat in range(seats) if seat != event.seat)
            return [MoodChange(event.seat, Mood.GLOATING), *losers]
    return []
