"""Going through a record again, a move at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.match.match import Made, Match
from game.match.record import Record
from game.match.replay import replay
from game.rules.protocol import Seat

T = TypeVar("T")


class SeatedPerson(NamedTuple):
    seat: Seat
    name: str


def retrace(whole: Match) -> Iterator[tuple[Match, Made]]:
    """The match before each of its moves."""
    match = Match(whole.header)
    for made in whole.made:
        match.skip_idle_rounds()
        yield match, made
        match.submit(made.move)


def person_at(header: Record, seat: Seat, moves: int) -> SeatedPerson | None:
    """Who had a seat once so many moves were made, unless it was a bot."""
    later = [each for each in header.takeovers if each.seat == seat + 1 and each.after > moves]
    name, bot = (later[0].from_name, later[0].from_bot) if later else (header.players[seat], header.levels[seat])
    return None if bot else SeatedPerson(seat, name)


def spread(items: Sequence[T], most: int) -> list[T]:
    """So many at most, evenly from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[index * (len(items) - 1) // (most - 1)] for index in range(most)]


def second_try(record: Record, person: SeatedPerson, moves: int) -> Match:
    """A new match at a person's decision, with bots in all the other seats."""
    match = replay(replace(record, moves=record.moves[:moves], takeovers=(), undone=True), lingers=True)
    match.skip_idle_rounds()
    for seat, level in enumerate(record.levels):
        if seat == person.seat:
            match.hand_over(seat, None, person.name)
        else:
            match.hand_over(seat, level or "normal")
    return match
