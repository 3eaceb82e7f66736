"""A playable map."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.gardens.look import Look
from game.rules.croquet.garden import Garden

if TYPE_CHECKING:
    from game.gardens.scenery import Scenery


@dataclass(frozen=True)
class GardenMap:
    path: Path
    digest: str
    """A hash of all that was read: the map, its tilesets, templates and images."""
    garden: Garden
    look: Look
    title: str
    author: str
    description: str
    warnings: tuple[str, ...]
    sources: tuple[Path, ...]
    """The files to watch, among them any that were looked for in vain."""
    scenery: "Scenery | None"
    """None when the default look draws it all."""
