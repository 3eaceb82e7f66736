"""Who played a seat, and which part of the match."""

from typing import NamedTuple

from game.match.match import Match
from game.rules.protocol import Seat


class Stint(NamedTuple):
    name: str
    bot: str | None
    events: range
    """The match's events that fell in it."""


def stints(match: Match, seat: Seat) -> list[Stint]:
    """One for each who has held the seat, in order. The last holds it now."""
    header, found, start = match.header, [], 0
    for takeover in header.takeovers:
        if takeover.seat == seat + 1:
            end = max(start, match.events_after(takeover.after))
            found.append(Stint(takeover.from_name, takeover.from_bot, range(start, end)))
            start = end
    return [*found, Stint(header.players[seat], header.levels[seat], range(start, len(match.events)))]
