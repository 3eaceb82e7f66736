"""The achievements of `assets/achievements.json`, checked on loading."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.achievements.deeds import OF_THE_PASTIMES, is_counted
from game.resources import ASSETS


class Achievement(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=24)]
    about: Annotated[str, Meta(min_length=1, max_length=90)]
    picture: str
    """Its badge's, in `assets/art`."""
    deed: str
    game: Literal["croquet", "clover"] | None = None
    goal: Annotated[int, Meta(ge=1)] = 1
    adds_up: bool = False
    """Whether all matches count together. Otherwise the best one does."""

    @property
    def is_of_a_pastime(self) -> bool:
        return self.deed in OF_THE_PASTIMES


@cache
def achievements(path: Path = ASSETS / "achievements.json") -> tuple[Achievement, ...]:
    try:
        found = msgspec.json.decode(path.read_bytes(), type=tuple[Achievement, ...])
    except msgspec.DecodeError as error:
        raise ValueError(f"{path}: {error}") from None
    for each in found:
        if not is_counted(each.deed, each.game):
            raise ValueError(f"{path}: “{each.title}” asks for the unknown deed {each.deed}")
        if not (ASSETS / "art" / f"{each.picture}.svg").is_file():
            raise ValueError(f"{path}: “{each.title}” has no picture {each.picture}")
        if sum(other.title == each.title for other in found) > 1:
            raise ValueError(f"{path}: “{each.title}” is there twice")
    return found
