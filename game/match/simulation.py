"""Bots playing a series of games, on any number of cores and with the same results."""

import sys
from collections.abc import Generator
from itertools import takewhile
from typing import Any, NamedTuple

from game.match.crew import share_out
from game.match.match import Match
from game.match.record import FORMAT, Record
from game.match.thinking import question_for
from game.rules.chance import dice
from game.rules.protocol import TABLE, Event, Finished, Seat, TurnBegan

MAX_TURNS = 10_000
_SEEDS = 2**31
_MOST_JOBS_ON_WINDOWS = 61
"""One wait there takes 63 handles at most, and Python needs some for itself."""


class GameOutcome(NamedTuple):
    winning_seat: Seat | None
    winning_bot: int | None
    """An index into the series' bots."""
    turns: int
    decisions: int
    record: Record | None


class BotSeries(NamedTuple):
    game: str
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    variants: tuple[str, ...] = ()
    garden: dict[str, Any] | None = None
    keeps_records: bool = False

    def bot_in(self, seat: Seat, number: int) -> int:
        """From each game to the next, every bot moves on by one seat."""
        return (seat - number) % len(self.bots)

    def header(self, number: int) -> Record:
        order = [self.bot_in(seat, number) for seat in range(len(self.bots))]
        return Record(
            format=FORMAT,
            game=self.game,
            seed=int(dice(self.seed, "series", number).random() * _SEEDS),
            players=tuple(f"{self.bots[bot].title()} {bot + 1}" for bot in order),
            bots=tuple(self.bots[bot] for bot in order),
            variants=self.variants,
            garden=self.garden,
        )

    def play(self, number: int) -> GameOutcome:
        """One game, up to its first winner."""
        match = Match(self.header(number))
        play_on(match, MAX_TURNS)
        return self.outcome(number, match)

    def outcome(self, number: int, match: Match) -> GameOutcome:
        winner = match.state.finished[0] if match.state.finished else None
        return GameOutcome(
            winning_seat=winner,
            winning_bot=None if winner is None else self.bot_in(winner, number),
            turns=sum(isinstance(event, TurnBegan) for event in takewhile(_is_before_the_win, match.events)),
            decisions=sum(made.seat != TABLE for made in match.made),
            record=match.record if self.keeps_records else None,
        )


def play_on(match: Match, last_turn: int) -> None:
    """Among bots, to the first win or the end of that turn."""
    state, levels = match.state, match.header.levels
    while (seat := state.actor) is not None and not state.finished and state.turns <= last_turn:
        match.submit(state.chance() if seat == TABLE else question_for(match, levels[seat] or "").answer().move)


def _is_before_the_win(event: Event) -> bool:
    return not isinstance(event, Finished)


def play_series(series: BotSeries, jobs: int = 1) -> Generator[GameOutcome, None, None]:
    """The outcomes in the order of the games. Closing the iterator drops the games that have not begun."""
    jobs = min(jobs, series.games, _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs == 1:
        yield from map(series.play, range(series.games))
    else:
        yield from share_out(series.play, series.games, jobs)
