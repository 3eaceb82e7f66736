"""Matches for the bots' tests."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec

from game.bots.protocol import Choice
from game.gardens.loading import load_garden
from game.match.match import Match
from game.match.record import FORMAT, Record
from game.match.replay import replay
from game.match.thinking import question_for
from game.resources import MAPS
from game.rules.croquet.garden_data import GardenData
from game.rules.protocol import TABLE

LAWN = {"size": [17, 23], "start": [8, 21], "goal": [8, 1], "hoops": [{"at": [8, 17]}, {"at": [8, 7]}]}


@cache
def shipped(name: str) -> dict[str, Any]:
    return msgspec.to_builtins(GardenData.of(load_garden(MAPS / f"{name}.tmx").garden))


def dealt(game: str, seats: int, seed: int = 0) -> Match:
    garden = shipped("first-steps") if game == "croquet" else None
    return Match(Record(format=FORMAT, game=game, seed=seed, players=("",) * seats, garden=garden))


def croquet(balls: list[Any], hands: list[list[str]], moves: Sequence[str] = (), **position: Any) -> Match:
    """On `LAWN`, unless a `garden` is given. A ball is its field, or a record's whole entry."""
    garden = position.pop("garden", LAWN)
    balls = [{"at": ball} if isinstance(ball, tuple) else ball for ball in balls]
    return _at("croquet", {"balls": balls, "hands": hands, **position}, moves, garden)


def clover(hands: list[list[str]], piles: list[str], moves: Sequence[str] = ()) -> Match:
    return _at("clover", {"hands": hands, "piles": piles}, moves, None)


def _at(game: str, position: dict[str, Any], moves: Sequence[str], garden: dict[str, Any] | None) -> Match:
    players = ("",) * len(position["hands"])
    return replay(Record(format=FORMAT, game=game, players=players, garden=garden, position=position, moves=(*moves,)))


def choice_of(match: Match, level: str) -> Choice:
    return question_for(match, level).answer()


def move_of(match: Match, level: str) -> str:
    """As a record spells it, without the seat."""
    return match.rules.write_move(choice_of(match, level).move)


def decisions(match: Match, level: str, limit: int = 100_000) -> Iterator[None]:
    """Halts at each seat's decision, and then lets a bot make it."""
    for _ in range(limit):
        if match.over:
            return
        if match.state.actor == TABLE:
            match.let_pass()
        else:
            yield
            match.submit(choice_of(match, level).move)
