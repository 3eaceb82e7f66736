"""Checks of the game, the seats and the garden, which several commands take."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.terminal import UsageError, warn_of
from game.plain import plain

if TYPE_CHECKING:
    from game.gardens.garden_map import GardenMap


def require_a_game_or_record(what: str) -> None:
    from game.bots.registry import GAMES

    if what not in GAMES and not Path(what).suffix and not os.path.lexists(Path(what)):
        raise UsageError(f"“{plain(what)}” is neither a record nor a game. The games are: {', '.join(GAMES)}.")


def require_seats(game: str, seats: int) -> None:
    from game.bots.registry import GAMES
    from game.words.registry import WORDS

    rules = GAMES[game].rules
    if seats not in (allowed := rules.seat_counts(rules.variants)):
        raise UsageError(f"{WORDS[game].title} takes {allowed[0]} to {allowed[-1]} players, not {seats}.")


def chosen_garden(name: str | None) -> "GardenMap":
    """Its warnings go to the terminal."""
    from game.gardens.catalogue import open_garden
    from game.gardens.faults import MapError
    from game.storage.folders import gardens_folder

    try:
        garden_map = open_garden("standard" if name is None else name, [gardens_folder()])
    except MapError as error:
        raise UsageError(str(error)) from None
    warn_of(garden_map)
    return garden_map
