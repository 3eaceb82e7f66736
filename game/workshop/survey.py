"""The bots' test of a garden: each game as a job for the worker, and what the games add up to."""

from collections import Counter
from typing import NamedTuple

import msgspec

from game.match.jobs import Steps
from game.match.match import Match
from game.match.simulation import BotSeries, GameOutcome, play_on
from game.match.simulation_tally import Tally
from game.rules.croquet.compass import Field
from game.rules.croquet.events import Rolled
from game.rules.croquet.garden import Garden
from game.rules.croquet.garden_data import GardenData

SEATS = 4
GAMES = 200
LAST_TURN = 1_000
"""Of one game. People would have played for over two hours."""
_MOST_TURNS = 12_000
"""Of all games together, so that a long garden's test takes no longer than a short one's."""
_TURNS_A_STEP = 10
_GAMES_TO_GIVE_UP = 2
_SECONDS_A_TURN = 7.7
"""Among four people who decide at once, as docs/figures.md has it under Pace."""


class PlayedGame(NamedTuple):
    outcome: GameOutcome
    visits: Counter[Field]
    """How often a ball rolled onto each field."""
    reached: int
    """The most targets that any ball made."""


def play(series: BotSeries, number: int) -> Steps[PlayedGame]:
    match = Match(series.header(number))
    for turn in range(_TURNS_A_STEP, LAST_TURN + 1, _TURNS_A_STEP):
        play_on(match, turn)
        if match.state.finished:
            break
        yield turn / LAST_TURN
    rolls = [event for event in match.events if isinstance(event, Rolled)]
    visits = Counter(field for roll in rolls for field in roll.path)
    return PlayedGame(series.outcome(number, match), visits, max((roll.ball.progress for roll in rolls), default=0))


class Survey:
    def __init__(self, garden: Garden) -> None:
        self.garden = garden
        self.series = BotSeries(
            "croquet", ("normal",) * SEATS, GAMES, garden=msgspec.to_builtins(GardenData.of(garden))
        )
        self.tally = Tally(SEATS)
        self.visits: Counter[Field] = Counter()
        self.reached = 0
        self.under_way = 0.0
        """The progress of the game that is being played."""

    def add(self, played: PlayedGame) -> None:
        self.tally.add(played.outcome)
        self.visits.update(played.visits)
        self.reached, self.under_way = max(self.reached, played.reached), 0

    @property
    def unfinished(self) -> int:
        return self.tally.games - self.tally.finished

    @property
    def given_up(self) -> bool:
        return self.unfinished >= max(_GAMES_TO_GIVE_UP, self.tally.finished)

    @property
    def progress(self) -> float:
        turns = sum(self.tally.lengths) + self.under_way * LAST_TURN
        return 1 if self.done else min(1, max(self.tally.games / GAMES, turns / _MOST_TURNS))

    @property
    def done(self) -> bool:
        return self.given_up or self.tally.games >= GAMES or sum(self.tally.lengths) >= _MOST_TURNS

    @property
    def minutes(self) -> int:
        """Of an average game, with no time for thought."""
        return max(1, round(self.tally.turns * _SECONDS_A_TURN / 60))
