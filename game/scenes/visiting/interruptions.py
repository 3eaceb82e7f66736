"""What comes over a guest's screen unasked."""

from collections.abc import Sequence

from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.scenes.visiting.guest import Guest
from game.ui.boxes import box_at, columns, cut_bottom
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import MOSS, SUN
from game.ui.text import BODY
from game.ui.widgets import Button, Widget

_DOTS = 3


def draw_calling(canvas: Canvas, sheet: Sheet, words: str) -> None:
    clock, room = sheet.stage.clock, cut_bottom(sheet.body, 54, 14)[1]
    for dot in range(_DOTS):
        lit = clock.calm or int(clock.now * 2.5) % _DOTS == dot
        canvas.disc((room.centerx + 40 * (dot - 1), room.centery - 40), 11, SUN if lit else MOSS)
    canvas.text(words, box_at((room.centerx, room.centery + 30), room.w, 70), BODY, align=CENTRE)


class Reconnecting(Sheet):
    size = (760, 380)

    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        self._guest = guest

    def title(self) -> str:
        return _("The connection is lost")

    def widgets(self) -> Sequence[Widget]:
        return [Button("leave", columns(cut_bottom(self.body, 54)[0], 3, 14)[2], _("Leave"), self.back)]

    def back(self) -> None:
        self._guest.ask_to_leave()

    def tick(self) -> None:
        self.stage.clock.wake()

    def draw_body(self, canvas: Canvas) -> None:
        draw_calling(canvas, self, _("Trying again… Your seat is kept meanwhile."))
