"""From who sits where to a record that can be played."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from game.art.croquet.grounds import garden_for_record
from game.art.tokens import PAINTS
from game.bots.registry import GAMES
from game.cast import cast, free_portrait, portraits_for
from game.gardens.catalogue import Entry, find_garden
from game.gardens.faults import MapError
from game.gardens.garden_map import GardenMap
from game.host import party as parties
from game.host.names import person_name, unlike
from game.i18n import _
from game.match.record import Record
from game.plain import plain
from game.resources import MAPS
from game.scenes.table.edition import Edition
from game.storage.party import Member, Party
from game.storage.settings import Chair, LastTable, Level

FIRST_COLOUR = "blue"
_USUAL_SEATS = 4
_LEVELS: dict[str | None, Level] = {level: level for level in get_args(Level)}


def usual_table(edition: Edition[Any], seats: int = _USUAL_SEATS) -> LastTable:
    """One person against bots."""
    return resized(edition, LastTable((Chair(person_name(()), FIRST_COLOUR),)), seats)


def resized(edition: Edition[Any], table: LastTable, seats: int) -> LastTable:
    """With bots added up to a number of seats, and any variant that so many need."""
    chairs = table.chairs
    while len(chairs) < seats:
        colour = next(colour for colour in PAINTS if all(chair.colour != colour for chair in chairs))
        chairs += (Chair(bot_name(chairs), colour, "normal"),)
    return replace(table, chairs=_portrayed(chairs), variants=parties.variants_for(edition.game, seats, table.variants))


def _portrayed(chairs: Sequence[Chair]) -> tuple[Chair, ...]:
    names, levels = [chair.name for chair in chairs], [chair.bot for chair in chairs]
    fitting = [chair.portrait if (chair.portrait in cast().rivals) == bool(chair.bot) else "" for chair in chairs]
    portraits = portraits_for(names, levels, fitting)
    return tuple(replace(chair, portrait=portrait) for chair, portrait in zip(chairs, portraits, strict=True))


def remembered(edition: Edition[Any], table: LastTable | None) -> LastTable:
    """The last table, unless the settings have been edited into one that cannot be played."""
    rules = GAMES[edition.game].rules
    if table is None or len(table.chairs) not in rules.seat_counts(table.variants):
        return usual_table(edition)
    sound = len({chair.colour for chair in table.chairs} & set(PAINTS)) == len(table.chairs)
    chairs = _portrayed([replace(chair, name=plain(chair.name)) for chair in table.chairs])
    return (
        replace(table, chairs=chairs) if sound and set(table.variants) <= set(rules.variants) else usual_table(edition)
    )


def table_of(edition: Edition[Any], party: Party | None, last: LastTable | None) -> LastTable:
    """Friends, and those in a series, stay together from game to game. Else it is the game's own last table."""
    table = remembered(edition, last)
    if party is None or not (party.series or sum(not member.bot for member in party.members) > 1):
        return table
    members = [each for each in party.members if not each.fills_in]
    chairs = tuple(
        Chair(each.name, each.colour, _LEVELS.get(each.bot), each.more_time, each.portrait) for each in members
    )
    seats = max(len(chairs), GAMES[edition.game].rules.seat_counts(())[0])
    return remembered(edition, resized(edition, replace(table, chairs=chairs, open_hands=party.open_hands), seats))


def remembered_garden(name: str) -> Entry:
    try:
        entry = Entry.read(find_garden(name, []) if Path(name).is_absolute() else MAPS / f"{name}.tmx")
    except (MapError, ValueError):
        entry = None
    return entry if entry and entry.map else Entry.read(MAPS / "standard.tmx")


def bot_name(chairs: Sequence[Chair | Member]) -> str:
    """If possible, not that of a rival who sits here under another name."""
    names, rivals = {chair.name for chair in chairs}, cast().rivals
    present = names | {rivals[chair.portrait].name for chair in chairs if chair.portrait in rivals}
    return parties.bot_name(names if present.issuperset(parties.BOT_NAMES) else present)


def is_unnamed(name: str) -> bool:
    return name.rstrip("1234567") == _("Player {number}").format(number="")


def with_level(table: LastTable, index: int, level: Any) -> LastTable:
    """A seat that changes between person and bot also changes a name that nobody chose."""
    chair, others = table.chairs[index], table.chairs[:index] + table.chairs[index + 1 :]
    name = chair.name
    if chair.bot and not level and name in parties.BOT_NAMES:
        name = person_name([other.name for other in others])
    elif level and not chair.bot and is_unnamed(name):
        name = bot_name(others)
    if bool(level) != bool(chair.bot):
        chair = replace(chair, portrait=free_portrait(name, bool(level), [other.portrait for other in others]))
    return with_chair(table, index, replace(chair, name=name, bot=level))


def with_portrait(table: LastTable, index: int, portrait: str) -> LastTable:
    """Whoever had it gets this seat's old one. A rival's name goes along, unless somebody has changed or taken it."""
    old, rivals = table.chairs[index].portrait, cast().rivals
    swaps = {old: portrait, portrait: old}
    renamed = [each for each in table.chairs if each.portrait in swaps and each.bot and each.name in parties.BOT_NAMES]
    taken = {each.name for each in table.chairs if each not in renamed}

    def swapped(chair: Chair) -> Chair:
        new = swaps.get(chair.portrait, chair.portrait)
        name = rivals[new].name if chair in renamed and new in rivals else chair.name
        return replace(chair, portrait=new, name=unlike(name, taken) if chair in renamed else name)

    return replace(table, chairs=tuple(map(swapped, table.chairs)))


def with_chair(table: LastTable, index: int, chair: Chair) -> LastTable:
    return replace(table, chairs=(*table.chairs[:index], chair, *table.chairs[index + 1 :]))


def with_colour(table: LastTable, index: int, colour: str) -> LastTable:
    """Whoever had the colour gets this seat's old one."""
    old = table.chairs[index].colour
    swapped = [replace(chair, colour=old) if chair.colour == colour else chair for chair in table.chairs]
    swapped[index] = replace(table.chairs[index], colour=colour)
    return replace(table, chairs=tuple(swapped))


def garden_name(path: Path) -> str:
    """A built-in garden is remembered by name, since the game may be moved or installed anew."""
    return path.stem if path.resolve().parent == MAPS.resolve() else str(path.resolve())


def new_record(
    edition: Edition[Any], table: LastTable, garden: GardenMap | None, first: int = 0, seed: int | None = None
) -> Record:
    party = party_of(edition, table, first)
    return parties.deal(party, edition.game, garden_for_record(garden) if garden else None, seed)[1]


def party_of(edition: Edition[Any], table: LastTable, first: int = 0) -> Party:
    members = tuple(
        Member(seat, each.name, each.colour, each.bot, portrait=each.portrait)
        for seat, each in enumerate(table.chairs, 1)
    )
    return Party(members, first=first, open_hands=table.open_hands, variants={edition.game: table.variants})
