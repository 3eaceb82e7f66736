"""What makes a player of Croquet gloat, wince or sulk."""

from game.cast import Mood
from game.rules.croquet.events import BeerFetched, Cancelled, CroquetTaken, HoopRuled, Rolled, Stop, TookEffect
from game.rules.croquet.pauses import HARM_THE_ACTIVE
from game.rules.protocol import Event, Seat
from game.words.stirs import MoodChange


def stirs(event: Event, turn: Seat) -> list[MoodChange]:
    match event:
        case Rolled() if event.hoops or event.made_peg:
            return [MoodChange(event.seat, Mood.GLOATING)]
        case Rolled(stop=Stop.HEDGE | Stop.POST | Stop.TREE):
            return [MoodChange(event.seat, Mood.WINCING)]
        case CroquetTaken():
            return [MoodChange(event.other, Mood.WINCING), MoodChange(event.seat, Mood.GLOATING)]
        case TookEffect() if event.card in HARM_THE_ACTIVE and event.seat != turn:
            return [MoodChange(turn, Mood.WINCING), MoodChange(event.seat, Mood.GLOATING)]
        case HoopRuled():
            return [MoodChange(event.seat, Mood.GLOATING if event.counts else Mood.SULKING)]
        case Cancelled() | BeerFetched():
            return [MoodChange(event.seat, Mood.SULKING)]
    return []
