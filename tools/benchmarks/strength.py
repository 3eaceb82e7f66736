"""How often each bot beats a level below it, with seats rotated."""

import os
import time
from collections.abc import Sequence
from typing import NamedTuple

from game.match.match import Match
from game.match.simulation import BotSeries, play_series
from game.match.simulation_tally import interval
from game.match.thinking import question_for
from game.rules.protocol import TABLE
from tools.benchmarks.figure import Figure, at_most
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
EXPERT_CONTESTS = (
    Contest("croquet", ("expert", "normal"), 72),
    Contest("clover", ("expert", "hard", "hard", "hard"), 33),
)
"""Apart from the others, since they take far longer."""
_THINKING = {"hard": 1, "expert": 1.5}
"""In seconds. The expert is to take about one."""


def measure(games: int, contests: Sequence[Contest] = CONTESTS) -> list[Figure]:
    """It starts a process for each core, so a script must call it under `if __name__ == "__main__"`."""
    return [_hold(contest, games) for contest in contests]


def _hold(contest: Contest, games: int) -> Figure:
    series = BotSeries(contest.game, contest.bots, games, garden=garden_for(contest.game))
    wins = sum(outcome.winning_bot == 0 for outcome in play_series(series, os.cpu_count() or 1))
    (bot, *rivals), (low, high) = contest.bots, interval(wins, games)
    name = f"{contest.game.title()}: {bot} against {len(rivals)} {rivals[0]} ({low:.1%} to {high:.1%})"
    rate, even = 100 * wins / games, 100 / len(contest.bots)
    return Figure(name, rate, "% of games", even, f"at least {contest.target}%", rate >= contest.target)


def measure_thinking() -> list[Figure]:
    return [
        at_most(f"{level}'s longest decision, {game.title()}", _longest(game, level), seconds, "s")
        for level, seconds in _THINKING.items()
        for game in ("croquet", "clover")
    ]


def _longest(game: str, level: str) -> float:
    """Over five games of four."""
    series, longest = BotSeries(game, (level,) * 4, 5, garden=garden_for(game)), 0.0
    for number in range(series.games):
        match = Match(series.header(number))
        while not match.state.finished:
            began = time.process_time()
            is_chance = match.state.actor == TABLE
            match.submit(match.state.chance() if is_chance else question_for(match, level).answer().move)
            longest = max(longest, time.process_time() - began)
    return longest
