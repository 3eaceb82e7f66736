"""Who is at the table, and the door for those who may join them."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.bots.registry import GAMES
from game.cast import cast
from game.host.names import LONGEST_NAME, person_name
from game.host.party import portraits_of
from game.i18n import _
from game.net.page.model import Door, Option, Player
from game.plain import brief
from game.rules.protocol import Seat
from game.words.levels import LEVEL_NAMES

if TYPE_CHECKING:
    from game.net.gathering import Gathering


def players_of(gathering: Gathering, own: Collection[Seat]) -> tuple[Player, ...]:
    members, pictures = gathering.venue.party.members, gathering.server.pictures
    has_balls = GAMES[gathering.venue.game].rules.has_garden
    states = dict.fromkeys(gathering.away, _("No connection")) | dict.fromkeys(gathering.guests.open, _("Free seat"))
    return tuple(
        Player(
            name=brief(member.name),
            portrait=pictures.portrait(portrait),
            ball=pictures.ball(member.colour) if has_balls else "",
            state=_(LEVEL_NAMES[member.bot]) if member.bot else states.get(member.name, ""),
            absent=member.name in states,
            wins=member.wins,
            is_me=seat in own,
        )
        for seat, (member, portrait) in enumerate(zip(members, portraits_of(members), strict=True))
    )


def door_of(gathering: Gathering) -> Door:
    """A free seat's own name and portrait are proposed."""
    members, pictures = gathering.venue.party.members, gathering.server.pictures
    free = next(iter(gathering.guests.open), None)
    worn = dict(zip(gathering.names, portraits_of(members), strict=True))
    own = worn.pop(free, None) if free is not None else None
    portraits = [each for each in cast().guests if each not in worn.values()]
    choices = tuple(
        Option(each, _("Portrait {number}").format(number=number), picture=pictures.portrait(each))
        for number, each in enumerate(portraits, 1)
    )
    name = person_name(gathering.names) if free is None else free[:LONGEST_NAME]
    return Door(name, LONGEST_NAME, own if own in portraits else portraits[0], choices)
