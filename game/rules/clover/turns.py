"""The course of a turn: field actions in their order, then the play, then the next seat."""

from game.rules.clover.cards import LUCKY, Action
from game.rules.clover.events import FacesTurned, FieldRuns, Threatened
from game.rules.clover.table import Asks, Table
from game.rules.protocol import NOBODY, Finished, Seat, TurnBegan

_ASKS_FOR = {Action.PICK: Asks.PICK, Action.GIVE: Asks.GIVE, Action.PASS: Asks.HAND_ON}
_PLAY = Asks.PLAY


def begin_turn(table: Table, seat: Seat) -> None:
    table.turn, table.duties, table.turn_is_over = seat, table.cross.duties, False
    table.turns += 1
    table.events.append(TurnBegan(seat))
    carry_on(table)


def carry_on(table: Table) -> None:
    if table.turn_is_over:
        begin_turn(table, (table.turn + table.step) % len(table.hands) if table.turns else table.turn)
        return
    table.actor = table.turn
    if table.duties:
        pile, action = table.duties[0]
        table.duties = table.duties[1:]
        table.asks = _ASKS_FOR[action]
        table.events.append(FieldRuns(table.turn, pile, action))
    else:
        table.asks = _PLAY


def win(table: Table, seat: Seat) -> None:
    table.winner, table.asks, table.actor = seat, Asks.OVER, None
    _drop_lost_shield(table)
    table.events.append(Finished(seat, 1))


def threaten(table: Table, seat: Seat, action: Action) -> None:
    """Gives the target of a skip or a gift the chance to show the lucky clover."""
    table.rival = seat
    table.events.append(Threatened(seat, action))
    _ask_for_luck(table, action, seat if LUCKY in table.hands[seat] else NOBODY)


def hands_changed(table: Table) -> None:
    """Carries on, but where hands are open a new holder of the lucky clover is asked before any new card is seen."""
    if not table.cross.open:
        carry_on(table)
        return
    _drop_lost_shield(table)
    holder = None
    for seat, hand in enumerate(table.hands):
        if LUCKY in hand:
            holder = seat
    is_new, table.luck_asked = holder != table.luck_asked, holder
    _ask_for_luck(table, Action.OPEN, holder if is_new and holder is not None else NOBODY)


def turn_faces(table: Table) -> None:
    """Lays each hand face up or face down, as it should now lie."""
    if table.cross.open:
        table.face_up = list(map(tuple, table.hands))
        if table.shielded is not None:
            table.face_up[table.shielded] = ()
    else:
        table.face_up = [()] * len(table.hands)
        table.shielded = table.luck_asked = None
    table.events.append(FacesTurned(tuple(table.face_up)))


def _ask_for_luck(table: Table, action: Action, holder: Seat) -> None:
    table.asks, table.threat, table.actor = Asks.LUCK, action, holder


def _drop_lost_shield(table: Table) -> None:
    if table.shielded is not None and LUCKY not in table.hands[table.shielded]:
        table.shielded = None
