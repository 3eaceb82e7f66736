"""Searches a puzzle to its end, against every legal answer. A search comes in slices, so a screen can spread it."""

from collections.abc import Generator, Hashable
from typing import NamedTuple, TypeAlias, TypeVar

from msgspec.structs import astuple

from game.puzzles.goals import PLAYER
from game.puzzles.judging import Judge, Reckoning, Verdict
from game.puzzles.shortcuts import essence, is_a_miss, is_last_chance
from game.rules.croquet.cards import DIVERSION
from game.rules.croquet.compass import Direction
from game.rules.croquet.moves import Shoot
from game.rules.croquet.state import Croquet
from game.rules.protocol import PASS, Move, Seat

T = TypeVar("T")
Search: TypeAlias = Generator[None, None, T]
"""Yields after each slice of about a millisecond, and returns its result."""

_MOVES_A_SLICE = 16


class Spot(NamedTuple):
    """A moment of an attempt."""

    state: Croquet
    reckoning: Reckoning


class Solver:
    """Remembers what it has proved, so a second question about the same puzzle is answered quickly."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.tried = 0
        """How many moves it has made."""
        self._known: dict[Hashable, bool] = {}

    def after(self, spot: Spot, move: Move) -> Spot:
        self.tried += 1
        state = spot.state.copy()
        return Spot(state, self.judge.after(spot.reckoning, state.apply(move)))

    def verdict(self, spot: Spot) -> Verdict:
        return self.judge.verdict(spot.reckoning, spot.state.table)

    def can_be_done(self, spot: Spot) -> Search[bool]:
        """Whatever the rivals answer, and whoever loses a race."""
        if (verdict := self.verdict(spot)) is not Verdict.OPEN:
            return verdict is Verdict.SOLVED
        key = essence(spot.state.table), astuple(spot.reckoning)
        if key not in self._known:
            mine = spot.state.actor == PLAYER
            found = yield from self._first_move(spot, leaving_it_doable=mine)
            self._known[key] = (found is not None) == mine
        return self._known[key]

    def way_on(self, spot: Spot) -> Search[Move | None]:
        """A move of the player's after which it can still be done. Passing comes first, so no card is wasted."""
        return self._first_move(spot, leaving_it_doable=True)

    def answer(self, spot: Spot) -> Search[Move]:
        """The rival's best: a move that foils the player, or else a card that they must answer, or else a pass."""
        if foil := (yield from self._first_move(spot, leaving_it_doable=False)):
            return foil
        moves = spot.state.moves()
        for move in moves[1:]:
            then = self.after(spot, move)
            asked = then.state.asking and then.state.actor == PLAYER and then.state.table.chain
            if asked and not (yield from self.can_be_done(self.after(then, PASS))):
                return move
        return moves[0]

    def line(self, spot: Spot) -> Search[list[tuple[Seat, Move]]]:
        """A solution against the best answers, or nothing if there is none."""
        line = []
        while self.verdict(spot) is Verdict.OPEN and (seat := spot.state.actor) is not None:
            move = yield from (self.way_on(spot) if seat == PLAYER else self.answer(spot))
            if move is None:
                return []
            line.append((seat, move))
            spot = self.after(spot, move)
        return line

    def first_shots(self, spot: Spot) -> Search[set[Shoot]]:
        """Each shot that a solution can begin with, whatever cards come before it. A diversion counts as one."""
        if self.verdict(spot) is not Verdict.OPEN or not (yield from self.can_be_done(spot)):
            return set()
        if spot.state.actor != PLAYER:
            return (yield from self.first_shots(self.after(spot, (yield from self.answer(spot)))))
        shots = set()
        for move in self._worth_trying(spot):
            then = self.after(spot, move)
            if not isinstance(move, Shoot):
                shots |= yield from self.first_shots(then)
            elif (yield from self.can_be_done(then)):
                shots.add(Shoot(DIVERSION, Direction.N) if move.card == DIVERSION else move)
        return shots

    def _first_move(self, spot: Spot, leaving_it_doable: bool) -> Search[Move | None]:
        for move in self._worth_trying(spot):
            then = self.after(spot, move)
            if not self.tried % _MOVES_A_SLICE:
                yield
            if (yield from self.can_be_done(then)) == leaving_it_doable:
                return move
        return None

    def _worth_trying(self, spot: Spot) -> list[Move]:
        table, moves = spot.state.table, spot.state.moves()
        return [move for move in moves if not is_a_miss(table, move)] if is_last_chance(table) else list(moves)
