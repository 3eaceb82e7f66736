"""A save keeps a garden's geometry and default look, but goes back to the map for art of its own."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.gardens.catalogue import Entry
from game.gardens.files import stamp
from game.gardens.text import shown
from game.i18n import _

if TYPE_CHECKING:
    from game.gardens.scenery import Scenery


class SavedArt(NamedTuple):
    scenery: "Scenery | None" = None
    warning: str = ""
    """Why the match does not look as it did."""


def saved_art(garden: Mapping[str, object] | None) -> SavedArt:
    """Takes the `garden` of a record."""
    if garden is None or not isinstance(source := garden.get("map"), str):
        return SavedArt()
    path = Path(source)
    if stamp(path) is None:
        message = _("The map {file} is gone, so this match has the default look.")
    elif (garden_map := Entry.read(path).map) and garden_map.digest == garden.get("hash"):
        return SavedArt(garden_map.scenery)
    else:
        message = _("The map {file} or its art has changed since the save, so this match has the default look.")
    return SavedArt(warning=message.format(file=shown(path.name, 40)))
