"""Tells what no host would say, though it has the right shape. Showing it could hold the window for minutes."""

from msgspec.structs import astuple

from game.bots.registry import GAMES
from game.net import limits
from game.net.notes import Company, HostReply, Told
from game.rules.protocol import Event
from game.wire.messages import Update, Welcome


def is_nonsense(reply: HostReply) -> bool:
    match reply:
        case Company(game=game):
            return game not in GAMES
        case Told(Welcome(seating=seating, events=events, fresh=fresh)):
            strangers = {*seating.people, *seating.mine}.difference(range(len(seating.names)))
            return bool(strangers) or (_are_too_much(events) if fresh else any(map(_is_bloated, events)))
        case Told(Update(events)):
            return _are_too_much(events)
    return False


def _are_too_much(events: tuple[Event, ...]) -> bool:
    return len(events) > limits.EVENTS_AT_ONCE or any(map(_is_bloated, events))


def _is_bloated(event: Event) -> bool:
    return any(isinstance(part, tuple) and len(part) > limits.PARTS_OF_AN_EVENT for part in astuple(event))
