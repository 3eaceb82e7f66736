"""Tells what no host would say, though it has the right shape. Showing it could hold the window for minutes."""

from msgspec import ValidationError, convert
from msgspec.structs import astuple

from game.bots.registry import GAMES
from game.net import limits
from game.net.notes import Company, HostReply, Told
from game.rules.clover import cards as clover
from game.rules.croquet import cards as croquet
from game.rules.croquet.garden_data import GardenData
from game.rules.protocol import HIDDEN, Drew, Event
from game.wire.clover.shown import CloverShown
from game.wire.messages import Update, Welcome

_CARDS = frozenset({HIDDEN, *croquet.CARDS, *clover.CARDS})


def is_nonsense(reply: HostReply) -> bool:
    match reply:
        case Company(game=game):
            return game not in GAMES
        case Told(Welcome(seating=seating, events=events, fresh=fresh) as welcome):
            strangers = {*seating.people, *seating.mine}.difference(range(len(seating.names)))
            too_much = _are_too_much(events) if fresh else any(map(_is_bloated, events))
            return bool(strangers) or too_much or not _sets_a_table(welcome) or _draws_no_card(events)
        case Told(Update(events)):
            return _are_too_much(events) or _draws_no_card(events)
    return False


def _sets_a_table(welcome: Welcome) -> bool:
    if isinstance(welcome.opening, CloverShown):
        return welcome.game == "clover"
    try:
        convert(welcome.garden, GardenData, strict=False)
    except ValidationError:
        return False
    return welcome.game == "croquet"


def _draws_no_card(events: tuple[Event, ...]) -> bool:
    return any(isinstance(event, Drew) and not _CARDS.issuperset(event.cards) for event in events)


def _are_too_much(events: tuple[Event, ...]) -> bool:
    return len(events) > limits.EVENTS_AT_ONCE or any(map(_is_bloated, events))


def _is_bloated(event: Event) -> bool:
    return any(isinstance(part, tuple) and len(part) > limits.PARTS_OF_AN_EVENT for part in astuple(event))
