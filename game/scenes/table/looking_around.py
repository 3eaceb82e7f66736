"""For keys and pads: a ring that goes from one thing on the table to the next, as a mouse would point at them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.i18n import _
from game.scenes.app import App, Screen
from game.scenes.table.close_up import draw_close_up
from game.scenes.table.display import Display
from game.scenes.table.notes import Note, draw_tip
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import STEPS, Gesture, Verb
from game.ui.glyphs import draw_hints
from game.ui.palette import CREAM, INK, NIGHT, SHADE
from game.ui.text import LEAD
from game.ui.widgets import Hotspot, Widget


class LookingAround(Screen):
    def __init__(self, app: App, display: Display[Any]) -> None:
        super().__init__(app)
        self._display, self._table = display, app.stage.top
        self.notes: dict[str, Note] = {}

    @property
    def note(self) -> Note | None:
        return self.notes.get(self.focus.key or "")

    def build(self) -> Sequence[Widget]:
        self._table.refresh()  # The window may have a new size.
        self.notes = {f"note-{index}": note for index, note in enumerate(self._display.notes)}
        return [Hotspot(key, note.rect, partial(self._open, note)) for key, note in self.notes.items()]

    def handle(self, gesture: Gesture) -> None:
        keys, step = list(self.notes), STEPS.get(gesture.verb)
        if gesture.verb in (Verb.READ, Verb.PAUSE):
            self.back()
        elif step and self.focus.key in keys:
            self.focus.key = keys[(keys.index(self.focus.key) + step) % len(keys)]
        else:
            super().handle(gesture)

    def draw(self, canvas: Canvas) -> None:
        layout, note = self._display.layout, self.note
        self._table.draw_covered(canvas)
        canvas.box(layout.offers.inflate(2, 2), SHADE, 0)
        canvas.box(layout.prompt, CREAM, 12)
        words = _("Look around: move the ring to anything on the table.")
        canvas.text(words, layout.prompt.inflate(-24, -6), LEAD, INK, CENTRE)
        canvas.box(layout.hints, SHADE, 0)
        opens = [(Verb.CONFIRM, _("Look through"))] if note and note.opens else []
        draw_hints(canvas, self.stage.input, [*opens, (Verb.BACK, _("Back"))], layout.hints, CENTRE)
        if note is None:
            return
        canvas.box(note.rect.inflate(12, 12), NIGHT, 16, outline=7)
        super().draw(canvas)
        if note.card:
            room = layout.close_up_aside if layout.close_up.colliderect(note.rect) else layout.close_up
            draw_close_up(canvas, self._display.deck, note.card, room)
        draw_tip(canvas, note)

    def _open(self, note: Note) -> None:
        if note.opens:
            self.stage.push(note.opens(self.app))
