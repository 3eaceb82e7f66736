"""What comes over a guest's screen unasked."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.plain import brief
from game.scenes.app import App
from game.scenes.dialogs.sheet import Answer, Dialog, Sheet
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


class Vouching(Dialog):
    """For the steward: a visitor without a seat's secret says that the seat is theirs."""

    def __init__(self, app: App, guest: Guest, name: str) -> None:
        answers = [
            Answer("yes", _("Give them the seat"), partial(guest.wish, "hand-out", name)),
            Answer("no", _("No"), partial(guest.wish, "refuse", name)),
        ]
        text = _("Somebody on another device says that they are {name}. With the seat they get to see its cards.")
        super().__init__(app, _("Is that {name}?").format(name=brief(name)), text.format(name=brief(name)), answers)
        self._guest, self._name = guest, name
        self.focus.key = "no"  # A press may have been meant for the table.

    def tick(self) -> None:
        if (company := self._guest.visit.company) and company.asked_for != self._name:
            self.stage.pop()
