"""Editing a garden's description: by typing, or on keys on the screen."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.gardens.limits import LONGEST_DESCRIPTION
from game.i18n import _
from game.plain import plain
from game.scenes.app import App
from game.scenes.dialogs.keypad import KeypadSheet
from game.scenes.dialogs.sheet import Offer, button_row
from game.ui.boxes import columns, cut_bottom, cut_left, cut_top, grid
from game.ui.canvas import TOP, Canvas
from game.ui.gestures import STEPS, Gesture
from game.ui.palette import CREAM, INK
from game.ui.text import BODY
from game.ui.widgets import Button, Widget

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ.,!?1234567890-"
_FIELD = 150
_IN_VIEW = 120
"""Letters on either side of the caret."""


class Describing(KeypadSheet):
    size = (960, 640)

    def __init__(self, app: App, text: str, accept: Callable[[str], None]) -> None:
        super().__init__(app)
        self._before, self._after, self._accept = text, "", accept
        self._shifted = False
        """Whether the next key on the screen gives the other case than a sentence would have."""
        self.focus.key = "letter-A" if self.stage.input.last.is_pad else "done"

    @property
    def way_on(self) -> Offer:
        return Offer("done", _("Done"), self._finish, primary=True)

    def title(self) -> str:
        return _("The garden’s description")

    def widgets(self) -> Sequence[Widget]:
        strip, keys = cut_bottom(cut_top(self.body, _FIELD, 18)[1], 56, 12)
        squares, rest = cut_left(strip, 3 * 74 + 2 * 9, 9)
        shift, earlier, later = columns(squares, 3, 9)
        is_capital = self._shifted != bool(re.search(r"(^|[.!?] )\s*$", self._before))
        spelt = _LETTERS if is_capital else _LETTERS.lower()
        offers = [
            Offer("space", _("Space"), partial(self.write, " ")),
            Offer("erase", _("Erase"), self.erase),
            Offer("clear", _("Clear"), self._clear),
            self.way_on,
        ]
        return [
            *(
                Button(f"letter-{letter.upper()}", cell, letter, partial(self.write, letter))
                for letter, cell in zip(spelt, grid(keys, 11, 4, 9), strict=True)
            ),
            Button("shift", shift, "Aa", self._shift, primary=self._shifted),
            Button("earlier", earlier, "", partial(self._step, -1), "step-back"),
            Button("later", later, "", partial(self._step, 1), "step-on"),
            *button_row(offers, rest, 9),
        ]

    def handle(self, gesture: Gesture) -> None:
        if step := STEPS.get(gesture.verb):
            self._step(step)
        else:
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        field = cut_top(self.body, _FIELD)[0]
        before, after = self._before, self._after
        if len(before + after) > 2 * _IN_VIEW:
            before = f"…{before[-_IN_VIEW:]}" if len(before) > _IN_VIEW else before
            after = f"{after[:_IN_VIEW]}…" if len(after) > _IN_VIEW else after
        canvas.box(field, CREAM, 14)
        canvas.text(f"{before}|{after}", field.inflate(-36, -24), BODY._replace(size=24), INK, level=TOP)

    def write(self, text: str) -> None:
        self._before += plain(text)[: max(0, LONGEST_DESCRIPTION - len(self._before + self._after))]
        self._shifted = False

    def erase(self) -> None:
        self._before = self._before[:-1]

    def _clear(self) -> None:
        self._before = self._after = ""

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _step(self, way: int) -> None:
        """To the end of the next word on that side."""
        text, caret = self._before + self._after, len(self._before)
        ends = [0, *(word.end() for word in re.finditer(r"\w+", text)), len(text)]
        caret = next((end for end in ends[::way] if (end - caret) * way > 0), caret)
        self._before, self._after = text[:caret], text[caret:]

    def _finish(self) -> None:
        self.stage.pop()
        self._accept(self._before + self._after)
