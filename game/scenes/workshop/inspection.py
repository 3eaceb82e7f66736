"""The draft's faults, found a little at a time and listed in words."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _, ngettext
from game.ui.boxes import cut_bottom, cut_left, cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CORAL, CREAM, LAWN, MIST, SUN, Rgb
from game.ui.text import LABEL, SMALL
from game.workshop.draft import Draft
from game.workshop.faults import DraftVerdict, judging


class Inspection:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._steps: Iterator[DraftVerdict] = judging(draft)
        self.verdict = next(self._steps)
        self.is_done = self.verdict.final

    def show(self, draft: Draft) -> None:
        if draft is not self._draft:
            self._draft, self._steps = draft, judging(draft)
            before, found = self.verdict, next(self._steps)
            self.is_done = found.final
            # Faults stay until the search has cleared them, or they would blink at each field that is painted.
            self.verdict = found if found.final or not before.faults else before

    def work(self) -> bool:
        """True if nothing was left to do."""
        if self.is_done:
            return True
        if (found := next(self._steps)).final:
            self.verdict, self.is_done = found, True
        return False

    @property
    def messages(self) -> list[str]:
        return [fault.message for fault in self.verdict.faults or self.verdict.warnings]

    @property
    def heading(self) -> str:
        count = len(self.verdict.faults)
        if count:
            return ngettext("{count} thing to mend", "{count} things to mend", count).format(count=count)
        return _("Ready to play")

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        is_faulty = bool(self.verdict.faults)
        top, rest = cut_top(rect, 28, 6)
        sign, heading = cut_left(top, 24, 8)
        canvas.icon("warning" if is_faulty else "check", sign.center, 22, CORAL if is_faulty else LAWN)
        canvas.text(self.heading, heading, LABEL, CORAL if is_faulty else CREAM)
        if self.messages:
            _draw_list(canvas, rest, self.messages, CORAL if is_faulty else SUN)
            return
        count = len(self._draft.hoops)
        words = ngettext(
            "The dotted line leads from the start peg, through the hoop, to the goal peg.",
            "The dotted line leads from the start peg, through the {count} hoops in their order, to the goal peg.",
            count,
        )
        canvas.text(words.format(count=count), rest, SMALL, MIST, level=TOP)


def _draw_list(canvas: Canvas, rect: FRect, messages: list[str], colour: Rgb) -> None:
    more, room = cut_bottom(rect, 24)
    for index, message in enumerate(messages):
        height = canvas.text_height(message, SMALL, room.w - 16)
        if index and height > room.h + more.h * (index == len(messages) - 1):
            canvas.text(_("And {count} more…").format(count=len(messages) - index), more, SMALL, colour)
            return
        line, room = cut_top(room, min(height, rect.h) + 1, 6)
        canvas.disc((line.x + 4, line.y + 10 * canvas.text_scale), 4, colour)
        canvas.text(message, cut_left(line, 16)[1], SMALL, CREAM, level=TOP)
