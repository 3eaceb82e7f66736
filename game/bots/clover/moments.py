"""When `hard` and `expert` take their time in Clover."""

from game.bots.protocol import Sight
from game.rules.clover.table import Asks
from game.rules.clover.view import View


def calls_for_search(sight: Sight[View]) -> bool:
    table = sight.view.table
    return table.turn == sight.view.seat and table.asks is not Asks.LUCK and len(sight.moves) > 1
