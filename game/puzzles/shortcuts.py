"""What spares a search work without changing its answer."""

from collections.abc import Hashable
from itertools import chain

from msgspec.structs import astuple

from game.puzzles.goals import PLAYER
from game.rules.croquet.cards import CANCELS, DIVERSION, GREEN, Window, shot_route
from game.rules.croquet.events import Stop
from game.rules.croquet.moves import Shoot
from game.rules.croquet.reflections import foresee
from game.rules.croquet.table import Asks, Table
from game.rules.protocol import Move

_MEND_NO_MISS = frozenset({*GREEN, *CANCELS, "concentration", "copy-shot"})
_CHANGE_A_DIVERSION = frozenset({"weakling", "feeble", "hole", "elephant"})
_NOTHING_HIT = (Stop.REST, Stop.HEDGE)


def is_last_chance(table: Table) -> bool:
    """Whether the turn ends, and no other follows, if the shot that is up makes nothing and hits nothing."""
    if table.asks is not Asks.SHOOT or table.turn.shots or table.croqueting or table.extra_turns[PLAYER]:
        return False
    return _MEND_NO_MISS.issuperset(table.hands[PLAYER])


def is_a_miss(table: Table, shot: Move) -> bool:
    if not isinstance(shot, Shoot) or shot.card == DIVERSION:
        return False
    leg = foresee(table, PLAYER, shot_route(shot.card, shot.direction))
    return leg.stop in _NOTHING_HIT and not leg.hoops


def essence(table: Table) -> Hashable:
    """The same for two tables of one puzzle that play on alike."""
    stroke = table.stroke
    way: Hashable = stroke.direction, stroke.route
    if table.window is Window.AFTER or table.asks is Asks.CROQUET:
        way = None
    elif stroke.card == DIVERSION and _CHANGE_A_DIVERSION.isdisjoint(chain(table.played, *table.hands)):
        leg = foresee(table, stroke.ball, stroke.route)
        way = leg.ball, leg.stop, leg.path[-1:], len(stroke.route)
    return (
        (way, stroke.ball, stroke.before, stroke.card, stroke.lies_at, stroke.tampered, stroke.struck),
        (stroke.reflections, frozenset(stroke.moved), frozenset(stroke.touched), stroke.lifted),
        (*table.balls, *(tuple(sorted(hand)) for hand in table.hands), len(table.draw_pile), *table.played),
        (*table.lost_turns, *table.extra_turns, *table.owes_draw, *astuple(table.turn)),
        (table.asks, table.window, table.chain, table.asked, table.getting_hard, table.to_discard, table.to_redraw),
    )
