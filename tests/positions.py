"""Matches at a position of the test's choosing, and bots to play them on."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Any

import msgspec

from game.bots.protocol import Choice
from game.gardens.loading import load_garden
from game.match.match import Match
from game.match.record import FORMAT, Record
from game.match.replay import replay
from game.match.thinking import question_for
from game.resources import MAPS
from game.rules.chance import shuffled
from game.rules.croquet.garden_data import GardenData
from game.rules.protocol import TABLE, Seat, State

LAWN = {"size": [17, 23], "start": [8, 21], "goal": [8, 1], "hoops": [{"at": [8, 17]}, {"at": [8, 7]}]}


@cache
def shipped(name: str) -> dict[str, Any]:
    return msgspec.to_builtins(GardenData.of(load_garden(MAPS / f"{name}.tmx").garden))


def dealt(game: str, seats: int, seed: int = 0, variants: tuple[str, ...] = ()) -> Match:
    garden = shipped("first-steps") if game == "croquet" else None
    return Match(Record(format=FORMAT, game=game, seed=seed, players=("",) * seats, variants=variants, garden=garden))


def played(game: str, seats: int, seed: int = 0, level: str = "easy") -> Match:
    match = dealt(game, seats, seed)
    for _ in decisions(match, level):
        pass
    return match


def settled(match: Match) -> dict[str, Any]:
    """The state as `replay --json` gives it."""
    while match.let_pass():
        pass
    return match.state.summary()


def rearranged(state: State, seat: Seat, chance: Random) -> State:
    """The same state, but for the seed and where the cards lie that a seat cannot see."""
    twin = state.copy()
    table = twin.table
    face_up = getattr(table, "face_up", [()] * len(table.hands))
    closed = [hand for other, hand in enumerate(table.hands) if other != seat and not face_up[other]]
    cards = shuffled([card for pile in (*closed, table.draw_pile) for card in pile], chance)
    for pile in (*closed, table.draw_pile):
        pile[:] = [cards.pop() for _ in pile]
    table.seed += 1
    return twin


def croquet(balls: list[Any], hands: list[list[str]], moves: Sequence[str] = (), **position: Any) -> Match:
    """On `LAWN`, unless a `garden` is given. A ball is its field, or a record's whole entry."""
    garden = position.pop("garden", LAWN)
    balls = [{"at": ball} if isinstance(ball, tuple) else ball for ball in balls]
    return _at("croquet", {"balls": balls, "hands": hands, **position}, moves, garden)


def clover(hands: list[list[str]], piles: list[str], moves: Sequence[str] = (), **position: Any) -> Match:
    return _at("clover", {"hands": hands, "piles": piles, **position}, moves, None)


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


def nothing_foregone(_state):
    return None
