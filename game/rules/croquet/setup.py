"""Lays the table: from a deal, or from a position in a record."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.croquet.balls import BOTH_ENDS, Ball, in_the_way, plan_itinerary
from game.rules.croquet.cards import DECK, HAND_SIZE
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Garden
from game.rules.croquet.garden_data import GardenData
from game.rules.croquet.rolling import is_free
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Stroke, Table, Turn
from game.rules.croquet.turns import begin_turn
from game.rules.positions import Flaw, SetupError, check_one_a_seat, read_parts, seat_numbered, stack_deck
from game.rules.protocol import Card, Drew, Event, Seat, Setup


class _BallData(Struct):
    at: Field
    progress: Annotated[int, Meta(ge=0)] = 0
    hedge: bool = False
    in_hoop: bool = False


class _Position(Struct, kw_only=True):
    turn: int = 1
    balls: list[_BallData | None] | None = None
    hands: list[list[Card]]
    draw: list[Card] = []


class _Parts(Struct):
    garden: GardenData
    position: _Position | None = None


def seat_counts(variants: Iterable[str]) -> range:
    return range(2, 7 if BOTH_ENDS in variants else 5)


def start(setup: Setup, lingers: bool = False) -> tuple[Croquet, list[Event]]:
    parts = read_parts(setup, _Parts)
    table = _empty_table(setup, _checked(parts.garden.garden()))
    first = _lay_position(table, parts.position) if parts.position else _deal(table, setup.first)
    if setup.face_up:
        table.face_up_hands = tuple(sorted({seat_numbered(seat, setup.seats) for seat in setup.face_up.hands}))
        table.face_up_draw = min(setup.face_up.draw, len(table.draw_pile))
    table.events += [Drew(seat, tuple(hand)) for seat, hand in enumerate(table.hands)]
    begin_turn(table, first)
    state = Croquet(table, lingers)
    return state, state.settle()


def _empty_table(setup: Setup, garden: Garden) -> Table:
    seats = setup.seats
    return Table(
        seed=setup.seed,
        garden=garden,
        itineraries=tuple(plan_itinerary(garden, setup.variants, seat) for seat in range(seats)),
        balls=[None] * seats,
        hands=[[] for _ in range(seats)],
        draw_pile=[],
        lost_turns=[0] * seats,
        extra_turns=[0] * seats,
        owes_draw=[False] * seats,
        turn=Turn(0),
        stroke=Stroke(0, (None,) * seats),
    )


def _checked(garden: Garden) -> Garden:
    taken = set(garden.tree)
    for field in (garden.start, garden.goal, *chain.from_iterable(hoop.fields for hoop in garden.hoops)):
        if not garden.on_course(field):
            raise SetupError(Flaw.OFF_THE_COURSE, list(field))
        if field in taken:
            raise SetupError(Flaw.FIELD_TAKEN, list(field))
        taken.add(field)
    return garden


def _deal(table: Table, first: Seat) -> Seat:
    table.draw_pile = stack_deck(DECK, table.seed)
    for hand in table.hands * HAND_SIZE:
        hand.append(table.draw_pile.pop())
    return first


def _lay_position(table: Table, position: _Position) -> Seat:
    seats = len(table.hands)
    balls = [None] * seats if position.balls is None else position.balls
    check_one_a_seat("hands", position.hands, seats)
    check_one_a_seat("balls", balls, seats)
    table.hands = position.hands
    table.draw_pile = stack_deck(DECK, table.seed, position.draw, chain.from_iterable(position.hands))
    for seat, data in enumerate(balls):
        table.balls[seat] = _checked_ball(table, seat, data) if data else None
    return seat_numbered(position.turn, seats)


def _checked_ball(table: Table, seat: Seat, data: _BallData) -> Ball:
    targets = table.itineraries[seat].targets
    if not table.garden.on_course(data.at):
        raise SetupError(Flaw.OFF_THE_COURSE, list(data.at))
    if not data.hedge and not is_free(table.garden, data.at, in_the_way(table.balls)):
        raise SetupError(Flaw.FIELD_TAKEN, list(data.at))
    if data.progress >= len(targets):
        raise SetupError(Flaw.PAST_THE_GOAL, data.progress)
    in_its_gap = not data.hedge and getattr(targets[data.progress], "at", None) == data.at
    return Ball(data.at, data.progress, data.hedge, data.in_hoop and in_its_gap)
