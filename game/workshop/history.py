"""Undo and redo."""

from collections import deque

from game.workshop.draft import Draft

MOST_STEPS = 500


class EditHistory:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._past: deque[Draft] = deque(maxlen=MOST_STEPS)
        self._future: list[Draft] = []
        self._stroke_has_a_step = False

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def do(self, draft: Draft, joining: bool = False) -> None:
        """An edit that is `joining` goes on with the stroke before it, and the two are undone together."""
        self._stroke_has_a_step &= joining
        if draft == self.draft:
            return
        if not self._stroke_has_a_step:
            self._past.append(self.draft)
        self.draft = draft
        self._future.clear()
        self._stroke_has_a_step = draft != self._past[-1]
        if not self._stroke_has_a_step:
            self._past.pop()

    def undo(self) -> None:
        self._stroke_has_a_step = False
        if self._past:
            self._future.append(self.draft)
            self.draft = self._past.pop()

    def redo(self) -> None:
        self._stroke_has_a_step = False
        if self._future:
            self._past.append(self.draft)
            self.draft = self._future.pop()
