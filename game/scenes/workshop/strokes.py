"""What a tool does between a press and its release. Each stroke is one step to undo."""

from collections.abc import Sequence

from game.rules.croquet.compass import Direction, Field
from game.scenes.workshop.kit import Brush, Kit, Tool
from game.workshop import placing
from game.workshop.draft import Draft
from game.workshop.painting import erase, line, paint, rectangle, region
from game.workshop.placing import Kind, Piece
from game.workshop.tiles import Tile


class ToolStroke:
    def __init__(self, draft: Draft, field: Field) -> None:
        self.draft = self._base = draft
        self.anchor = self._last = field
        self.waits = False
        """Whether it has yet to go somewhere to be of use."""

    def reach(self, field: Field) -> None:
        self.waits = False
        self.draft, self._last = self._reaching(field), field

    def _reaching(self, field: Field) -> Draft:
        raise NotImplementedError


class Painting(ToolStroke):
    def __init__(self, draft: Draft, field: Field, brush: Brush, tile: Tile | None) -> None:
        """With no tile, it erases."""
        super().__init__(draft, field)
        self._brush, self._tile = brush, tile
        self._covered: set[Field] = set()
        self.reach(field)
        self.waits = brush is Brush.RECTANGLE

    def _reaching(self, field: Field) -> Draft:
        if self._brush is Brush.RECTANGLE:
            return self._applied(self._base, rectangle(self.anchor, field))
        if self._brush is Brush.FILL:
            return self.draft if self.draft != self._base else self._applied(self._base, region(self._base, field))
        # The eraser takes one layer at a time, so no field may get it twice.
        fresh = {each for step in line(self._last, field) for each in under(self._brush, step)} - self._covered
        self._covered |= fresh
        return self._applied(self.draft, sorted(filter(self.draft.has, fresh)))

    def _applied(self, draft: Draft, fields: Sequence[Field]) -> Draft:
        if self._tile:
            return paint(draft, fields, self._tile)
        rubbed, bare = set(fields), set(fields)
        for piece in reversed(placing.pieces(draft)):
            if not rubbed.isdisjoint(taken := placing.fields_of(draft, piece)):
                draft = placing.remove(draft, piece)
                bare.difference_update(taken)
        return erase(draft, bare)


class Felling(ToolStroke):
    """Lays a trunk: a short one where it is pressed, or one as long as it is drawn out."""

    def __init__(self, draft: Draft, field: Field, way: Direction) -> None:
        super().__init__(draft, field)
        self._way = way
        self.reach(field)

    def _reaching(self, field: Field) -> Draft:
        if field == self.anchor:
            first, _middle, last = short_trunk(field, self._way)
            return placing.place_tree(self._base, first, last)
        return placing.place_tree(self._base, self.anchor, field)


class Carrying(ToolStroke):
    def __init__(self, draft: Draft, field: Field, piece: Piece, is_new: bool = False) -> None:
        super().__init__(draft, field)
        self.piece = piece
        self.waits = not is_new

    def alter(self, draft: Draft, piece: Piece) -> None:
        """Goes on with the piece turned or numbered."""
        self.draft = self._base = draft
        self.anchor, self.piece = self._last, piece

    def _reaching(self, field: Field) -> Draft:
        return placing.move(self._base, self.piece, (field[0] - self.anchor[0], field[1] - self.anchor[1]))


def begin(kit: Kit, draft: Draft, field: Field) -> ToolStroke | None:
    choice = kit.choice
    if kit.paints:
        return Painting(draft, field, kit.brush, choice if isinstance(choice, Tile) else None)
    if piece := placing.piece_at(draft, field):
        return Carrying(draft, field, piece)
    if isinstance(choice, Kind):
        return Carrying(placing.place_peg(draft, choice, field), field, Piece(choice), is_new=True)
    if not isinstance(choice, Direction):
        return None
    if kit.tool is Tool.TREE:
        return Felling(draft, field, choice)
    placed = placing.place_hoop(draft, field, choice)
    return None if placed == draft else Carrying(placed, field, Piece(Kind.HOOP, len(draft.hoops)), is_new=True)


def under(brush: Brush, field: Field) -> list[Field]:
    reach = (-1, 0, 1) if brush is Brush.LARGE else (0,)
    return [(field[0] + east, field[1] + south) for south in reach for east in reach]


def short_trunk(field: Field, way: Direction) -> list[Field]:
    x, y = field
    return [(x + step, y) if way is Direction.E else (x, y + step) for step in (-1, 0, 1)]
