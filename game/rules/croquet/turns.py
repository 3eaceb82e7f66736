"""A turn: its beginning, the shots that are owed, and its end."""

from game.rules.croquet.balls import in_the_way
from game.rules.croquet.cards import Window
from game.rules.croquet.compass import COMPASS, Direction, neighbour
from game.rules.croquet.events import TurnEnded, Why
from game.rules.croquet.rolling import is_free, nearest_free
from game.rules.croquet.table import Asks, Stroke, Table, Turn
from game.rules.croquet.windows import open_window
from game.rules.protocol import Seat, TurnBegan, TurnSkipped


def begin_turn(table: Table, seat: Seat) -> None:
    while table.lost_turns[seat]:
        table.lost_turns[seat] -= 1
        table.events.append(TurnSkipped(seat))
        table.tell_owing(seat)
        seat = _next_seat(table, seat)
    table.turn = Turn(seat)
    table.turns += 1
    table.events.append(TurnBegan(seat))
    if table.owes_draw[seat]:
        table.fill_hand(seat)
    if table.balls[seat]:
        next_shot(table)
    elif free_sides(table):
        table.asks = Asks.PLACE
    else:
        home = table.itineraries[seat].home
        table.put_ball(seat, nearest_free(table.garden, home, in_the_way(table.balls)), Why.PLACED)
        next_shot(table)


def free_sides(table: Table) -> list[Direction]:
    """The sides of the active player's starting peg on which their ball can be placed."""
    home, others = table.itineraries[table.turn.seat].home, in_the_way(table.balls)
    return [side for side in COMPASS if is_free(table.garden, neighbour(home, side), others)]


def place(table: Table, side: Direction) -> None:
    seat = table.turn.seat
    table.put_ball(seat, neighbour(table.itineraries[seat].home, side), Why.PLACED)
    next_shot(table)


def next_shot(table: Table) -> None:
    turn = table.turn
    if turn.shots and not turn.cut_short:
        turn.shots -= 1
        table.stroke = Stroke(turn.seat, tuple(table.balls))
        open_window(table, Window.READY)
    else:
        end_turn(table)


def fetch(table: Table) -> None:
    seat = table.turn.seat
    table.put_ball(seat, nearest_free(table.garden, table.ball(seat).at, in_the_way(table.balls)), Why.FETCHED)
    next_shot(table)


def end_turn(table: Table) -> None:
    seat = table.turn.seat
    if seat not in table.finished and (table.turn.cut_short or not table.owes_draw[seat]):
        table.fill_hand(seat)
    table.discards += table.played
    table.played = []
    table.events.append(TurnEnded())
    begin_turn(table, _next_seat(table, seat))


def _next_seat(table: Table, seat: Seat) -> Seat:
    if table.extra_turns[seat] and seat not in table.finished:
        table.extra_turns[seat] -= 1
        table.tell_owing(seat)
        return seat
    seat = (seat + 1) % len(table.hands)
    while seat in table.finished:
        seat = (seat + 1) % len(table.hands)
    return seat
