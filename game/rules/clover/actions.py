"""What each move of Clover does."""

from collections.abc import Callable

from game.rules.chance import dice, shuffled
from game.rules.clover.cards import CARDS, LUCKY, Action, pointed_at
from game.rules.clover.cross import read_cross
from game.rules.clover.events import CardMoved, DrewNothing, HandsMoved, Laid, LuckShown, PassedOn, Reversed
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show, Takes
from game.rules.clover.table import Asks, Table
from game.rules.clover.turns import begin_turn, carry_on, hands_changed, threaten, turn_faces, win
from game.rules.protocol import TABLE, Card, Drew, Pass, Reshuffled, Seat, TurnSkipped


def lay(table: Table, move: Lay) -> None:
    seat, card, pile = table.turn, move.card, move.pile
    was_open = table.cross.open
    table.remove(seat, card)
    showing = list(table.showing)
    table.covered.append(showing[pile])
    showing[pile] = card
    table.showing, table.top, table.green_arrows, table.turn_is_over = tuple(showing), pile, (), True
    table.cross = read_cross(table.showing, pile)
    table.keep_open()
    table.events.append(Laid(seat, card, pile))
    if was_open and not table.cross.open:
        turn_faces(table)
    if not table.hands[seat]:
        win(table, seat)
    elif action := CARDS[card].clover:
        _CLOVER_ACTIONS[action](table)
    elif card == LUCKY or not was_open:
        hands_changed(table)
    else:
        carry_on(table)


def _skip(table: Table) -> None:
    threaten(table, table.after(table.turn), Action.SKIP)


def _reverse(table: Table) -> None:
    table.step = -table.step
    table.events.append(Reversed(table.step > 0))
    carry_on(table)


def _move_hands(table: Table) -> None:
    cut = -table.step
    table.hands = table.hands[cut:] + table.hands[:cut]
    table.face_up = table.face_up[cut:] + table.face_up[:cut]
    table.events.append(HandsMoved(table.step, tuple(map(tuple, table.hands))))
    hands_changed(table)


def _point_arrows(table: Table) -> None:
    table.green_arrows = pointed_at(table.showing[table.top], table.top)
    carry_on(table)


_CLOVER_ACTIONS: dict[Action, Callable[[Table], None]] = {
    Action.SKIP: _skip,
    Action.REVERSE: _reverse,
    Action.HANDS: _move_hands,
    Action.ARROWS: _point_arrows,
}


def draw(table: Table, _: Draw) -> None:
    if not table.draw_pile and table.covered:
        table.shuffles += 1
        table.draw_pile, table.covered = shuffled(table.covered, dice(table.seed, "refill", table.shuffles)), []
        table.events.append(Reshuffled(len(table.draw_pile)))
    table.turn_is_over = True
    if table.draw_pile:
        card = table.draw_pile.pop()
        table.hands[table.turn].append(card)
        table.events.append(Drew(table.turn, (card,)))
        hands_changed(table)
    else:
        table.events.append(DrewNothing(table.turn))
        carry_on(table)


def pick(table: Table, move: Pick) -> None:
    if move.card:
        _hand_over(table, move.seat, table.turn, move.card, Action.PICK)
    else:
        table.rival, table.asks, table.actor = move.seat, Asks.TAKES, TABLE


def take(table: Table, move: Takes) -> None:
    table.picks += 1
    _hand_over(table, table.rival, table.turn, move.card, Action.PICK)


def give(table: Table, move: Give) -> None:
    table.chosen = (move.card,)
    threaten(table, move.seat, Action.GIVE)


def hand_on(table: Table, move: HandOn) -> None:
    table.chosen += (move.card,)
    seats, step = len(table.hands), table.step
    if len(table.chosen) < seats:
        table.actor = (table.turn + step * len(table.chosen)) % seats
        return
    moves = []
    source = table.turn
    for card in table.chosen:
        target = (source + step) % seats
        moves.append(CardMoved(source, target, card, Action.PASS, table.remove(source, card)))
        source = target
    for moved in moves:
        table.hands[moved.target].append(moved.card)
    table.chosen = ()
    table.events.append(PassedOn(tuple(moves)))
    hands_changed(table)


def show_luck(table: Table, _: Show) -> None:
    holder, threat, table.threat = table.actor, table.threat, None
    assert holder is not None and threat is not None
    table.events.append(LuckShown(holder, threat))
    if threat is Action.GIVE:
        table.chosen, table.refused_by, table.asks, table.actor = (), holder, Asks.GIVE, table.turn
        return
    if threat is Action.OPEN:
        table.shielded = holder
        turn_faces(table)
    carry_on(table)


def let_it_happen(table: Table, _: Pass) -> None:
    """No lucky clover is shown."""
    threat, table.threat = table.threat, None
    if threat is Action.OPEN:
        turn_faces(table)
        carry_on(table)
    elif threat is Action.GIVE:
        (card,), table.chosen, table.refused_by = table.chosen, (), None
        _hand_over(table, table.turn, table.rival, card, threat)
    else:
        table.events.append(TurnSkipped(table.rival))
        begin_turn(table, table.after(table.rival))


def _hand_over(table: Table, source: Seat, target: Seat, card: Card, action: Action) -> None:
    table.events.append(CardMoved(source, target, card, action, table.remove(source, card)))
    table.hands[target].append(card)
    if table.hands[source]:
        hands_changed(table)
    else:
        win(table, source)
