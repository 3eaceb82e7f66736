"""Croquet as a state machine: who decides, what they may do, and what follows."""

from collections.abc import Callable, Sequence
from typing import Any

from game.rules.chance import dice, one_of
from game.rules.croquet import blue_cards, strokes, turns, windows
from game.rules.croquet.balls import Ball
from game.rules.croquet.choices import CHOICES, object_to
from game.rules.croquet.moves import Decline, Discard, Divert, Place, Play, Shoot, Slowest, TakeCroquet
from game.rules.croquet.objections import Objection
from game.rules.croquet.pauses import pause_for
from game.rules.croquet.table import Asks, Table
from game.rules.croquet.view import View, view_of
from game.rules.protocol import NOBODY, TABLE, Event, Move, Pass, Pause, Seat

_REACTION, _DISCARD = Asks.REACTION, Asks.DISCARD
_NOT_FOR_A_SEAT = {Asks.BEER: TABLE, Asks.OVER: None}


class Croquet:
    def __init__(self, table: Table, lingers: bool = False) -> None:
        self.table = table
        self._lingers = lingers

    @property
    def actor(self) -> Seat | None:
        table = self.table
        if table.asks is _REACTION:
            return table.asked[0] if table.asked else NOBODY
        if table.asks is _DISCARD:
            return table.discarder
        return _NOT_FOR_A_SEAT.get(table.asks, table.turn.seat)

    @property
    def asking(self) -> bool:
        return self.table.asks is _REACTION

    @property
    def prelude(self) -> bool:
        return self.asking and strokes.leads_to_a_shot(self.table)

    @property
    def window(self) -> str | None:
        return self.table.window

    @property
    def turn(self) -> Seat:
        return self.table.turn.seat

    @property
    def turns(self) -> int:
        return self.table.turns

    @property
    def finished(self) -> Sequence[Seat]:
        return self.table.finished

    def moves(self) -> Sequence[Move]:
        return CHOICES[self.table.asks](self.table)

    def claims(self, seat: Seat) -> Sequence[Move]:
        return windows.plays(self.table, seat) if self.asking and seat in self.table.asked else ()

    def may_claim(self, seat: Seat) -> bool:
        table = self.table
        own_card = bool(table.chain) and table.chain[-1].seat == seat
        return self.asking and bool(table.hands[seat]) and not (own_card or table.turn.concentrated)

    def pause(self, seat: Seat) -> Pause:
        return pause_for(self.table, seat) if self.claims(seat) else Pause.NONE

    def objection(self, seat: Seat, move: Move) -> Objection:
        return object_to(self.table, self.actor, seat, move)

    def chance(self) -> Move:
        return one_of(self.moves(), dice(self.table.seed, "beer", self.table.races))

    def apply(self, move: Move) -> list[Event]:
        _HANDLERS[type(move)](self.table, move)
        return self.settle()

    def settle(self) -> list[Event]:
        """Runs on to the next decision, and hands over what has happened."""
        table = self.table
        while table.asks is _REACTION and not table.asked and not self._lingers:
            _end_round(table)
        events, table.events = table.events, []
        return events

    def view(self, seat: Seat) -> View:
        return view_of(self.table, seat)

    def summary(self) -> dict[str, Any]:
        table = self.table
        return {
            "turn": table.turn.seat + 1,
            "asks": table.asks.value,
            "balls": [ball and _ball_summary(ball) for ball in table.balls],
            "hands": [sorted(hand) for hand in table.hands],
            "draw": len(table.draw_pile),
            "finished": [seat + 1 for seat in table.finished],
        }

    def copy(self) -> "Croquet":
        return Croquet(self.table.copy(), self._lingers)


def _ball_summary(ball: Ball) -> dict[str, Any]:
    return {"at": list(ball.at), "progress": ball.progress, "hedge": ball.hedge, "in_hoop": ball.in_hoop}


def _end_round(table: Table) -> None:
    if table.chain:
        windows.resolve_chain(table)
    else:
        strokes.close_window(table)


def _pass(table: Table, _: Pass) -> None:
    table.asked = table.asked[1:]
    if not table.asked:
        _end_round(table)


def _discard(table: Table, move: Discard) -> None:
    blue_cards.feed_elephant(table, move.card)
    if not table.to_discard:
        windows.ask_round(table)


def _slowest(table: Table, move: Slowest) -> None:
    blue_cards.fetch_beer(table, move.seat)
    windows.ask_round(table)


_HANDLERS: dict[type[Move], Callable[[Table, Any], None]] = {
    Pass: _pass,
    Place: lambda table, move: turns.place(table, move.side),
    Shoot: strokes.declare,
    Divert: lambda table, move: strokes.divert(table, move.direction),
    TakeCroquet: lambda table, move: strokes.take_croquet(table, move.direction),
    Decline: lambda table, _: turns.next_shot(table),
    Play: windows.play,
    Discard: _discard,
    Slowest: _slowest,
}
