"""The race for the beer: shows the call, and times each press from it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.panels import shout_legend
from game.ui.boxes import box_at, columns, cut_bottom, cut_left, cut_top
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import TICKS_A_SECOND
from game.ui.gestures import Gesture, Verb
from game.ui.glyphs import cap_width, draw_cap, legend
from game.ui.palette import CORAL, CREAM, INK, PANEL, SUN
from game.ui.sound import Cue
from game.ui.text import HERO, LABEL, LEAD, TAG
from game.ui.widgets import Hotspot, Widget
from game.wire.messages import BeerRace
from game.words.croquet.cards import title_of

_GRACE = TICKS_A_SECOND
"""A press that was meant for the table is no false start."""
_GRACE_TO_BE_READY = TICKS_A_SECOND // 3


class RaceSheet(Sheet):
    size = (940, 520)
    pauses_the_table = False

    def __init__(
        self, app: App, display: Display[Any], effects: Effects, desk: Desk, pause: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._display, self._effects, self._desk, self._pause = display, effects, desk, pause
        self._race = desk.client.status.race or BeerRace(())
        self._ticks = self._ticks_since_the_call = 0

    def resume(self) -> None:
        self._ticks = 0

    @property
    def called(self) -> bool:
        return self._race.called

    @property
    def unready(self) -> tuple[Seat, ...]:
        return self._race.unready

    def title(self) -> str:
        return title_of("beer")

    def hints(self) -> list[tuple[Verb, str]]:
        return []

    def build(self) -> Sequence[Widget]:
        return [
            Hotspot(f"runner-{seat}", place, partial(self._press, seat), ringed=False)
            for seat, place in self._places()
            if seat in self._display.seating.mine
        ]

    def handle(self, gesture: Gesture) -> None:
        alone = not (self._display.phones or self._display.seating.remote)
        if gesture.verb in (Verb.PAUSE, Verb.BACK) or (gesture.verb is Verb.FOCUS_LOST and alone):
            self._pause()
        elif gesture.verb is Verb.SHOUT and gesture.number is not None:
            self._press(gesture.number - 1)
        elif gesture.verb in (Verb.SHOUT, Verb.CONFIRM, Verb.PRESS):
            own = [seat for seat in self._desk.holders.seats_of(gesture.device) if seat in self._race.runners]
            if len(own) == 1 and not (gesture.verb is Verb.PRESS and self.focus.under(gesture.at)):
                self._press(own[0])
            elif gesture.verb is Verb.PRESS:
                self.focus.handle(gesture)

    def tick(self) -> None:
        self._desk.client.poll()
        before, race = self._race, self._desk.client.status.race
        if race is None:
            self.stage.pop()
            return
        self._race, self._ticks = race, 0 if before.unready and not race.unready else self._ticks + 1
        self._ticks_since_the_call = self._ticks_since_the_call + 1 if before.called else 0
        self.stage.clock.wake()
        if race.called and not before.called:
            self._effects.play(Cue.CALL)
        if len(race.safe) > len(before.safe) or len(race.unready) < len(before.unready):
            self._effects.play(Cue.CONFIRM)

    def draw_body(self, canvas: Canvas) -> None:
        art, words = cut_left(cut_bottom(self.body, 160, 16)[1], 300, 20)
        canvas.picture("cards/beer", art)
        if self._race.loser is not None:
            sentence = _("{name} made a false start.") if self._race.false_start else _("{name} was the slowest.")
            verdict = sentence.format(name=self._display.names[self._race.loser])
            canvas.text(verdict, words, HERO._replace(size=40, least=24), CORAL, CENTRE)
        elif self.called:
            canvas.box(words, SUN, 20)
            canvas.text(_("NOW!"), words, HERO, INK, CENTRE)
        else:
            text = _("Wait for the call, then hit your button to say “Not me”. Too slow or too early costs a turn.")
            heading, words = cut_top(words, 90)
            call = _("Ready? Hit your button.") if self.unready else _("Wait for it…")
            canvas.text(call, heading, HERO._replace(size=40, least=24), SUN, CENTRE)
            canvas.text(text, words, LEAD._replace(size=24), CREAM, CENTRE)
        for seat, place in self._places():
            self._draw_runner(canvas, seat, place)

    def _draw_runner(self, canvas: Canvas, seat: Seat, place: FRect) -> None:
        display = self._display
        fill, ink = (
            (CORAL, INK) if seat == self._race.loser else (CREAM, INK) if seat in self._race.safe else (PANEL, CREAM)
        )
        canvas.box(place, fill, 14)
        display.draw_token(canvas, seat, (place.centerx, place.y + 44), 56)
        canvas.text(display.names[seat], box_at((place.centerx, place.y + 94), place.w - 12, 28), LABEL, ink, CENTRE)
        if seat in self._race.safe:
            canvas.text(_("Not me!"), box_at((place.centerx, place.y + 130), place.w, 26), TAG, ink, CENTRE)
        elif self.unready and seat not in self.unready:
            canvas.icon("check", (place.centerx + 36, place.y + 24), 24, SUN)
            canvas.text(_("Ready!"), box_at((place.centerx, place.y + 130), place.w, 26), TAG, SUN, CENTRE)
        elif seat in display.seating.mine:
            devices = self.stage.input
            alone = len(display.seating.mine) == 1
            label = (alone and legend(devices, devices.last, Verb.CONFIRM)) or shout_legend(
                display, self._desk.holders, seat
            )
            draw_cap(canvas, label, place.centerx - cap_width(canvas, label) / 2, place.y + 130)

    def _places(self) -> list[tuple[Seat, FRect]]:
        return list(
            zip(self._race.runners, columns(cut_bottom(self.body, 160)[0], len(self._race.runners)), strict=True)
        )

    def _press(self, seat: Seat) -> None:
        if seat not in self._display.seating.mine:
            return
        if seat in self.unready and self._ticks > _GRACE_TO_BE_READY:
            self._desk.client.ready(seat)
        elif not self.unready and self._ticks > _GRACE:
            self._desk.client.press(seat, self._ticks_since_the_call * 1000 // TICKS_A_SECOND if self.called else None)
