"""A garden with its looks: what a record keeps of a map."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from game.gardens.garden_map import GardenMap
from game.gardens.look import Look
from game.gardens.saved_art import saved_art
from game.rules.croquet.garden import Garden
from game.rules.croquet.garden_data import GardenData

if TYPE_CHECKING:
    from game.gardens.scenery import Scenery


def garden_for_record(garden_map: GardenMap) -> dict[str, Any]:
    """The geometry and the default look, so that a save outlives its map. Only tiles of its own need the file."""
    source = {"map": str(garden_map.path.resolve()), "hash": garden_map.digest} if garden_map.scenery else {}
    return unfiled_garden_for_record(garden_map.garden, garden_map.look, garden_map.title) | source


def unfiled_garden_for_record(garden: Garden, look: Look, title: str) -> dict[str, Any]:
    data = {**msgspec.to_builtins(GardenData.of(garden)), **msgspec.to_builtins(look), "title": title}
    as_json: dict[str, Any] = json.loads(json.dumps(data))
    return as_json


@dataclass(frozen=True)
class Grounds:
    garden: Garden
    look: Look
    scenery: "Scenery | None" = None
    warning: str = ""

    @classmethod
    def of_map(cls, garden_map: GardenMap) -> "Grounds":
        return cls(garden_map.garden, garden_map.look, garden_map.scenery)

    @classmethod
    def of_record(cls, garden: Garden, data: dict[str, Any]) -> "Grounds":
        try:
            look = msgspec.convert(data, Look)
        except (msgspec.ValidationError, UnicodeError):
            look = Look()
        return cls(garden, look, *saved_art(data))
