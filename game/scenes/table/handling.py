"""Feeds a player's gestures to the table's mode: reaching for cards, aiming and shouting."""

from functools import partial
from typing import Any

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.sheet import Answer, Dialog
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Painter
from game.scenes.table.effects import Effects
from game.scenes.table.hand import HeldCard
from game.scenes.table.log_view import LogView
from game.scenes.table.looking_around import LookingAround
from game.scenes.table.modes import Crosshair
from game.scenes.table.prompts import GO_ON
from game.scenes.table.reading import Reading
from game.ui.focus import Focus
from game.ui.gestures import ARROWS, STEPS, Device, DeviceKind, Gesture, Verb
from game.ui.sound import Cue
from game.ui.widgets import Hotspot, Widget


class Handling:
    def __init__(
        self, app: App, display: Display[Any], effects: Effects, desk: Desk, focus: Focus, painter: Painter
    ) -> None:
        self.pressed_go_on = False
        """Whether the press that is being held began on the button that hurries the game."""
        self._app, self._display, self._effects, self._desk = app, display, effects, desk
        self._focus, self._painter = focus, painter
        self.reading = Reading(display, desk, painter)
        self.log = LogView(display)
        self._dragging = False

    @property
    def focused_slot(self) -> HeldCard | None:
        hand, held = self._display.hand, self._desk.mode.held
        if held:
            return hand.slot_of(held)
        return next((slot for index, slot in enumerate(hand.slots) if self._focus.key == f"card-{index}"), None)

    def spots(self) -> list[Widget]:
        display, reachable = self._display, self._desk.mode.aim is None
        cards: list[Widget] = [
            Hotspot(
                f"card-{index}",
                display.hand.reach_of(index),
                partial(self._take, slot),
                focusable=reachable,
                ringed=False,
            )
            for index, slot in enumerate(display.hand.slots)
        ]
        badges = [
            Hotspot(f"badge-{seat}", display.layout.seats[seat], partial(self._shout, seat), focusable=False)
            for seat in display.seating.mine
            if reachable or not display.layout.board.colliderect(display.layout.seats[seat])
        ]
        draws = self._desk.mode.on_the_pile
        pile = [Hotspot("pile", display.layout.draw_pile, draws, focusable=False)] if draws else []
        return [*badges, *cards, *pile]

    def focus_first(self) -> None:
        mode = self._desk.mode
        lit = [index for index, slot in enumerate(self._display.hand.slots) if slot.card in mode.lit]
        self._focus.key = mode.focus or (f"card-{lit[0]}" if lit else mode.offers[0].key if mode.offers else None)
        self._focus.replace(self._focus.widgets)

    def handle(self, gesture: Gesture) -> bool:
        """False for going back with nothing to go back from."""
        mode = self._desk.mode
        if gesture.verb in (Verb.PRESS, Verb.RELEASE):
            self.reading.clicked_at = gesture.at
        if self._browse(gesture) or self._painter.handle(gesture, mode):
            return True
        if gesture.verb is Verb.SHOUT:
            self._shout_by(gesture)
        elif not self._desk.holders.allows(gesture.device, mode.seat):
            return True
        elif gesture.verb is Verb.BACK:
            return self._go_back(gesture.device)
        elif gesture.verb is Verb.READ:
            self._read()
        elif gesture.verb in STEPS:
            self._step_through_hand(STEPS[gesture.verb])
        elif not (mode.aim and self._aim(mode.aim, gesture)):
            self._use_widgets(gesture)
        return True

    def _browse(self, gesture: Gesture) -> bool:
        """The mouse scrolls the log, and opens it or the used cards."""
        display = self._display
        if gesture.verb is Verb.SCROLL and display.layout.log.collidepoint(gesture.at):
            self.log.turn_the_wheel(gesture)
            return True
        aims = self._desk.mode.aim and display.layout.board.collidepoint(gesture.at)
        if gesture.verb is not Verb.PRESS or aims or self._focus.under(gesture.at):
            return False
        note = display.notes.at(gesture.at)
        if note is None or note.opens is None:
            return False
        self._desk.hold_the_beat()
        self._effects.play(Cue.CONFIRM)
        display.stage.push(note.opens(self._app))
        return True

    def _read(self) -> None:
        """The first press enlarges a card, and the second looks around the table."""
        self._desk.hold_the_beat()
        self.reading.asked = not self.reading.asked
        if not self.reading.asked:
            self._display.stage.push(LookingAround(self._app, self._display))

    def _go_back(self, device: Device) -> bool:
        back = self._desk.mode.back
        if self.reading.asked:
            self.reading.asked = False
        elif back:
            self._effects.play(Cue.BACK)
            back()
        else:
            return device.kind is not DeviceKind.KEYS
        return True

    def _aim(self, aim: Crosshair[Any], gesture: Gesture) -> bool:
        by_mouse = gesture.verb in (Verb.POINT, Verb.PRESS, Verb.RELEASE)
        dropped = gesture.verb is Verb.RELEASE and self._dragging
        self._dragging &= gesture.verb is not Verb.RELEASE
        if gesture.verb is Verb.RELEASE and not dropped:
            return True
        if by_mouse and (self._focus.under(gesture.at) or not self._display.layout.board.collidepoint(gesture.at)):
            return False
        before, self._focus.hovered = aim.current, None
        aim.steer(gesture)
        if gesture.verb in (Verb.CONFIRM, Verb.PRESS) or dropped:
            aim.choose(aim.current)
        elif aim.current != before:
            self._effects.play(Cue.MOVE)
        return True

    def _use_widgets(self, gesture: Gesture) -> None:
        display = self._display
        if gesture.verb in (Verb.CONFIRM, Verb.PRESS):
            self.pressed_go_on = self._focus.key == GO_ON and not self._desk.mode.wants_an_answer
            self._dragging = gesture.verb is Verb.PRESS and display.layout.hand.collidepoint(gesture.at)
        if cue := self._focus.handle(gesture):
            self._effects.play(cue)
        moved_to_hand = gesture.verb in ARROWS and self.focused_slot
        if moved_to_hand or (gesture.verb is Verb.POINT and display.layout.hand.collidepoint(gesture.at)):
            self._desk.hold_the_beat()

    def _step_through_hand(self, step: int) -> None:
        slots, mode, current = self._display.hand.slots, self._desk.mode, self.focused_slot
        choices = [slot for slot in slots if not mode.held or slot.card in mode.lit or slot is current]
        if not choices:
            return
        slot = choices[(choices.index(current) + step) % len(choices)] if current else choices[min(0, step)]
        self._effects.play(Cue.MOVE)
        self._desk.hold_the_beat()
        if mode.held:
            self._take(slot)
        elif not mode.aim:
            self._focus.key = f"card-{slots.index(slot)}"

    def _take(self, slot: HeldCard) -> None:
        self._display.hand.taken = slot
        if take := self._desk.mode.take:
            take(slot.card)

    def _shout_by(self, gesture: Gesture) -> None:
        display = self._display
        seats = self._desk.holders.seats_of(gesture.device) if gesture.number is None else [gesture.number - 1]
        if len(seats) > 1:
            names = [Answer(f"seat-{seat}", display.names[seat], partial(self._shout, seat)) for seat in seats]
            answers = [*names, Answer("nobody", _("Nobody"))]
            display.stage.push(Dialog(self._app, _("Wait!"), _("Who wants to look at their hand?"), answers))
        elif seats and seats[0] in display.seating.mine:
            self._shout(seats[0])

    def _shout(self, seat: Seat) -> None:
        client = self._desk.client
        if client.ask(seat).may_shout:
            self._effects.play(Cue.WAIT)
        if seat not in client.status.holders:
            client.wait(seat)
