"""The `normal` bot of Clover: it follows rules of thumb. It also gives the hints."""

from random import Random

from game.bots.clover.laying import HANDS_CARDS, Prospect, holds_colour
from game.bots.clover.leanings import leanings
from game.bots.clover.rating import best_move
from game.bots.clover.reasons import Reason
from game.bots.clover.trading import opens_a_play
from game.bots.protocol import Choice, Sight
from game.bots.temperament import PLAIN, Temperament
from game.rules.clover.cards import CARDS, Action
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show
from game.rules.clover.view import View
from game.rules.protocol import Move

_CLOSE_TO_WINNING = 2


def choose(sight: Sight[View], _: Random, temperament: Temperament = PLAIN) -> Choice:
    move = best_move(sight.view.table, sight.view.seat, sight.moves, leanings(sight, temperament))
    return Choice(move, _reason_for(sight.view, move))


def _reason_for(view: View, move: Move) -> Reason:
    match move:
        case Lay() | Give() if len(view.hand) == 1:
            return Reason.WINS
        case Lay():
            return _reason_to_lay(view, move)
        case Draw():
            return Reason.CANNOT_PLAY if view.table.cross.playable.isdisjoint(view.hand) else Reason.BIDES_TIME
        case Pick():
            return Reason.USEFUL_PICK if opens_a_play(view.table, move) else Reason.SAFEST_PICK
        case Give():
            return Reason.BURDENS_LEADER
        case HandOn():
            return Reason.LEAST_USEFUL
    return Reason.LUCK_PROTECTS if isinstance(move, Show) else Reason.KEEPS_SECRET


def _reason_to_lay(view: View, lay: Lay) -> Reason:
    table, prospect = view.table, Prospect(view.table, lay.card)
    if lay.card in HANDS_CARDS:
        return Reason.BETTER_HAND if prospect.size < len(view.hand) - 1 else Reason.SHEDS
    laid, covered = CARDS[lay.card], table.showing[lay.pile]
    hinders = laid.clover in (Action.SKIP, Action.REVERSE) or laid.field is Action.PICK
    is_close = len(table.hands[table.after(view.seat)]) <= _CLOSE_TO_WINNING
    if is_close and (hinders or CARDS[covered].field is Action.GIVE):
        return Reason.HINDERS
    return Reason.FREES_A_COLOUR if holds_colour(prospect.kept, covered) else Reason.SHEDS
