"""What makes a player of Croquet gloat, wince or sulk."""

from game.cast import Mood
from game.rules.croquet.events import BeerFetched, Cancelled, CroquetTaken, HoopRuled, Rolled, Stop, TookEffect
from game.rules.protocol import Event, Seat
from game.words.stirs import Stir

_SPOILERS = frozenset({"weakling", "feeble", "no-go", "hole", "ouch", "not-your-turn", "dog", "getting-hard"})


def stirs(event: Event, turn: Seat) -> list[Stir]:
    match event:
        case Rolled() if event.hoops or event.made_peg:
            return [Stir(event.seat, Mood.GLOATING)]
        case Rolled(stop=Stop.HEDGE | Stop.POST | Stop.TREE):
            return [Stir(event.seat, Mood.WINCING)]
        case CroquetTaken():
            return [Stir(event.other, Mood.WINCING), Stir(event.seat, Mood.GLOATING)]
        case TookEffect() if event.card in _SPOILERS and event.seat != turn:
            return [Stir(turn, Mood.WINCING), Stir(event.seat, Mood.GLOATING)]
        case HoopRuled():
            return [Stir(event.seat, Mood.GLOATING if event.counts else Mood.SULKING)]
        case Cancelled() | BeerFetched():
            return [Stir(event.seat, Mood.SULKING)]
    return []
