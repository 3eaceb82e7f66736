"""How often each bot beats the level below it, with seats rotated."""

import os
from typing import NamedTuple

from game.match.simulation import Series, play_series
from game.match.simulation_tally import interval
from tools.benchmarks.figure import Figure
from tools.benchmarks.standard import garden_for


class Contest(NamedTuple):
    game: str
    bots: tuple[str, ...]
    """The first is the one that is measured."""
    target: int


CONTESTS = (
    Contest("croquet", ("easy", "random"), 95),
    Contest("croquet", ("normal", "easy"), 70),
    Contest("croquet", ("hard", "normal"), 62),
    Contest("clover", ("normal", "easy", "easy", "easy"), 42),
    Contest("clover", ("hard", "normal", "normal", "normal"), 32),
)


def measure(games: int) -> list[Figure]:
    """It starts a process for each core, so a script must call it under `if __name__ == "__main__"`."""
    return [_hold(contest, games) for contest in CONTESTS]


def _hold(contest: Contest, games: int) -> Figure:
    series = Series(contest.game, contest.bots, games, garden=garden_for(contest.game))
    wins = sum(outcome.winning_bot == 0 for outcome in play_series(series, os.cpu_count() or 1))
    (bot, *rivals), (low, high) = contest.bots, interval(wins, games)
    name = f"{contest.game.title()}: {bot} against {len(rivals)} {rivals[0]} ({low:.1%} to {high:.1%})"
    rate, even = 100 * wins / games, 100 / len(contest.bots)
    return Figure(name, rate, "% of games", even, f"at least {contest.target}%", rate >= contest.target)
