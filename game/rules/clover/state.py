"""Clover as a state machine: who decides, what they may do, and what follows."""

from collections.abc import Callable, Sequence
from typing import Any

from game.rules.chance import dice, one_of
from game.rules.clover import actions
from game.rules.clover.cards import Action
from game.rules.clover.choices import CHOICES, Objection, object_to
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show, Takes
from game.rules.clover.table import Asks, Table
from game.rules.clover.view import View, view_of
from game.rules.protocol import NOBODY, PASS, Event, Move, Pass, Pause, Seat

_HANDLERS: dict[type[Move], Callable[[Table, Any], None]] = {
    Lay: actions.lay,
    Draw: actions.draw,
    Pick: actions.pick,
    Takes: actions.take,
    Give: actions.give,
    HandOn: actions.hand_on,
    Show: actions.show_luck,
    Pass: actions.let_it_happen,
}


class Clover:
    def __init__(self, table: Table, lingers: bool = False) -> None:
        self.table = table
        self._lingers = lingers

    @property
    def actor(self) -> Seat | None:
        return self.table.actor

    @property
    def asking(self) -> bool:
        return self.table.asks is Asks.LUCK

    @property
    def prelude(self) -> bool:
        return False

    @property
    def window(self) -> str | None:
        return None

    @property
    def turn(self) -> Seat:
        return self.table.turn

    @property
    def turns(self) -> int:
        return self.table.turns

    @property
    def finished(self) -> Sequence[Seat]:
        return () if self.table.winner is None else (self.table.winner,)

    def moves(self) -> Sequence[Move]:
        return CHOICES[self.table.asks](self.table)

    def claims(self, seat: Seat) -> Sequence[Move]:
        return (Show(),) if self.asking and seat == self.table.actor else ()

    def may_claim(self, seat: Seat) -> bool:
        return self.asking and (self.table.threat is Action.OPEN or seat == self.table.rival)

    def pause(self, seat: Seat) -> Pause:
        return Pause.STOP if self.claims(seat) else Pause.NONE

    def objection(self, seat: Seat, move: Move) -> Objection:
        return object_to(self.table, seat, move)

    def chance(self) -> Move:
        table = self.table
        return Takes(one_of(sorted(table.hands[table.rival]), dice(table.seed, "pick", table.picks)))

    def apply(self, move: Move) -> list[Event]:
        _HANDLERS[type(move)](self.table, move)
        return self.settle()

    def settle(self) -> list[Event]:
        """Runs on to the next decision, and hands over what has happened."""
        table = self.table
        while table.actor == NOBODY and not self._lingers:
            actions.let_it_happen(table, PASS)
        events, table.events = table.events, []
        return events

    def view(self, seat: Seat) -> View:
        return view_of(self.table, seat)

    def summary(self) -> dict[str, Any]:
        table = self.table
        return {
            "turn": table.turn + 1,
            "asks": table.asks.value,
            "piles": list(table.showing),
            "hands": [sorted(hand) for hand in table.hands],
            "open": [table.is_open(seat) for seat in range(len(table.hands))],
            "draw": len(table.draw_pile),
            "clockwise": table.step > 0,
            "winner": None if table.winner is None else table.winner + 1,
        }

    def copy(self) -> "Clover":
        return Clover(self.table.copy(), self._lingers)
