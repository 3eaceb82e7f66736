"""The garden that the benchmarks play in."""

from typing import Any

import msgspec

from game.gardens.loading import load_garden
from game.resources import MAPS
from game.rules.croquet.garden_data import GardenData


def garden_for(game: str) -> dict[str, Any] | None:
    if game != "croquet":
        return None
    garden: dict[str, Any] = msgspec.to_builtins(GardenData.of(load_garden(MAPS / "standard.tmx").garden))
    return garden
