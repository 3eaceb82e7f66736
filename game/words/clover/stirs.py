"""What makes a player of Clover gloat, wince or sulk."""

from game.cast import Mood
from game.rules.clover.cards import Action
from game.rules.clover.events import CardMoved, HandsMoved, LuckShown
from game.rules.protocol import Event, Seat
from game.words.stirs import MoodChange


def stirs(event: Event, _turn: Seat) -> list[MoodChange]:
    match event:
        case CardMoved(action=Action.GIVE):
            return [MoodChange(event.target, Mood.WINCING), MoodChange(event.source, Mood.GLOATING)]
        case CardMoved(action=Action.PICK):
            return [MoodChange(event.source, Mood.GLOATING), MoodChange(event.target, Mood.SULKING)]
        case LuckShown():
            return [MoodChange(event.seat, Mood.GLOATING)]
        case HandsMoved():
            sizes = list(map(len, event.hands))
            gains = [size - sizes[(seat + event.step) % len(sizes)] for seat, size in enumerate(sizes)]
            return [
                MoodChange(seat, Mood.WINCING if gain > 0 else Mood.GLOATING) for seat, gain in enumerate(gains) if gain
            ]
    return []
