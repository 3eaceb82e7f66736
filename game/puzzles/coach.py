"""What a table asks of a puzzle while it is played: how it stands, what the rivals answer, and a hint."""

from typing import Any

import msgspec

from game.match.match import Match
from game.match.record import Record
from game.puzzles.goals import PLAYER, PuzzleGoal
from game.puzzles.judging import Judge, Verdict
from game.puzzles.solver import Search, Solver, Spot
from game.rules.croquet.compass import Field
from game.rules.croquet.moves import Shoot
from game.rules.croquet.setup import start
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Asks
from game.rules.protocol import PASS, Move, State, TurnBegan


def water_in(garden: dict[str, Any] | None) -> frozenset[Field]:
    return msgspec.convert((garden or {}).get("water", ()), frozenset[Field])


class Coach:
    """Serves any number of attempts at one puzzle."""

    def __init__(self, record: Record, goal: PuzzleGoal) -> None:
        self._judge = Judge(goal, water_in(record.garden))
        self.solver = Solver(self._judge)
        state, news = start(record.setup, lingers=True)
        self._laid = 1 + next(index for index, event in enumerate(news) if isinstance(event, TurnBegan))
        self._reckoning = self._judge.begin(state.table)
        self.start = self._settled(Spot(state, self._reckoning))

    def verdict(self, match: Match) -> Verdict:
        """Needs no search. An attempt that can no longer succeed is open until its turn ends."""
        return self.solver.verdict(self._spot(match))

    def hoops_made(self, match: Match) -> int:
        return self._spot(match).reckoning.progress - self._reckoning.progress

    def first_shots(self) -> Search[set[Shoot]]:
        """The whole proof. Once it has run, most other questions are answered from memory."""
        return self.solver.first_shots(self.start)

    def can_be_done(self, match: Match) -> Search[bool]:
        return self.solver.can_be_done(self._settled(self._spot(match)))

    def answer(self, match: Match) -> Search[Move]:
        """The move of the rival, or of the table, who is the match's actor."""
        return self.solver.answer(self._settled(self._spot(match)))

    def hint(self, match: Match) -> Search[list[Move]]:
        """The player's next move, with a diversion's steps, or nothing if it can no longer be done.

        It is a pass if there is nothing to do in this round of asking, unless that leads straight to a shot.
        """
        solver, spot = self.solver, self._spot(match)
        if solver.verdict(spot) is not Verdict.OPEN or not (yield from self.can_be_done(match)):
            return []
        if spot.state.actor != PLAYER and not spot.state.asking:
            return [PASS]
        move = yield from self._own_move(spot)
        while move == PASS and (spot.state.prelude or len(spot.state.table.asked) > 1):
            spot = solver.after(spot, PASS)
            move = yield from self._own_move(spot)
        moves = [move]
        while (spot := solver.after(spot, moves[-1])).state.table.asks is Asks.STEP:
            moves.append((yield from self._own_move(spot)))
        return moves

    def _own_move(self, spot: Spot) -> Search[Move]:
        move = (yield from self.solver.way_on(self._settled(spot))) if spot.state.actor == PLAYER else None
        return move or PASS

    def _spot(self, match: Match) -> Spot:
        state: State = match.state
        assert isinstance(state, Croquet), "only Croquet has puzzles"
        return Spot(state, self._judge.after(self._reckoning, match.events[self._laid :]))

    def _settled(self, spot: Spot) -> Spot:
        """Past the rounds in which nobody can play, which only a screen lingers in."""
        state = Croquet(spot.state.table.copy())
        return Spot(state, self._judge.after(spot.reckoning, state.settle()))
