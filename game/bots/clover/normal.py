"""The `normal` bot of Clover: rules of thumb. It also gives the hints."""

from random import Random

from game.bots.clover.reasons import Reason
from game.bots.protocol import Choice, Sight
from game.rules.clover.cards import CARDS, LUCKY, Action
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show
from game.rules.clover.view import View
from game.rules.protocol import Card, Move


def choose(sight: Sight, _: Random) -> Choice:
    rated = [(*_rate(sight.view, move), move) for move in sight.moves]
    _score, reason, move = max(rated, key=lambda rating: rating[0])
    return Choice(move, reason)


def _rate(view: View, move: Move) -> tuple[float, Reason]:
    hands = view.table.hands
    match move:
        case Lay() | Give() if len(view.hand) == 1:
            return 100, Reason.WINS
        case Lay(card) if CARDS[card].clover is Action.HANDS:
            gain = len(view.hand) - 1 - len(hands[(view.seat - view.table.step) % len(hands)])
            return gain, Reason.BETTER_HAND if gain > 0 else Reason.SHEDS
        case Lay(card, pile):
            frees = any(CARDS[held].colour is CARDS[view.table.showing[pile]].colour for held in view.hand)
            return 0.3 * frees - 0.5 * (card == LUCKY), Reason.FREES_A_COLOUR if frees else Reason.SHEDS
        case Draw():
            return -1.5, Reason.CANNOT_PLAY if view.table.cross.playable.isdisjoint(view.hand) else Reason.BIDES_TIME
        case Pick(seat):
            return len(hands[seat]), Reason.SAFEST_PICK
        case Give(card, seat):
            return -len(hands[seat]) - _use(view, card), Reason.BURDENS_LEADER
        case HandOn(card):
            return -_use(view, card), Reason.LEAST_USEFUL
        case Show():
            return 1, Reason.LUCK_PROTECTS
    return 0, Reason.KEEPS_SECRET


def _use(view: View, card: Card) -> int:
    return (card in view.table.cross.playable) + (card == LUCKY)
