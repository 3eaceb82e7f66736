"""Why a map is refused."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.gardens.text import shown_path
from game.rules.croquet.compass import Field

MOST_FAULTS = 50


@dataclass(frozen=True)
class Fault:
    message: str
    """The cause, the place and what to do."""
    fields: tuple[Field, ...] = ()
    """The fields to mark on a preview, counted from the garden's corner."""


@dataclass(frozen=True)
class TerrainSketch:
    """A map's terrain, as far as it could be read."""

    size: tuple[int, int]
    off: frozenset[Field]
    water: frozenset[Field]


class MapError(Exception):
    def __init__(
        self, path: Path, faults: Iterable[Fault], sketch: TerrainSketch | None = None, sources: Iterable[Path] = ()
    ) -> None:
        self.path = path
        self.faults = tuple(dict.fromkeys(faults))[:MOST_FAULTS]
        self.sketch = sketch
        self.sources = tuple(sources)
        super().__init__(path, self.faults, sketch, self.sources)

    def __str__(self) -> str:
        separator = " " if len(self.faults) == 1 else "\n  - "
        return separator.join([f"{shown_path(self.path)}:", *(fault.message for fault in self.faults)])


def refusal(path: Path, message: str) -> MapError:
    return MapError(path, [Fault(message)])


class UnreadableError(Exception):
    """One part of a map cannot be read. The rest may still be."""


class LimitError(Exception):
    """The map is past a limit, and nothing more is to be spent on it."""


@contextmanager
def noting(faults: list[Fault]) -> Iterator[None]:
    """Notes an unreadable part and goes on, so that the maker hears of all faults at once."""
    try:
        yield
    except UnreadableError as error:
        faults.append(Fault(str(error)))
