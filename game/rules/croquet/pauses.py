"""Which rounds of asking matter enough to a player for the game to stop and wait."""

from game.rules.croquet.cards import Window
from game.rules.croquet.moves import Play
from game.rules.croquet.reflections import foresee
from game.rules.croquet.table import Table
from game.rules.croquet.windows import plays
from game.rules.protocol import Pause, Seat

_SPOIL_A_STROKE = {"weakling", "feeble", "no-go", "hole", "ouch", "not-your-turn"}
_SPOIL_A_HOOP = {"went-around", "not-your-turn"}
HARM_THE_ACTIVE = _SPOIL_A_STROKE | {"dog", "getting-hard"}
_AIMED_AT_A_BALL = {"slope-se", "slope-sw", "went-around"}
_MEND_A_SHOT = {"went-through", "slope-se", "slope-sw", "copy-shot", "extra-turn"}


def pause_for(table: Table, seat: Seat) -> Pause:
    options = plays(table, seat)
    if not options:
        return Pause.NONE
    matters = _threatens(table, seat) if table.chain else any(_is_the_moment(table, seat, play) for play in options)
    return Pause.STOP if matters else Pause.BEAT


def _threatens(table: Table, seat: Seat) -> bool:
    """Whether the chain, left alone, would go against this seat."""
    first = table.chain[0]
    if len(table.chain) % 2 == 0:
        return first.seat == seat
    if first.card in _AIMED_AT_A_BALL:
        return first.target == seat
    return first.card == "went-through" or (first.card in HARM_THE_ACTIVE and table.turn.seat == seat)


def _is_the_moment(table: Table, seat: Seat, play: Play) -> bool:
    own_turn = table.turn.seat == seat
    if table.window is Window.AFTER:
        if play.card == "went-through":
            return play.target == seat
        if own_turn:
            return play.card in _MEND_A_SHOT
        scorer = table.turn.seat if play.target is None else play.target
        return play.card in _SPOIL_A_HOOP and scorer != seat and bool(table.hoops_gained(scorer))
    if own_turn or play.card not in _SPOIL_A_STROKE:
        return False
    return table.stroke.ball == seat or (table.window is Window.DECLARED and _about_to_score(table))


def _about_to_score(table: Table) -> bool:
    leg = foresee(table, table.stroke.ball, table.stroke.route)
    return bool(leg.hoops) or leg.made_peg
