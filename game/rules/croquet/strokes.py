"""A stroke, from its declaration to its reckoning, and the croquet that may follow it."""

from collections.abc import Sequence

from game.rules.croquet import turns
from game.rules.croquet.balls import in_the_way
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, Step, Window, shot_route
from game.rules.croquet.compass import COMPASS, Direction, Field, neighbour
from game.rules.croquet.events import CroquetTaken, ExtraShots, RouteLaid, ShotDeclared, Stop, Why
from game.rules.croquet.moves import Shoot
from game.rules.croquet.reflections import foresee, roll
from game.rules.croquet.rolling import is_free
from game.rules.croquet.table import Asks, Stroke, Table
from game.rules.croquet.windows import open_window
from game.rules.protocol import Finished, Seat

NORTHWARDS = (Direction.N, Direction.NE, Direction.NW)

_DECLARED, _AFTER = Window.DECLARED, Window.AFTER


def free_directions(table: Table) -> Sequence[Direction]:
    return NORTHWARDS if table.getting_hard else COMPASS


def shot_directions(table: Table) -> Sequence[Direction]:
    declared = table.stroke.direction
    return free_directions(table) if declared is None else (declared,)


def declare(table: Table, shot: Shoot) -> None:
    seat, stroke = table.turn.seat, table.stroke
    frees_direction = stroke.direction is None
    if frees_direction:
        table.getting_hard = False
    stroke.card, stroke.direction = shot.card, shot.direction
    table.events.append(ShotDeclared(seat, shot.card, shot.direction, frees_direction))
    if shot.card:
        table.hands[seat].remove(shot.card)
        stroke.lies_at = len(table.played)
        table.played.append(shot.card)
    else:
        table.discard_hand(seat)
        table.owes_draw[seat] = True
        table.tell_owing(seat)
    if shot.card == DIVERSION:
        table.asks = Asks.STEP
    else:
        stroke.route = shot_route(shot.card, shot.direction)
        _open_declared(table)


def divert(table: Table, direction: Direction) -> None:
    stroke = table.stroke
    stroke.route += (Step(direction),)
    if len(stroke.route) == DIVERSION_STEPS or foresee(table, stroke.ball, stroke.route).stop is not Stop.REST:
        _open_declared(table)


def _open_declared(table: Table) -> None:
    table.events.append(RouteLaid(table.stroke.ball, table.stroke.route))
    open_window(table, _DECLARED)


def close_window(table: Table) -> None:
    """Everybody has passed."""
    window, table.window = table.window, None
    if window is _AFTER:
        _reckon(table)
    elif table.turn.cut_short:
        turns.end_turn(table)
    elif window is _DECLARED:
        if table.stroke.route:
            roll(table, table.stroke.ball, table.stroke.route)
        open_window(table, _AFTER)
    elif table.stroke.tampered:
        turns.next_shot(table)
    elif table.ball(table.turn.seat).hedge:
        turns.fetch(table)
    else:
        table.asks = Asks.SHOOT


def leads_to_a_shot(table: Table) -> bool:
    """Whether a stroke is declared next if everybody passes now."""
    called_off = table.turn.cut_short or table.stroke.tampered
    if table.chain or called_off or table.window not in (Window.READY, Window.PLACED):
        return False
    return not table.ball(table.turn.seat).hedge


def _reckon(table: Table) -> None:
    for seat in table.stroke.lifted:
        _finish(table, seat)
    if len(table.hands) - len(table.finished) <= 1:
        table.asks = Asks.OVER
    elif table.turn.seat in table.finished or table.turn.cut_short:
        turns.end_turn(table)
    elif table.croqueting:
        turns.next_shot(table)
    else:
        _award_shots(table)
        if _may_croquet(table):
            table.asks = Asks.CROQUET
        else:
            turns.next_shot(table)


def _finish(table: Table, seat: Seat) -> None:
    table.finished.append(seat)
    table.balls[seat] = None
    table.discard_hand(seat)
    table.events.append(Finished(seat, len(table.finished)))


def _award_shots(table: Table) -> None:
    seat = table.turn.seat
    if gained := len(table.hoops_gained(seat)):
        table.turn.shots += gained
        table.events.append(ExtraShots(seat, gained))
        if table.stroke.card is None:
            table.fill_hand(seat)


def _may_croquet(table: Table) -> bool:
    if table.stroke.struck is None:
        return False
    other = table.balls[table.stroke.struck]
    return other is not None and other.on_course and table.ball(table.turn.seat).on_course


def croquet_fields(table: Table) -> dict[Direction, Field]:
    """For each direction that can be declared, where the croqueter's ball would be put."""
    assert table.stroke.struck is not None
    at, others = table.ball(table.stroke.struck).at, in_the_way(table.balls, table.turn.seat)
    behind = {direction: neighbour(at, direction.opposite) for direction in free_directions(table)}
    return {direction: field for direction, field in behind.items() if is_free(table.garden, field, others)}


def take_croquet(table: Table, direction: Direction) -> None:
    seat, other = table.turn.seat, table.stroke.struck
    assert other is not None
    table.getting_hard = False
    table.events.append(CroquetTaken(seat, other, direction))
    table.put_ball(seat, neighbour(table.ball(other).at, direction.opposite), Why.CROQUET)
    table.stroke = Stroke(other, tuple(table.balls), direction)
    open_window(table, Window.PLACED)
