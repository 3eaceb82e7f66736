"""The speed of the rules, against RLCard's raw UNO game. Four play in each, and dealing is included."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time
from typing import Any

from game.bots.registry import GAMES
from game.rules.chance import one_of
from game.rules.protocol import Setup, State
from tools.benchmarks.figure import Figure
from tools.benchmarks.standard import garden_for

SEATS = 4
PLAY_TARGETS = {"clover": 1.5, "croquet": 0.5}
COPY_TARGET = 50

_ROUNDS = 7
_DECISIONS = 30_000
_MID_GAME = {"uno": 20, "clover": 20, "croquet": 200}
"""Decisions into a game."""
_COPIES = {"uno": 100, "clover": 20_000, "croquet": 20_000}


def measure() -> list[Figure]:
    games = {"uno": _uno_decisions(), **{game: _our_decisions(game) for game in PLAY_TARGETS}}
    copies = {name: _copier(next(islice(states, _MID_GAME[name], None))) for name, states in games.items()}
    to_copy = _seconds_each(copies, _COPIES)
    to_decide = _seconds_each(
        {name: states.__next__ for name, states in games.items()}, dict.fromkeys(games, _DECISIONS)
    )
    return [
        *(_play_figure(game, 1 / to_decide[game], 1 / to_decide["uno"]) for game in PLAY_TARGETS),
        *(_copy_figure(game, to_copy[game] * 1e6, to_copy["uno"] * 1e6) for game in PLAY_TARGETS),
    ]


def _play_figure(game: str, rate: float, baseline: float) -> Figure:
    times = PLAY_TARGETS[game]
    name = f"random legal decisions, {game.title()}"
    return Figure(name, rate, "a second", baseline, f"at least {times}x", rate >= times * baseline)


def _copy_figure(game: str, cost: float, baseline: float) -> Figure:
    name = f"copying a state in mid-game, {game.title()}"
    return Figure(name, cost, "microseconds", baseline, f"{COPY_TARGET}x faster", cost * COPY_TARGET <= baseline)


def _seconds_each(tasks: dict[str, Callable[[], object]], repeats: dict[str, int]) -> dict[str, float]:
    """CPU time. The tasks take turns, so that a change in the machine's load meets them all."""
    rounds: dict[str, list[float]] = {name: [] for name in tasks}
    for _ in range(_ROUNDS):
        for name, task in tasks.items():
            began = process_time()
            for _ in range(repeats[name]):
                task()
            rounds[name].append((process_time() - began) / repeats[name])
    return {name: median(seconds) for name, seconds in rounds.items()}


def _copier(state: Any) -> Callable[[], object]:
    return state.copy if hasattr(state, "copy") else lambda: deepcopy(state)


def _our_decisions(game: str) -> Iterator[State]:
    """Plays game after game at random, and gives the state after each decision."""
    rules, garden, chance = GAMES[game].rules, garden_for(game), Random(0)
    for seed in count():
        state, _ = rules.start(Setup(seed, SEATS, garden=garden), False)
        while moves := state.moves():
            state.apply(one_of(moves, chance))
            yield state


def _uno_decisions() -> Iterator[Any]:
    from rlcard.games.uno.game import UnoGame

    game, chance = UnoGame(num_players=SEATS), Random(0)
    game.np_random.seed(0)
    while True:
        seen, _ = game.init_game()
        while not game.is_over():
            seen, _ = game.step(one_of(seen["legal_actions"], chance))
            yield game
