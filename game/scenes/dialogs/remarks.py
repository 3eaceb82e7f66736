"""A map's warnings, or the faults of a broken one, each beside a sign."""

from collections.abc import Sequence

from pygame import FRect

from game.gardens.catalogue import Entry
from game.gardens.titles import title_of
from game.i18n import ngettext
from game.scenes.app import App
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.sheet import Sheet
from game.ui.boxes import box_at, cut_bottom, cut_left, cut_top, rows
from game.ui.canvas import TOP, Canvas
from game.ui.gestures import Gesture
from game.ui.palette import CORAL, CREAM, MIST, PANEL, SUN, Rgb
from game.ui.text import BODY, SMALL
from game.ui.widgets import Widget

_SIGN, _GAP, _LAST_LINE = 28, 8, 24


def remarks_on(entry: Entry) -> Sequence[str]:
    if entry.error:
        return [fault.message for fault in entry.error.faults]
    return entry.map.warnings if entry.map else ()


def colour_of(entry: Entry) -> Rgb:
    return SUN if entry.map else CORAL


def draw_first_remarks(canvas: Canvas, entry: Entry, rect: FRect) -> None:
    """As many as there is room for at their full size, and a count of the rest."""
    remarks = remarks_on(entry)
    for index, remark in enumerate(remarks):
        left = len(remarks) - index
        height = canvas.text_height(remark, SMALL, rect.w - _SIGN) + 1
        room = rect.h - (_LAST_LINE + _GAP) * (left > 1)
        if height > room and index:
            more = ngettext("and {count} more", "and {count} more", left).format(count=left)
            canvas.text(more, cut_left(cut_top(rect, _LAST_LINE)[0], _SIGN)[1], SMALL, MIST)
            return
        line, rect = cut_top(rect, min(height, room), _GAP)
        canvas.icon("warning", (line.x + 10, line.y + 10), 20, colour_of(entry))
        canvas.text(remark, cut_left(line, _SIGN)[1], SMALL, CREAM, level=TOP)


class RemarksSheet(Sheet):
    """All of them, a page at a time."""

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self._entry, self._pager = entry, Pager(5)
        self.size = (960, 186 + 96 * min(self._pager.size, len(remarks_on(entry))))

    @property
    def shown(self) -> Sequence[str]:
        return self._pager.slice(remarks_on(self._entry))

    def title(self) -> str:
        return title_of(self._entry)

    def widgets(self) -> Sequence[Widget]:
        self._pager.slice(remarks_on(self._entry))
        return self._pager.widgets(box_at(cut_bottom(self.body, 46)[0].center, 260, 46))

    def handle(self, gesture: Gesture) -> None:
        if not self._pager.handle(gesture):
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        places = rows(cut_bottom(self.body, 46, 12)[1], min(self._pager.size, len(remarks_on(self._entry))), 8)
        for remark, place in zip(self.shown, places, strict=False):
            canvas.box(place, PANEL, 12)
            sign, words = cut_left(place.inflate(-16, -6), 48, 4)
            canvas.icon("warning", sign.center, 28, colour_of(self._entry))
            canvas.text(remark, words, BODY)
