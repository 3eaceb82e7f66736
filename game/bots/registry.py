"""The games, each with its rules and its bots."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from game.bots.clover import moments as clover_moments
from game.bots.croquet import moments as croquet_moments
from game.bots.protocol import LEVELS, Bot, Bots, Choice, Sight, play_at_random
from game.bots.temperament import Temperament
from game.rules.clover.rulebook import CLOVER
from game.rules.croquet.rulebook import CROQUET
from game.rules.protocol import Rules


class Game(NamedTuple):
    rules: Rules
    bots: Bots
    calls_for_search: Callable[[Sight[Any]], bool]
    """Whether `hard` and `expert` take their time over a decision. They never do in a round of asking."""


def _bot_in(module: str, *temperament: Temperament) -> Bot:
    """The `choose` of a module that is imported at its first decision, so that it does not delay the start."""

    def choose(sight: Sight, chance: Random) -> Choice:
        choice: Choice = import_module(module).choose(sight, chance, *temperament)
        return choice

    return choose


def _bots_in(package: str) -> Bots:
    return {"random": play_at_random} | {level: _bot_in(f"{package}.{level}") for level in LEVELS[1:]}


GAMES = {
    "croquet": Game(CROQUET, _bots_in("game.bots.croquet"), croquet_moments.calls_for_search),
    "clover": Game(CLOVER, _bots_in("game.bots.clover"), clover_moments.calls_for_search),
}


def bot_for(game: str, level: str, temperament: Temperament | None = None) -> Bot:
    """`random` has no taste, whatever its temperament."""
    bot = GAMES[game].bots[level]
    return bot if temperament is None or bot is play_at_random else _bot_in(f"game.bots.{game}.{level}", temperament)
