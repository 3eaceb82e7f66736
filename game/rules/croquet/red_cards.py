"""What each red card needs, and what it does."""

from functools import partial

from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import Route, straight
from game.rules.croquet.compass import Direction
from game.rules.croquet.events import HoopRuled, RouteLaid, Stop
from game.rules.croquet.garden import Hoop
from game.rules.croquet.objections import Objection
from game.rules.croquet.reaction import UNTARGETED, Reaction, Targets
from game.rules.croquet.reflections import foresee, reflect, roll, touch
from game.rules.croquet.table import Link, Table
from game.rules.protocol import Card, Seat


def _a_shot_card(table: Table, _: Seat) -> Targets:
    if table.stroke.card is None:
        return Objection.NO_SHOT_CARD
    return Objection.ALREADY_TAMPERED if table.stroke.tampered else UNTARGETED


def _change_route(table: Table, route: Route) -> None:
    table.stroke.route, table.stroke.tampered = route, True
    table.events.append(RouteLaid(table.stroke.ball, route))


def _shorten(fields: int, table: Table, _: Link) -> None:
    assert table.stroke.direction is not None
    _change_route(table, straight(table.stroke.direction, fields))


def _steps_for_a_hole(table: Table, seat: Seat) -> Targets:
    if isinstance(objection := _a_shot_card(table, seat), Objection):
        return objection
    leg = foresee(table, table.stroke.ball, table.stroke.route)
    # The step that meets the tree is never taken, so it is not in the path.
    before_the_last = len(leg.path) - (leg.stop is not Stop.TREE)
    return [step for step in range(before_the_last) if not leg.route[step].airborne] or Objection.NO_HOLE


def _hole(table: Table, link: Link) -> None:
    _change_route(table, table.stroke.route[: link.aimed_at + 1])


def _a_croquet(table: Table, _: Seat) -> Targets:
    if not table.croqueting:
        return Objection.NO_CROQUET
    return Objection.ALREADY_TAMPERED if table.stroke.tampered else UNTARGETED


def _balls_that_moved(table: Table, _: Seat) -> Targets:
    moved = set(table.stroke.moved)
    if table.stroke.ball in moved:
        moved.add(table.turn.seat)
    return [seat for seat in sorted(moved) if table.ball(seat).on_course] or Objection.NO_BALL_MOVED


def _slope(direction: Direction, table: Table, link: Link) -> None:
    roll(table, link.aimed_at, straight(direction, 2))


def _balls_that_made_a_hoop(table: Table, _: Seat) -> Targets:
    seats = table.stroke.lifted or range(len(table.balls))
    return [seat for seat in seats if table.hoops_gained(seat)] or Objection.NO_HOOP_MADE


def _went_around(table: Table, link: Link) -> None:
    seat = link.aimed_at
    was_lifted = table.ball(seat).lifted
    latest = table.hoops_gained(seat)[-1]
    hoop = table.itineraries[seat].targets[latest]
    assert isinstance(hoop, Hoop)
    touch(table, seat, hoop.at)
    _rule_progress(table, seat, latest)
    if was_lifted:
        table.stroke.lifted = tuple(other for other in table.stroke.lifted if other != seat)
        reflect(table, seat, Stop.PEG)


def _balls_that_touched_their_hoop(table: Table, _: Seat) -> Targets:
    seats = set()
    for seat, gap in table.stroke.touched:
        target = table.itineraries[seat].targets[table.ball(seat).progress]
        if isinstance(target, Hoop) and target.at == gap:
            seats.add(seat)
    return sorted(seats) or Objection.NO_HOOP_TOUCHED


def _went_through(table: Table, link: Link) -> None:
    _rule_progress(table, link.aimed_at, table.ball(link.aimed_at).progress + 1)


def _rule_progress(table: Table, seat: Seat, progress: int) -> None:
    old = table.ball(seat)
    table.balls[seat] = ball = Ball(old.at, progress, old.hedge)
    table.events.append(HoopRuled(seat, ball, counts=progress > old.progress))


def _anothers_turn(table: Table, seat: Seat) -> Targets:
    if seat == table.turn.seat:
        return Objection.OWN_TURN
    return Objection.ONCE_A_TURN if table.turn.cut_short else UNTARGETED


def _not_your_turn(table: Table, _: Link) -> None:
    table.turn.cut_short = True


RED_REACTIONS: dict[Card, Reaction] = {
    "weakling": Reaction(partial(_shorten, 1), _a_shot_card),
    "feeble": Reaction(partial(_shorten, 2), _a_shot_card),
    "no-go": Reaction(partial(_shorten, 0), _a_shot_card),
    "hole": Reaction(_hole, _steps_for_a_hole),
    "ouch": Reaction(partial(_shorten, 0), _a_croquet),
    "slope-se": Reaction(partial(_slope, Direction.SE), _balls_that_moved),
    "slope-sw": Reaction(partial(_slope, Direction.SW), _balls_that_moved),
    "went-around": Reaction(_went_around, _balls_that_made_a_hoop),
    "went-through": Reaction(_went_through, _balls_that_touched_their_hoop),
    "not-your-turn": Reaction(_not_your_turn, _anothers_turn),
}
