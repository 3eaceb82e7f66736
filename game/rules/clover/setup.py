"""Lays the table: from a deal, or from a position in a record."""

from itertools import chain

from msgspec import Struct

from game.rules.clover.cards import CARDS, DECK, HAND_SIZE, LUCKY, PILES, Pile
from game.rules.clover.cross import read_cross
from game.rules.clover.state import Clover
from game.rules.clover.table import Table
from game.rules.clover.turns import hands_changed, win
from game.rules.positions import check_one_a_seat, read_parts, seat_numbered, stack_deck
from game.rules.protocol import Card, Drew, Event, Seat, Setup


class _Position(Struct, kw_only=True):
    turn: int = 1
    hands: list[list[Card]]
    piles: tuple[Card, Card, Card, Card]
    draw: list[Card] = []
    clockwise: bool = True
    always_open: bool = False


class _Parts(Struct):
    position: _Position | None = None


def start(setup: Setup, lingers: bool = False) -> tuple[Clover, list[Event]]:
    position = read_parts(setup, _Parts).position
    table = _lay_position(setup, position) if position else _deal(setup)
    table.events += [Drew(seat, tuple(hand)) for seat, hand in enumerate(table.hands)]
    if [] in table.hands:
        win(table, table.hands.index([]))
    else:
        table.turn_is_over = True
        hands_changed(table)
    state = Clover(table, lingers)
    return state, state.settle()


def _deal(setup: Setup) -> Table:
    pile = stack_deck(DECK, setup.seed)
    hands = [[pile.pop() for _ in range(HAND_SIZE)] for _ in range(setup.seats)]
    showing: list[Card] = []
    while len(showing) < len(PILES):
        card = pile.pop()
        if card == LUCKY or any(CARDS[card].colour is CARDS[other].colour for other in showing):
            pile.insert(0, card)
        else:
            showing.append(card)
    return _table(setup, hands, pile, tuple(showing), setup.first)


def _lay_position(setup: Setup, position: _Position) -> Table:
    check_one_a_seat("hands", position.hands, setup.seats)
    pile = stack_deck(DECK, setup.seed, position.draw, chain(position.piles, *position.hands))
    table = _table(setup, position.hands, pile, position.piles, seat_numbered(position.turn, setup.seats))
    table.step = 1 if position.clockwise else -1
    table.always_open = position.always_open
    table.keep_open()
    return table


def _table(setup: Setup, hands: list[list[Card]], pile: list[Card], showing: tuple[Card, ...], first: Seat) -> Table:
    face_up: list[tuple[Card, ...]] = [()] * setup.seats
    cross = read_cross(showing, Pile.W)
    return Table(
        seed=setup.seed, hands=hands, face_up=face_up, draw_pile=pile, showing=showing, cross=cross, turn=first
    )
