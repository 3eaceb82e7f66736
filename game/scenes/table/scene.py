"""The table as a scene: one player's end of a link, fed with time and input."""

from collections.abc import Hashable, Mapping
from typing import Any

from game.rules.protocol import Event, Seat
from game.scenes.app import App
from game.scenes.table.clips import CommonClips
from game.scenes.table.edition import Edition
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.prompts import GO_ON, Prompter
from game.scenes.table.timeline import Clip
from game.scenes.table.view import TableView
from game.storage.settings import SPEEDS
from game.ui.clock import TICKS_A_SECOND
from game.ui.gestures import Gesture, Verb
from game.ui.sound import Cue, Music
from game.wire.link import HostLink
from game.wire.messages import Notice

_HURRY = 5


class TableScene(TableView):
    def __init__(
        self, app: App, edition: Edition[Any], link: HostLink, holders: Holders, garden: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(app, edition, link, holders, garden)
        display = self.display
        self._prompter = Prompter(display, self.desk, self.controls)
        self._animate_common = CommonClips(display, self.effects)
        self._focused_for: Mode | None = None
        self._private, self._settings = False, app.settings
        if not self.client.welcome.fresh:
            display.timeline.skip()

    def pause(self) -> None:
        self.stage.pop()

    def speed(self) -> float:
        return SPEEDS[self.app.settings.speed]

    def rested(self) -> None:
        """The screen has caught up with the rules."""

    def laid_anew(self) -> None:
        """The match has gone to another point, or a seat has changed hands."""

    def hear(self, notice: Notice) -> None:
        pass

    def progress(self) -> Hashable:
        """Whatever else the mode depends on."""
        return None

    def choose_mode(self, curtain: Seat | None) -> Mode:
        return self._prompter.mode_for(curtain)

    def refresh(self) -> None:
        display, mode = self.display, self.desk.mode
        display.lay_out()
        self._hold_hand()
        super().refresh()
        if self._focused_for is not mode:
            before, self._focused_for = self._focused_for, mode
            if before is None or before.wants_an_answer or mode.wants_an_answer:
                self.handling.focus_first()

    def resume(self) -> None:
        if self.desk.mode.aim is None or self._settings != self.app.settings:
            self.desk.reconsider()
        self._settings = self.app.settings
        self.settle()

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.PAUSE or not self.handling.handle(gesture):
            self.pause()
        self.settle()

    def question(self) -> Hashable:
        # A replay's buttons and the toolbar, with its undo, are there to be clicked in a row.
        in_a_row = not self.display.seating.mine or any(tool.key == self.focus.hovered for tool in self.tools())
        return None if in_a_row else self.desk.chosen_for

    def music(self) -> Music:
        return Music(self.display.edition.tune, self.painter.in_suspense())

    def tick(self) -> None:
        self.client.poll()
        self._follow()
        self.desk.hurrying = not self.display.seating.remote and self._hurrying()
        speed = self.speed() * (_HURRY if self.desk.hurrying else 1)
        self.display.timeline.tick(speed, self._animate)
        self.display.banter.follow(self.display.timeline.told, self.display.shown.turn, self.app.settings.chatty_rivals)
        self._hold_hand()
        if self.display.at_rest:
            self.client.catch_up(hurried=speed >= _HURRY * SPEEDS["slow"])
        if self.display.at_rest:
            self.rested()
        if (beat := self.client.status.beat) and beat.length:
            self.stage.clock.wake(1 / TICKS_A_SECOND)
        self.desk.tick()
        self.handling.reading.tick(self.handling.focused_slot)
        self.painter.tick()
        self.settle()

    def settle(self) -> None:
        """Gives the desk a new mode if the moment has changed, and passes on the host's notices."""
        self._follow()
        display, desk, status = self.display, self.desk, self.client.status
        curtain = display.looks.settle(status, display.at_rest, display.shown.lies_open)
        if self._private and not display.looks.private:
            self.effects.play(Cue.LOOK_BACK)
        self._private = display.looks.private
        viewer, beat = display.looks.viewer, status.beat
        stopped = viewer in status.holders or (display.at_rest and beat is not None and viewer in beat.waiting)
        beat_is_ours = None if beat is None else any(seat in display.seating.mine for seat in beat.waiting)
        moment = status.asks[:1] and status.asks[0].id, desk.decides(viewer), stopped or beat_is_ours
        chosen_for = curtain, viewer, stopped, display.at_rest and moment, display.shown.turn, self.progress()
        if chosen_for != desk.chosen_for:
            desk.turn_to(chosen_for, lambda: self.choose_mode(curtain))
            if viewer is not None and (draft := desk.take_draft(viewer)):
                self.controls.point_out(viewer, draft)
            self.refresh()
        if desk.take_up():
            self.refresh()
        while self.client.notices:
            self.hear(self.client.notices.popleft())
        desk.remarks.settle()

    def _follow(self) -> None:
        if self.display.welcome is not self.client.welcome:
            self.display.follow(self.client.welcome, self.client.events)
            self.display.lay_out()
            self.display.timeline.skip()
            self.desk.forget()
            self.laid_anew()

    def _hurrying(self) -> bool:
        devices = self.stage.input
        pressing = devices.holds(Verb.CONFIRM) or (devices.pressed and self.focus.hovered == GO_ON)
        return devices.holds(Verb.FAST) or (pressing and self.focus.key == GO_ON and self.handling.pressed_go_on)

    def _animate(self, event: Event) -> Clip | None:
        for seat in self.display.seating.mine:
            if news := self.display.edition.words.confide(event.seen_by(seat), seat, self.display.names):
                self.desk.remarks.confide(seat, news)
        seen = event.seen_by(self.display.viewer)
        return self._animate_own(seen) or self._animate_common(seen)

    def _hold_hand(self) -> None:
        display, viewer = self.display, self.display.looks.viewer
        owner, cards = self.desk.mode.spread or (viewer, () if viewer is None else display.shown.hands[viewer])
        if display.hand.hold(owner, cards, display.layout.hand):
            self.focus.replace(self.build())
