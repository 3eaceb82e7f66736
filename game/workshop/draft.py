"""A garden in the making. It may be faulty or incomplete, and never changes: an edit makes another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import compress

from game.gardens.faults import TerrainSketch
from game.gardens.limits import LONGEST_DESCRIPTION, LONGEST_TITLE
from game.gardens.look import Look
from game.gardens.text import shown
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Garden, Hoop
from game.workshop.tiles import HEDGES, ORNAMENTS, WATERS, Tile

_DECOR = {tile.value: tile.decor for tile in Tile if tile.decor}
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF))
_OFF = (Tile.NONE, *HEDGES, *WATERS)


@dataclass(frozen=True)
class Tree:
    """A fallen trunk: a rectangle of fields, from its north-west corner."""

    at: Field
    size: tuple[int, int] = (3, 1)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        (left, top), (width, height) = self.at, self.size
        return tuple((x, y) for y in range(top, top + height) for x in range(left, left + width))


@dataclass(frozen=True)
class Draft:
    size: tuple[int, int]
    ground: bytes
    """A `Tile` for each field, row by row: one with a terrain, or none."""
    ornaments: bytes
    """Likewise, of the tiles that have no terrain."""
    hoops: tuple[Hoop, ...] = ()
    """In the order in which they are run."""
    start: Field | None = None
    goal: Field | None = None
    trees: tuple[Tree, ...] = ()
    theme: str = ""
    title: str = ""
    author: str = ""
    description: str = ""

    @classmethod
    def blank(cls, size: tuple[int, int]) -> "Draft":
        """A lawn inside a hedge."""
        width, height = size
        inside = (0 < x < width - 1 and 0 < y < height - 1 for x, y in _fields(size))
        return cls(size, bytes(Tile.LAWN if each else Tile.HEDGE for each in inside), bytes(width * height))

    @property
    def fields(self) -> tuple[Field, ...]:
        """Row by row."""
        return _fields(self.size)

    def has(self, field: Field) -> bool:
        return 0 <= field[0] < self.size[0] and 0 <= field[1] < self.size[1]

    def index(self, field: Field) -> int:
        return field[1] * self.size[0] + field[0]

    def ground_at(self, field: Field) -> Tile:
        return Tile(self.ground[self.index(field)]) if self.has(field) else Tile.NONE

    @property
    def trunks(self) -> frozenset[Field]:
        return frozenset(field for tree in self.trees for field in tree.fields)

    def worded(self, **words: str) -> "Draft":
        """Takes any of `title`, `author`, `description` and `theme`, and tidies them as the picker would."""
        title, author, theme = (_tidy(words.get(name, getattr(self, name))) for name in ("title", "author", "theme"))
        description = _tidy(words.get("description", self.description), LONGEST_DESCRIPTION)
        return replace(self, title=title, author=author, theme=theme, description=description)

    def sketch(self) -> TerrainSketch:
        return _sketch(self.size, self.ground)

    def look(self) -> Look:
        """Just what the saved map would have."""
        decor = (*self._decor(self.ground, _DECOR), *self._decor(self.ornaments, ORNAMENTS))
        return Look(self.theme, self.sketch().water, decor)

    def garden(self) -> Garden | None:
        """None while a peg is missing. It can be played only if the draft has no faults."""
        if self.start is None or self.goal is None:
            return None
        return Garden(self.size, self.sketch().off, self.trunks, self.start, self.goal, self.hoops)

    def _decor(self, layer: bytes, tiles: Iterable[int]) -> Iterator[tuple[Field, str]]:
        mask = layer.translate(_mask(tuple(tiles)))
        return zip(compress(self.fields, mask), map(_DECOR.__getitem__, compress(layer, mask)), strict=True)


def _tidy(text: str, longest: int = LONGEST_TITLE) -> str:
    """Twice, since what is taken out may leave two spaces side by side."""
    return shown(shown(text.translate(_NOT_IN_XML), longest), longest)


@lru_cache(maxsize=2)
def _fields(size: tuple[int, int]) -> tuple[Field, ...]:
    return tuple((x, y) for y in range(size[1]) for x in range(size[0]))


# Not kept on the draft, since a history holds hundreds of those.
@lru_cache(maxsize=2)
def _sketch(size: tuple[int, int], ground: bytes) -> TerrainSketch:
    off, water = (frozenset(compress(_fields(size), ground.translate(_mask(tiles)))) for tiles in (_OFF, WATERS))
    return TerrainSketch(size, off, water)


@cache
def _mask(tiles: tuple[int, ...]) -> bytes:
    return bytes(number in tiles for number in range(256))
