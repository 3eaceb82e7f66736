"""From who sits where to a record that can be played."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.art.croquet.grounds import garden_for_record
from game.art.tokens import PAINTS
from game.bots.registry import GAMES
from game.gardens.garden_map import GardenMap
from game.i18n import _
from game.match.record import FORMAT, Record, new_seed
from game.plain import plain
from game.resources import MAPS
from game.scenes.table.edition import Edition
from game.storage.settings import Chair, LastTable

FIRST_COLOUR = "blue"
_BOT_NAMES = ("Mette", "Oskar", "Freja", "Anton", "Signe", "Viggo")
_USUAL_SEATS = 4


def usual_table(edition: Edition[Any], seats: int = _USUAL_SEATS) -> LastTable:
    """One person against bots."""
    return resized(edition, LastTable((Chair(person_name(()), FIRST_COLOUR),)), seats)


def resized(edition: Edition[Any], table: LastTable, seats: int) -> LastTable:
    """With bots added up to a number of seats, and any variant that so many need."""
    chairs = table.chairs
    while len(chairs) < seats:
        colour = next(colour for colour in PAINTS if all(chair.colour != colour for chair in chairs))
        chairs += (Chair(bot_name(chairs), colour, "normal"),)
    rules = GAMES[edition.game].rules
    needed = [variant for variant in rules.variants if seats in rules.seat_counts([variant])][:1]
    fits = seats in rules.seat_counts(table.variants)
    return replace(table, chairs=chairs, variants=table.variants if fits else (*table.variants, *needed))


def remembered(edition: Edition[Any], table: LastTable | None) -> LastTable:
    """The last table, unless the settings have been edited into one that cannot be played."""
    rules = GAMES[edition.game].rules
    if table is None or len(table.chairs) not in rules.seat_counts(table.variants):
        return usual_table(edition)
    sound = len({chair.colour for chair in table.chairs} & set(PAINTS)) == len(table.chairs)
    chairs = tuple(replace(chair, name=plain(chair.name)) for chair in table.chairs)
    return (
        replace(table, chairs=chairs) if sound and set(table.variants) <= set(rules.variants) else usual_table(edition)
    )


def bot_name(chairs: tuple[Chair, ...]) -> str:
    return next(name for name in (*_BOT_NAMES, "Ida") if all(chair.name != name for chair in chairs))


def person_name(chairs: tuple[Chair, ...]) -> str:
    names = (_("Player {number}").format(number=number) for number in range(1, 8))
    return next(name for name in names if all(chair.name != name for chair in chairs))


def with_level(table: LastTable, index: int, level: Any) -> LastTable:
    """A seat that changes between person and bot also changes a name that nobody chose."""
    chair, others = table.chairs[index], table.chairs[:index] + table.chairs[index + 1 :]
    name = chair.name
    if chair.bot and not level and name in _BOT_NAMES:
        name = person_name(others)
    elif level and not chair.bot and name.rstrip("1234567") == _("Player {number}").format(number=""):
        name = bot_name(others)
    return with_chair(table, index, replace(chair, name=name, bot=level))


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
    return Record(
        format=FORMAT,
        game=edition.game,
        seed=new_seed() if seed is None else seed,
        players=tuple(chair.name for chair in table.chairs),
        variants=table.variants,
        first=first + 1,
        bots=tuple(chair.bot for chair in table.chairs),
        colours=tuple(chair.colour for chair in table.chairs) if edition.coloured else (),
        open_hands=table.open_hands,
        garden=garden_for_record(garden) if garden else None,
    )
