"""The names at a table. No two are alike, since a party knows its members by them."""

from collections.abc import Collection, Container
from itertools import chain, count

from game.i18n import _
from game.plain import plain

LONGEST_NAME = 14


def unlike(name: str, taken: Container[str]) -> str:
    """With a number, if somebody has the name already."""
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def person_name(taken: Container[str]) -> str:
    names = (_("Player {number}").format(number=number) for number in count(1))
    return next(name for name in names if name not in taken)


def proper_name(wanted: str, taken: Collection[str], present: str | None = None) -> str:
    """For a name that comes from elsewhere. A seat's `present` name may stay as it is, however long."""
    if present is not None and wanted.strip() in ("", present[:LONGEST_NAME].strip()):
        return present
    name = plain(wanted).strip()[:LONGEST_NAME].strip()
    return unlike(name, taken) if name else person_name(taken)
