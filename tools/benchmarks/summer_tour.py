"""How often a `normal` bot in the player's seat wins each star of the summer tour. It does not aim at the goals."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import correlation
from typing import Any

from game.art.croquet.grounds import garden_for_record
from game.gardens.catalogue import Entry
from game.match.match import Match
from game.match.record import Record
from game.match.simulation_tally import interval
from game.match.thinking import question_for
from game.rules.protocol import TABLE
from game.tour.stops import TourStop, stops
from tools.benchmarks.figure import Figure, at_most

_QUICK_LEVELS = ("easy", "normal")
_FEWER_AGAINST_A_SEARCH = 5


@cache
def garden_of(path: Path) -> dict[str, Any] | None:
    garden_map = Entry.read(path).map
    return garden_for_record(garden_map) if garden_map else None


def dealt_at(stop: TourStop, seed: int) -> Record:
    return stop.deal(seed, garden_of(stop.garden_file) if stop.garden else None, "Ada")


def attempts(stop: TourStop, seeds: range) -> Iterator[Match]:
    for seed in seeds:
        match = Match(dealt_at(stop, seed))
        while (seat := match.state.actor) is not None and not match.state.finished:
            level = match.header.levels[seat] or "normal"
            match.submit(match.state.chance() if seat == TABLE else question_for(match, level).answer().move)
        yield match


def measure(games: int) -> Iterator[Figure]:
    win_rates = []
    for number, stop in enumerate(stops(), 1):
        is_quick = all(level in _QUICK_LEVELS for level in stop.rivals.values())
        count = games if is_quick else max(1, games // _FEWER_AGAINST_A_SEARCH)
        results = [stop.stars_for(match.events) for match in attempts(stop, range(count))]
        win_rates.append(sum(map(bool, results)) / count)
        for star in range(1, len(stop.goals) + 1):
            won = sum(star in stars for stars in results)
            low, high = interval(won, count)
            name = f"Stop {number}, {stop.title}, star {star} ({low:.0%} to {high:.0%})"
            yield Figure(name, 100 * won / count, f"% of {count} attempts", None, "above 0", won > 0)
    trend = correlation(range(len(win_rates)), win_rates)
    yield at_most("Correlation of a stop's number and its wins", trend, -0.9, "r")
