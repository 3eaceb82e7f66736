"""The work in hand: the draft and its history, the cursor, the tools, and the stroke that is being made."""

from collections.abc import Callable

from game.rules.croquet.compass import Field
from game.scenes.workshop import strokes
from game.scenes.workshop.kit import Brush, Kit, Tool
from game.scenes.workshop.strokes import Carrying, Painting, ToolStroke
from game.ui.sound import Cue
from game.workshop import placing
from game.workshop.draft import Draft
from game.workshop.history import EditHistory
from game.workshop.placing import Kind, Piece

_PAINT_SOUNDS = {Tool.HEDGE: Cue.LEAVES, Tool.WATER: Cue.SPLASH, Tool.ERASER: Cue.CARD_DRAW}
_PIECE_SOUNDS = {Kind.HOOP: Cue.POST, Kind.START: Cue.MALLET, Kind.GOAL: Cue.MALLET, Kind.TREE: Cue.TREE}


class Bench:
    def __init__(self, draft: Draft, sound: Callable[[Cue], None]) -> None:
        self.history, self.kit = EditHistory(draft), Kit()
        self.cursor: Field = draft.size[0] // 2, draft.size[1] // 2
        self.stroke: ToolStroke | None = None
        self.selected: Piece | None = None
        """What was last clicked on, and has buttons beside it."""
        self._sound = sound

    @property
    def draft(self) -> Draft:
        """With the stroke so far."""
        return self.stroke.draft if self.stroke else self.history.draft

    @property
    def carried(self) -> Piece | None:
        return self.stroke.piece if isinstance(self.stroke, Carrying) else None

    @property
    def piece(self) -> Piece | None:
        """The one that would be turned, numbered or removed."""
        return self.carried or self.selected or placing.piece_at(self.draft, self.cursor)

    def go_to(self, field: Field) -> None:
        width, height = self.draft.size
        before, self.cursor = self.cursor, (max(0, min(width - 1, field[0])), max(0, min(height - 1, field[1])))
        if self.stroke and self.cursor != before:
            draft = self.draft
            self.stroke.reach(self.cursor)
            if self.draft != draft:
                self._sound(self._paint_sound() if isinstance(self.stroke, Painting) else Cue.MOVE)

    def press(self) -> None:
        self.stroke, self.selected = strokes.begin(self.kit, self.draft, self.cursor), None
        if self.stroke is None:
            self._sound(Cue.REFUSE)
        elif isinstance(self.stroke, Painting):
            self._sound(self._paint_sound())
        else:
            self._sound(Cue.CARD_DRAW)

    def release(self) -> None:
        if self.stroke is None:
            return
        if not isinstance(self.stroke, Painting):
            self._sound(_PIECE_SOUNDS[self.carried.kind if self.carried else Kind.TREE])
        self.history.do(self.draft)
        self.stroke = None

    def cancel(self) -> None:
        self.stroke = self.selected = None

    def change(self, draft: Draft) -> None:
        """One step to undo."""
        self.cancel()
        self.history.do(draft)
        self.go_to(self.cursor)

    def undo(self) -> None:
        self._sound(Cue.BACK if self.stroke or self.history.can_undo else Cue.REFUSE)
        if not self.stroke and self.history.can_undo:
            self.history.undo()
        self.cancel()
        self.go_to(self.cursor)

    def redo(self) -> None:
        self._sound(Cue.CONFIRM if self.history.can_redo else Cue.REFUSE)
        if self.history.can_redo:
            self.history.redo()
            self.cancel()
            self.go_to(self.cursor)

    @property
    def can_turn(self) -> bool:
        piece = self.carried if self.stroke else self.piece
        return piece is not None and piece.kind in (Kind.HOOP, Kind.TREE)

    def vary(self) -> None:
        """Turns the piece, or else takes the next brush or form."""
        if self.can_turn:
            self.turn()
        elif not self.stroke and self.kit.tool is not Tool.MOVE:
            self._sound(Cue.CARD_FLIP)
            self.kit.vary()

    def turn(self) -> None:
        if piece := self.piece:
            self._alter(placing.turn(self.draft, piece), piece)

    def number(self, number: int) -> None:
        if (piece := self.piece) and piece.kind is Kind.HOOP and 1 <= number <= len(self.draft.hoops):
            self._alter(placing.number(self.draft, piece, number), Piece(Kind.HOOP, number - 1))
        else:
            self._sound(Cue.REFUSE)

    def remove(self) -> None:
        """The piece, or else what the eraser would take."""
        draft, piece = self.draft, self.piece
        rest = placing.remove(draft, piece) if piece else Painting(draft, self.cursor, Brush.SMALL, None).draft
        self._sound(Cue.REFUSE if rest == draft else Cue.CARD_DRAW)
        self.change(rest)

    def _alter(self, draft: Draft, piece: Piece) -> None:
        self._sound(Cue.CARD_FLIP)
        if isinstance(self.stroke, Carrying):
            self.stroke.alter(draft, piece)
        else:
            self.change(draft)
            self.selected = piece

    def _paint_sound(self) -> Cue:
        return _PAINT_SOUNDS.get(self.kit.tool, Cue.LAND)
