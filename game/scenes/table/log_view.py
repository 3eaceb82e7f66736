"""The log on the screen, which scrolls back to the deal: on the table, and large on a sheet of its own."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from pygame import FRect

from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.scenes.table.display import Display
from game.scenes.table.log import sentence_of
from game.scenes.table.notes import Note
from game.ui.boxes import cut_right, cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import CREAM, MIST, MOSS, PANEL, SUN
from game.ui.text import BODY, SMALL, Style
from game.ui.widgets import draw_panel

_LINES_A_NOTCH = 3
_PAGE = 10
_STEPS = {Verb.UP: -1, Verb.DOWN: 1, Verb.PREVIOUS: -_PAGE, Verb.NEXT: _PAGE}


class LogView:
    """The latest sentence lies at the top. Scrolled back, it stands still while more happens."""

    def __init__(self, display: Display[Any]) -> None:
        self._display = display
        self._scrolled_to: tuple[object, int] | None = None

    @property
    def top(self) -> int:
        """The number of the event at the top."""
        timeline, scrolled = self._display.timeline, self._scrolled_to
        return scrolled[1] if scrolled and scrolled[0] is timeline else len(timeline.told) - 1

    def lines(self) -> Iterator[tuple[int, str]]:
        return self._told(range(self.top, -1, -1))

    def scroll(self, lines: int) -> None:
        """Back in time, or on for fewer than none."""
        timeline = self._display.timeline
        if lines > 0:
            passed = [number for number, _sentence in islice(self.lines(), lines + 1)]
            self._scrolled_to = (timeline, passed[-1]) if len(passed) > 1 else self._scrolled_to
        elif lines < 0:
            later = list(islice(self._told(range(self.top + 1, len(timeline.told))), 1 - lines))
            self._scrolled_to = (timeline, later[-2][0]) if len(later) > -lines else None
        self._display.clock.wake()

    def turn_the_wheel(self, gesture: Gesture) -> None:
        self.scroll(-round(gesture.by[1]) * _LINES_A_NOTCH)

    def draw(self, canvas: Canvas, room: FRect | None = None) -> None:
        display, rect = self._display, room or self._display.layout.log
        draw_panel(canvas, rect, 12)
        content = display.timeline, len(display.timeline.told), self.top
        paint = partial(self.draw_lines, canvas, rect.inflate(-18, -18).move(3, 0), SMALL)
        display.stage.plates.draw(canvas, rect.inflate(-10, -10), content, paint)
        display.notes.keep("log", lambda: [Note(rect, opens=partial(LogSheet, display))])

    def draw_lines(self, canvas: Canvas, rect: FRect, style: Style) -> None:
        track, room = cut_right(rect, 4, 4)
        count = len(self._display.timeline.told)
        follows = self.top == count - 1
        colour, older = CREAM if follows else MIST, 0
        for number, sentence in self.lines():
            height = canvas.text_height(sentence, style, room.w)
            if height > room.h:
                older = number + 1
                break
            line, room = cut_top(room, height + 1, 7)
            canvas.text(sentence, line, style, colour, level=TOP)
            canvas.fill(PANEL, FRect(line.x, line.bottom + 3, line.w, 1))
            colour = MIST
        if older or not follows:
            newer = count - 1 - self.top
            length = max(18, round(track.h * (count - newer - older) / count))
            thumb = FRect(track.x, track.y + (track.h - length) * newer / (newer + older), track.w, length)
            canvas.box(track, PANEL, 2)
            canvas.box(thumb, MOSS if follows else SUN, 2)

    def _told(self, numbers: range) -> Iterator[tuple[int, str]]:
        told = self._display.timeline.told
        return ((number, sentence) for number in numbers if (sentence := sentence_of(self._display, told[number])))


class LogSheet(Sheet):
    size = (820, 660)

    def __init__(self, display: Display[Any], app: App) -> None:
        super().__init__(app)
        self.log = LogView(display)

    def title(self) -> str:
        return _("What has happened")

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.UP, _("Later")), (Verb.DOWN, _("Earlier")), (Verb.BACK, _("Back"))]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.SCROLL:
            self.log.turn_the_wheel(gesture)
        elif gesture.verb in _STEPS:
            self.log.scroll(_STEPS[gesture.verb])
        else:
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        self.log.draw_lines(canvas, self.body, BODY)
