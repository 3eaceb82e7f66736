"""The stops of `assets/tour`, checked on loading."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.bots.protocol import LEVELS
from game.bots.registry import GAMES
from game.cast import cast, temperament_of
from game.match.record import FORMAT, Record, RecordError, checked
from game.resources import ASSETS, MAPS
from game.rules.positions import SetupError
from game.rules.protocol import Event
from game.tour.dealing import dealt_position
from game.tour.goals import WIN, Standing, StarGoal

FILE = ASSETS / "tour" / "stops.json"
MAP_SIZE = (1280, 720)


class TourStop(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern="^[a-z-]+$")]
    """What progress is kept under, so it never changes."""
    title: str
    idea: str
    at: tuple[Annotated[int, Meta(ge=0, le=MAP_SIZE[0])], Annotated[int, Meta(ge=0, le=MAP_SIZE[1])]]
    game: str
    garden: str | None = None
    variants: tuple[str, ...] = ()
    rivals: dict[str, str]
    """Each portrait's level, from seat 2 on."""
    position: dict[str, Any]
    extras: tuple[StarGoal, StarGoal]
    """The goals of the second and third star."""

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise ValueError(f"{self.name} has the unknown game {self.game}")
        if GAMES[self.game].rules.has_garden != bool(self.garden and self.garden_file.is_file()):
            raise ValueError(f"{self.name} cannot be played in the garden {self.garden}")
        for rival, level in self.rivals.items():
            if rival not in cast().rivals or level not in LEVELS:
                raise ValueError(f"{self.name} has the unknown rival {rival} at level {level}")
        if not all(goal.suits(self.game) for goal in self.extras):
            raise ValueError(f"{self.name} has a goal from another game")
        try:
            checked(self.deal(0, None))
        except (SetupError, RecordError, ValueError, KeyError, AttributeError) as error:
            raise ValueError(f"{self.name} cannot be dealt: {error}") from None

    @property
    def goals(self) -> tuple[StarGoal, ...]:
        return WIN, *self.extras

    @property
    def garden_file(self) -> Path:
        return MAPS / f"{self.garden}.tmx"

    def deal(self, seed: int, garden: dict[str, Any] | None, name: str = "", portrait: str = "") -> Record:
        """One attempt, with the player of that name and portrait in seat 1."""
        return Record(
            format=FORMAT,
            game=self.game,
            seed=seed,
            players=(name, *(cast().rivals[rival].name for rival in self.rivals)),
            variants=self.variants,
            bots=(None, *self.rivals.values()),
            temperaments=(None, *map(temperament_of, self.rivals)),
            portraits=(portrait or cast().guests[0], *self.rivals),
            garden=garden,
            position=dealt_position(self.game, self.position, seed),
        )

    def stars_for(self, events: Sequence[Event], helped: bool = False) -> frozenset[int]:
        """The goals that are won, counted from 1."""
        standings = (goal.standing(events, helped) for goal in self.goals)
        return frozenset(number for number, standing in enumerate(standings, 1) if standing is Standing.WON)


@cache
def stops(path: Path = FILE) -> tuple[TourStop, ...]:
    try:
        found = msgspec.json.decode(path.read_bytes(), type=tuple[TourStop, ...])
    except msgspec.DecodeError as error:
        raise ValueError(f"{path}: {error}") from None
    if len({stop.name for stop in found}) < len(found):
        raise ValueError(f"{path}: two stops have the same name")
    return found


def stop_named(name: str) -> TourStop | None:
    return next((stop for stop in stops() if stop.name == name), None)


def stop_after(stop: TourStop) -> TourStop | None:
    return next(iter(stops()[stops().index(stop) + 1 :]), None)


def words() -> Iterator[str]:
    """All that is to be translated."""
    for stop in stops():
        yield from (stop.title, stop.idea)
