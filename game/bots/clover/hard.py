"""The `hard` bot of Clover: it remembers cards, and tries its best moves on imagined deals."""

from random import Random

from game.bots.clover.leanings import leanings
from game.bots.clover.moments import calls_for_search
from game.bots.clover.playouts import Playouts
from game.bots.clover.rating import best_move, rate
from game.bots.protocol import Choice, Sight
from game.bots.search import best_by_trial
from game.bots.temperament import PLAIN, Temperament
from game.rules.clover.cards import LUCKY, Action
from game.rules.clover.table import Asks, Table
from game.rules.clover.view import View
from game.rules.protocol import PASS, Move, Seat

TRIALS = 300
"""The budget of a search, in play-outs."""

_CANDIDATES = 6
_HOPELESS = 6.0
"""A move that the rules of thumb rate this far below their best gets no trial."""
CHANCE_FOR_A_LEANING = 0.03
"""How much of its chance of winning it gives up for each unit of liking."""


def choose(sight: Sight[View], chance: Random, temperament: Temperament = PLAIN) -> Choice:
    table, seat = sight.view.table, sight.view.seat
    if calls_for_search(sight):
        playouts = Playouts(sight, chance)
        liking = dict(zip(sight.moves, leanings(sight, temperament), strict=True))

        def play_out(dealt: Table, move: Move) -> float:
            return playouts.play_out(dealt, move) + CHANCE_FOR_A_LEANING * liking[move]

        return Choice(best_by_trial(_promising(table, liking), playouts.deal, play_out, TRIALS))
    if table.asks is Asks.LUCK and _secrecy_pays(table, seat):
        return Choice(PASS)
    return Choice(best_move(table, seat, sight.moves, leanings(sight, temperament)))


def _promising(table: Table, liking: dict[Move, float]) -> list[Move]:
    moves = list(liking)
    scores = {move: score + liking[move] for move, score in zip(moves, rate(table, table.turn, moves), strict=True)}
    ranked = sorted(moves, key=lambda move: -scores[move])[:_CANDIDATES]
    return [move for move in ranked if scores[move] > scores[ranked[0]] - _HOPELESS]


def _secrecy_pays(table: Table, seat: Seat) -> bool:
    """A skip is no loss when the turn would bring a picked card, and only the lucky clover itself could be played."""
    duties = [duty for _, duty in table.cross.duties]
    if table.threat is not Action.SKIP or Action.PICK not in duties or Action.GIVE in duties:
        return False
    return table.cross.playable.intersection(table.hands[seat]) == {LUCKY}
