"""Whether gardens made by chance can be played, and how long their games take."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

from game.art.croquet.grounds import garden_for_record
from game.gardens.catalogue import Entry
from game.match.simulation import BotSeries, play_series
from game.workshop.saving import write_new
from game.workshop.surprise import surprise
from tools.benchmarks.figure import Figure, at_most

_SEEDS = 200
_FEWEST_TURNS, _MOST_TURNS = 25, 70


def measure(games: int) -> Iterator[Figure]:
    seconds, lengths = [], []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(_SEEDS):
            began = time.process_time()
            draft = surprise(seed)
            seconds.append(time.process_time() - began)
            garden_map = Entry.read(write_new(draft, Path(folder, f"{seed}.tmx"))).map
            if garden_map and not garden_map.warnings:
                series = BotSeries("croquet", ("normal",) * 4, games, seed, garden=garden_for_record(garden_map))
                lengths.append(fmean(outcome.turns for outcome in play_series(series)))
    playable, middling = len(lengths), sum(_FEWEST_TURNS <= turns <= _MOST_TURNS for turns in lengths)
    yield Figure("Playable, with no warning", playable, f"of {_SEEDS} gardens", None, "all", playable == _SEEDS)
    spread = f"{min(lengths):.0f} to {max(lengths):.0f}, median {median(lengths):.0f}"
    name = f"A mean of {_FEWEST_TURNS} to {_MOST_TURNS} turns in {games} games ({spread})"
    yield Figure(name, middling, f"of {_SEEDS} gardens", None, "nine in ten", middling >= 0.9 * _SEEDS)
    yield at_most(f"Processor time for the slowest garden (median {median(seconds):.3f} s)", max(seconds), 0.5, "s")
