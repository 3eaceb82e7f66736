"""Waits for those who have no controller, and keeps their seats for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.sheet import Offer, Sheet
from game.scenes.table.display import Display
from game.scenes.table.holders import Holders
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.canvas import RIGHT, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import CREAM, INK, LAWN, MIST, PANEL, SUN
from game.ui.text import BODY, HEADING
from game.ui.widgets import Button, Hotspot, Widget, draw_key


@dataclass
class _SeatRow(Hotspot):
    display: Display[Any]
    seat: Seat

    def draw(self, canvas: Canvas, focused: bool) -> None:
        free = self.enabled
        if free:
            draw_key(canvas, self.rect, SUN)
        else:
            canvas.box(self.rect, PANEL)
        token, rest = cut_left(self.rect.inflate(-20, -4), 48, 8)
        mark, rest = cut_right(rest, 34, 6)
        state, name = cut_right(rest, 280, 8)
        self.display.draw_token(canvas, self.seat, token.center, 40)
        canvas.text(self.display.names[self.seat], name, HEADING, INK if free else CREAM)
        canvas.text(_("Take the seat") if free else _("Taken"), state, BODY, INK if free else MIST, RIGHT)
        canvas.icon("pad" if free else "check", mark.center, 26, INK if free else LAWN)


class RollCall(Sheet):
    def __init__(
        self, app: App, display: Display[Any], holders: Holders, extras: Sequence[Offer], pause: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._display, self._holders, self._extras = display, holders, extras
        self._pause = pause
        self.size = (800, 278 + 64 * len(holders.people))

    def title(self) -> str:
        names = [self._display.names[seat] for seat in self._holders.awaited]
        return _("Waiting for {name}").format(name=names[0]) if len(names) == 1 else _("Take your seats")

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.CONFIRM, _("Choose")), *([(Verb.PAUSE, _("Menu"))] if self.stage.input.last.is_pad else [])]

    def widgets(self) -> Sequence[Widget]:
        holders = self._holders
        strip, seats = cut_bottom(self._rooms[1], 54, 16)
        offers = [Offer("share", _("Share this controller"), self._share), *self._extras]
        places = zip(holders.people, rows(seats, len(holders.people), 8), strict=True)
        return [
            *(
                _SeatRow(f"seat-{s}", row, partial(self._take, s), self._display, s, enabled=s in holders.awaited)
                for s, row in places
            ),
            *(
                Button(offer.key, place, offer.label, offer.act)
                for offer, place in zip(offers, columns(strip, len(offers), 14), strict=True)
            ),
        ]

    def handle(self, gesture: Gesture) -> None:
        """Whatever the others have moved the focus to, a controller without a seat has come for one."""
        unseated = gesture.device.is_pad and not self._holders.seats_of(gesture.device)
        if gesture.verb is Verb.PAUSE and gesture.device.is_pad:
            self._pause()
        elif unseated and gesture.verb is Verb.CONFIRM and not isinstance(self.focus.current, _SeatRow):
            self._take(next(iter(self._holders.awaited)))
        else:
            super().handle(gesture)

    def back(self) -> None:
        """The mouse and the keys serve every seat, so they can go on without waiting."""
        if self.stage.input.last.is_pad:
            self._pause()
        else:
            self._holders.awaited.clear()
            self.stage.pop()

    def resume(self) -> None:
        if not self._holders.awaited:  # The seat was taken by way of the menu.
            self.stage.pop()

    def draw_body(self, canvas: Canvas) -> None:
        words = _("Plug your controller in, and choose your seat with it. The mouse or the keys can take a seat too.")
        canvas.text(words, self._rooms[0], BODY, MIST)

    @property
    def _rooms(self) -> tuple[FRect, FRect]:
        return cut_top(self.body, 66, 12)

    def _take(self, seat: Seat) -> None:
        device = self.stage.input.last
        if device.is_pad and self._holders.seats_of(device):
            self.stage.toasts.show(_("That seat is kept for {name}.").format(name=self._display.names[seat]))
        else:
            self._give(seat)

    def _share(self) -> None:
        self._give(next(iter(self._holders.awaited)))

    def _give(self, seat: Seat) -> None:
        self._holders.give_back(seat, self.stage.input.last)
        if awaited := self._holders.awaited:
            self.focus.key = f"seat-{next(iter(awaited))}"
        else:
            self.stage.pop()
