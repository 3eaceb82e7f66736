"""What a series of games adds up to."""

from math import erfc, exp, gamma, sqrt
from statistics import fmean

from game.match.simulation import GameOutcome

_Z_95 = 1.959964
_LEAST_WINS_EXPECTED = 5
"""With fewer wins expected of a seat, the chi-squared test does not hold."""


class Tally:
    def __init__(self, seats: int) -> None:
        self.wins = [0] * seats
        self.seat_wins = [0] * seats
        self.lengths: list[int] = []
        """The turns of each game."""
        self.decisions = 0

    def add(self, outcome: GameOutcome) -> None:
        self.lengths.append(outcome.turns)
        self.decisions += outcome.decisions
        if outcome.winning_bot is not None and outcome.winning_seat is not None:
            self.wins[outcome.winning_bot] += 1
            self.seat_wins[outcome.winning_seat] += 1

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def finished(self) -> int:
        return sum(self.wins)

    @property
    def turns(self) -> float:
        return fmean(self.lengths)

    def turns_within(self, share: float) -> int:
        """The number of turns within which this share of the games ended."""
        return sorted(self.lengths)[int(share * (self.games - 1))]

    def chance_if_fair(self) -> float | None:
        """How often fair seats would differ at least this much. None if the games are too few to tell."""
        expected = self.finished / len(self.seat_wins)
        if expected < _LEAST_WINS_EXPECTED:
            return None
        spread = sum((wins - expected) ** 2 / expected for wins in self.seat_wins)
        return _chi_squared_tail(spread, len(self.seat_wins) - 1)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    centre = wins + _Z_95**2 / 2
    margin = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    total = games + _Z_95**2
    return max((centre - margin) / total, 0.0), min((centre + margin) / total, 1.0)


def _chi_squared_tail(value: float, freedom: int) -> float:
    half = value / 2
    if freedom <= 2:
        return erfc(sqrt(half)) if freedom == 1 else exp(-half)
    term: float = half ** (freedom / 2 - 1) * exp(-half) / gamma(freedom / 2)
    return _chi_squared_tail(value, freedom - 2) + term
