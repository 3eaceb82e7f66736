"""Windows and chains: a red or blue card is played when it does more now than it is worth in the hand."""

from collections.abc import Sequence

from game.bots.croquet.effects import SLOPES, effect_of
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.reasons import Reason
from game.bots.croquet.worth import room_in
from game.bots.protocol import Choice
from game.rules.croquet.moves import Play
from game.rules.croquet.reflections import foresee
from game.rules.croquet.table import Link
from game.rules.protocol import PASS, Move

_LAST_TURNS = 3.0
"""With fewer turns than this left in the game, a card may not get a better moment."""
_LEAST_PATIENCE = 0.3
_PRANKS = frozenset({"beer", "dog", "elephant", "getting-hard", "copy-shot", "good-trick", *SLOPES})
_FUN = 0.6

_REASONS = {
    "copy-shot": Reason.BETTER_CARDS,
    "good-trick": Reason.BETTER_CARDS,
    "elephant": Reason.BETTER_CARDS,
    "beer": Reason.GAINS_A_TURN,
    "extra-turn": Reason.GAINS_A_TURN,
    "concentration": Reason.PROTECTS,
}


def react(outlook: Outlook, moves: Sequence[Move]) -> Choice:
    patience = _patience(outlook) * outlook.temperament.thrift
    profits = {
        move: _gain(outlook, move) - patience * outlook.worth[move.card] for move in moves if isinstance(move, Play)
    }
    best = max(profits, key=profits.__getitem__, default=None)
    if best is None or profits[best] <= 0:
        return Choice(PASS, Reason.SAVES_CARDS)
    return Choice(best, _reason_for(outlook, best))


def _patience(outlook: Outlook) -> float:
    turns_left = min(outlook.to_go(outlook.seat), outlook.best_rival)
    return room_in(outlook.hand) * min(max(turns_left / _LAST_TURNS, _LEAST_PATIENCE), 1.0)


def _gain(outlook: Outlook, play: Play) -> float:
    chain = outlook.table.chain
    if not chain:
        fun = _FUN * outlook.temperament.mischief * (play.card in _PRANKS)
        return effect_of(outlook, Link(outlook.seat, play.card, play.target)) + fun
    effect = effect_of(outlook, chain[0])
    return -effect if len(chain) % 2 else effect


def _reason_for(outlook: Outlook, play: Play) -> Reason:
    table = outlook.table
    if table.chain:
        return Reason.PROTECTS
    if play.card in _REASONS:
        return _REASONS[play.card]
    if play.card == "went-through":
        return Reason.SCORES if play.target == outlook.seat else Reason.SPOILS
    if play.card in SLOPES:
        return _reason_for_a_slope(outlook, play)
    return Reason.PROTECTS if table.stroke.ball == outlook.seat else Reason.SPOILS


def _reason_for_a_slope(outlook: Outlook, play: Play) -> Reason:
    if play.target != outlook.seat:
        return Reason.SPOILS
    leg = foresee(outlook.table, outlook.seat, SLOPES[play.card])
    return Reason.WINS if leg.ball.lifted else Reason.SCORES if leg.hoops or leg.made_peg else Reason.ADVANCES
