"""A draft as its file in `drafts/` spells it."""

from pathlib import Path
from typing import Annotated, cast

from msgspec import Meta, Struct

from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import MAX_HOOPS, Hoop
from game.rules.croquet.garden_data import Facing, HoopData, Side
from game.storage.documents import FORMAT
from game.workshop.draft import Draft, Tree
from game.workshop.origin import Loss, Opened, Origin
from game.workshop.tiles import HEDGES, LAWNS, ORNAMENTS, WATERS, Tile


class KeptTree(Struct):
    at: Field
    size: tuple[Side, Side]


class KeptOrigin(Struct):
    path: str
    digest: str
    losses: tuple[Loss, ...]


class Kept(Struct, kw_only=True):
    format: int = FORMAT
    size: tuple[Side, Side]
    ground: bytes
    ornaments: bytes
    hoops: Annotated[list[HoopData], Meta(max_length=MAX_HOOPS)]
    start: Field | None
    goal: Field | None
    trees: list[KeptTree]
    theme: str
    title: str
    author: str
    description: str
    origin: KeptOrigin | None

    def __post_init__(self) -> None:
        """What fails here is set aside as damaged."""
        width, height = self.size
        for layer, tiles in ((self.ground, (*LAWNS, *HEDGES, *WATERS)), (self.ornaments, ORNAMENTS)):
            if len(layer) != width * height or layer.translate(None, bytes((Tile.NONE, *tiles))):
                raise ValueError("a layer does not fit")
        corners = [(tree.at[0] + tree.size[0] - 1, tree.at[1] + tree.size[1] - 1) for tree in self.trees]
        places = [self.start, self.goal, *(each.at for each in self.hoops), *(each.at for each in self.trees), *corners]
        if not all(0 <= x < width and 0 <= y < height for x, y in filter(None, places)):
            raise ValueError("a piece is outside the map")

    @classmethod
    def of(cls, draft: Draft, origin: Origin | None) -> "Kept":
        return cls(
            size=draft.size,
            ground=draft.ground,
            ornaments=draft.ornaments,
            hoops=[HoopData(hoop.at, cast(Facing, hoop.facing.name)) for hoop in draft.hoops],
            start=draft.start,
            goal=draft.goal,
            trees=[KeptTree(tree.at, tree.size) for tree in draft.trees],
            theme=draft.theme,
            title=draft.title,
            author=draft.author,
            description=draft.description,
            origin=KeptOrigin(str(origin.path), origin.digest, origin.losses) if origin else None,
        )

    def opened(self) -> Opened:
        hoops = tuple(Hoop(hoop.at, Direction[hoop.facing]) for hoop in self.hoops)
        trees = tuple(Tree(tree.at, tree.size) for tree in self.trees)
        draft = Draft(self.size, self.ground, self.ornaments, hoops, self.start, self.goal, trees)
        draft = draft.worded(theme=self.theme, title=self.title, author=self.author, description=self.description)
        origin = self.origin
        return Opened(draft, Origin(Path(origin.path), origin.digest, origin.losses) if origin else None)
