"""The garden on the set-up screen."""

from pygame import FRect

from game.art.croquet.previews import PreviewPainter, draw_preview, is_painted
from game.gardens.catalogue import Entry
from game.gardens.titles import title_of
from game.i18n import _
from game.ui.boxes import cut_left, rows
from game.ui.canvas import Canvas
from game.ui.palette import MOSS, NIGHT, SUN
from game.ui.stage import Stage
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import draw_key


class GardenChoice:
    def __init__(self, stage: Stage, entry: Entry) -> None:
        self._stage, self.entry = stage, entry
        self._previews = PreviewPainter()
        self.is_pictured = False
        """Whether the last frame showed its picture."""

    def read_anew(self) -> Entry:
        """Its map may have been changed in Tiled since it was chosen."""
        self.entry = Entry.read(self.entry.path) if self.entry.stale() else self.entry
        return self.entry

    def work_ahead(self) -> bool:
        is_done = self._previews.work(self._stage.scale, [self.entry])
        if is_done and not self.is_pictured:
            self._stage.clock.wake()
        return is_done

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_key(canvas, rect, MOSS)
        picture, beside = cut_left(rect.inflate(-20, -23).move(0, -1), 147, 16)
        self.is_pictured = is_painted(canvas.scale, self.entry)
        if self.is_pictured:
            draw_preview(canvas, self.entry, picture)
        else:
            canvas.box(picture, NIGHT)
        label, name, change = rows(beside.inflate(0, -20), 3, 0)
        canvas.text(_("Garden"), label, BODY)
        canvas.text(title_of(self.entry), name, HEADING)
        canvas.icon("play", (change.x + 8, change.centery), 14, SUN)
        canvas.text(_("Choose or make another"), cut_left(change, 24)[1], SMALL)
