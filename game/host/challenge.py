"""A puzzle at a table. Like a script, it is the rivals' driver, the player's guide and the goal."""

from collections.abc import Sequence
from copy import copy

from game.host.director import Terms
from game.host.drivers import Driver
from game.host.guides import Advice
from game.host.pace import Pace
from game.match.jobs import finish
from game.match.match import Match
from game.puzzles.coach import Coach
from game.puzzles.goals import PLAYER
from game.puzzles.judging import Verdict
from game.rules.protocol import TABLE, Move, Seat, State


class Challenge:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach

    def think(self, match: Match) -> None:
        pass

    def move(self, match: Match, state: State, steady: bool) -> Move:
        """Never "not ready": in a round of asking that would pass for a card, and cost the player their say."""
        if len(moves := state.moves()) == 1:
            return moves[0]
        ahead = copy(match)
        ahead.state = state
        return finish(self._coach.answer(ahead))

    def allows(self, match: Match, seat: Seat, moves: Sequence[Move]) -> bool:
        return True

    def stops_for(self, match: Match, seat: Seat) -> bool | None:
        """Wherever a card can be played, since stopping only for the right one would give it away."""
        return bool(match.state.claims(seat))

    def advise(self, match: Match, seat: Seat, decision: State | None) -> Advice:
        """No moves, if it can no longer be done."""
        return Advice(finish(self._coach.hint(match)))

    def reached(self, match: Match) -> bool:
        return self._coach.verdict(match) is not Verdict.OPEN

    def play_on(self, match: Match) -> bool:
        return False


def challenging(coach: Coach, seats: int) -> Terms:
    challenge = Challenge(coach)
    drivers: dict[Seat, Driver] = {seat: challenge for seat in (TABLE, *range(seats)) if seat != PLAYER}
    return Terms(drivers, Pace(beat=None, speed=float("inf")), guide=challenge, goal=challenge)
