"""Moves a ball on the table, through every reflection, until all balls are at rest."""

from game.rules.croquet.balls import in_the_way
from game.rules.croquet.cards import CARDS, Route
from game.rules.croquet.compass import Field
from game.rules.croquet.events import Reflected, Rolled, Stop, Why
from game.rules.croquet.rolling import nearest_free, reflection_route, trace
from game.rules.croquet.table import Table
from game.rules.protocol import Seat

MAX_REFLECTIONS = 12
AT_REST = (Stop.REST, Stop.HEDGE, Stop.HOME)


def foresee(table: Table, seat: Seat, route: Route, waiting: tuple[Seat, ...] = ()) -> Rolled:
    others = in_the_way(table.balls, seat, *waiting)
    return trace(table.garden, table.itineraries[seat].targets, seat, table.ball(seat), route, others)


def roll(table: Table, seat: Seat, route: Route, waiting: tuple[Seat, ...] = ()) -> None:
    """`waiting` are the balls that have been hit and wait for their reflections, in nobody's way."""
    leg = foresee(table, seat, route, waiting)
    _book(table, leg)
    if leg.stop in AT_REST:
        return
    underfoot = table.croqueting and leg.struck == table.turn.seat
    if leg.struck is None or underfoot:
        reflect(table, seat, leg.stop, waiting)
    else:
        reflect(table, seat, leg.stop, (*waiting, leg.struck))
        reflect(table, leg.struck, leg.stop, waiting)


def reflect(table: Table, seat: Seat, stop: Stop, waiting: tuple[Seat, ...] = ()) -> None:
    at = table.ball(seat).at
    touch(table, seat, at)
    card = table.turn_up() if table.stroke.reflections < MAX_REFLECTIONS else None
    route: Route = ()
    if card:
        table.stroke.reflections += 1
        table.discards.append(card)
        icon = CARDS[card].icon
        route = reflection_route(table.garden, at, stop, *icon)
        table.events.append(Reflected(seat, card, route[0].direction if route else icon.direction))
    if route:
        roll(table, seat, route, waiting)
    else:
        table.stroke.moved += (seat,)
        table.put_ball(seat, nearest_free(table.garden, at, in_the_way(table.balls, seat, *waiting)), Why.STUCK)


def touch(table: Table, seat: Seat, field: Field) -> None:
    """Notes a near miss for `went-through`, if the field belongs to a hoop."""
    if gap := table.garden.gaps.get(field):
        table.stroke.touched += ((seat, gap),)


def _book(table: Table, leg: Rolled) -> None:
    stroke, seat = table.stroke, leg.seat
    table.balls[seat] = leg.ball
    table.events.append(leg)
    stroke.moved += (seat,)
    gaps = table.garden.gaps
    for step, field in enumerate(leg.path):
        if field in gaps and leg.route[step].airborne:
            touch(table, seat, field)
    if leg.made_peg:
        stroke.touched = tuple(miss for miss in stroke.touched if miss[0] != seat)
    if leg.ball.lifted:
        stroke.lifted += (seat,)
    if stroke.struck is None and table.window is None and seat == table.turn.seat:
        stroke.struck = leg.struck
