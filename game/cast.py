"""The rivals, their temperaments and the portraits that people can choose, from `assets/cast`."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.bots.temperament import Temperament
from game.resources import ASSETS

FOLDER = ASSETS / "cast"
_MOST_SEATS = 6

_Id = Annotated[str, Meta(pattern="^[a-z]+$")]
_Line = Annotated[str, Meta(min_length=1, max_length=30)]


class Mood(StrEnum):
    CALM = auto()
    GLOATING = auto()
    WINCING = auto()
    SULKING = auto()


class Nature(Struct, frozen=True, forbid_unknown_fields=True):
    """A temperament, with the words for it."""

    title: str
    about: str
    traits: Temperament


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    temperament: str
    about: str
    lines: dict[Mood, Annotated[tuple[_Line, ...], Meta(min_length=1)]]

    def __post_init__(self) -> None:
        if missing := set(Mood) - {Mood.CALM, *self.lines}:
            raise ValueError(f"{self.name} has no lines for {min(missing)}")


class Cast(Struct, frozen=True, forbid_unknown_fields=True):
    temperaments: dict[_Id, Nature]
    rivals: Annotated[dict[_Id, Rival], Meta(min_length=_MOST_SEATS)]
    """By portrait, in the order in which they come to a table."""
    guests: Annotated[tuple[_Id, ...], Meta(min_length=_MOST_SEATS)]
    """The portraits for people."""

    def __post_init__(self) -> None:
        for rival in self.rivals.values():
            if rival.temperament not in self.temperaments:
                raise ValueError(f"{rival.name} has the unknown temperament {rival.temperament}")

    @property
    def portraits(self) -> tuple[str, ...]:
        return *self.rivals, *self.guests

    def words(self) -> Iterator[str]:
        """All that is to be translated."""
        for nature in self.temperaments.values():
            yield from (nature.title, nature.about)
        for rival in self.rivals.values():
            yield from (rival.about, *(line for lines in rival.lines.values() for line in lines))


@cache
def cast(folder: Path = FOLDER) -> Cast:
    path = folder / "cast.json"
    try:
        found = msgspec.json.decode(path.read_bytes(), type=Cast)
    except msgspec.DecodeError as error:
        raise ValueError(f"{path}: {error}") from None
    for portrait in found.portraits:
        if not (folder / "portraits" / f"{portrait}.svg").is_file():
            raise ValueError(f"{path}: there is no portrait of {portrait}")
    return found


def temperament_of(portrait: str) -> str | None:
    rival = cast().rivals.get(portrait)
    return rival.temperament if rival else None


def free_portrait(name: str, is_bot: bool, taken: Collection[str]) -> str:
    """For a bot the rival of that name, if there is one."""
    rivals = cast().rivals
    choices = sorted(rivals, key=lambda each: rivals[each].name != name) if is_bot else cast().guests
    return next(each for each in choices if each not in taken)


def portraits_for(names: Sequence[str], levels: Sequence[str | None], chosen: Sequence[str] = ()) -> tuple[str, ...]:
    """One for each seat, no two alike: the chosen one if it is known, else a free one."""
    portraits = [""] * len(names)
    for seat, portrait in enumerate(chosen[: len(names)]):
        if portrait in cast().portraits and portrait not in portraits:
            portraits[seat] = portrait
    namesakes = {rival.name for rival in cast().rivals.values()}
    for seat in sorted(range(len(names)), key=lambda seat: names[seat] not in namesakes):
        portraits[seat] = portraits[seat] or free_portrait(names[seat], bool(levels[seat]), portraits)
    return tuple(portraits)
