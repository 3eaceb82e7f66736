"""A table with people at it: their pads come and go, and the game pauses for them."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.protocol import Move, Seat
from game.scenes.menus.manual import RuleCard
from game.scenes.menus.pause import Pause
from game.scenes.menus.sheet import Answer, Dialog
from game.scenes.table.modes import Offer
from game.scenes.table.scene import TableScene
from game.ui.actions import Action, Device, Verb


class SeatedScene(TableScene):
    def menu(self) -> Pause:
        raise NotImplementedError

    def pause(self) -> None:
        self.stage.push(self.menu())

    def tools(self) -> Sequence[Offer]:
        return [
            Offer("pause", _("Menu"), self.pause, icon="pause"),
            Offer("rules", _("Rules"), self._rules, icon="rules"),
        ]

    def handle(self, action: Action) -> None:
        holders = self.table.holders
        seatless = action.device.is_pad and holders.people and not holders.seats_of(action.device)
        if action.verb is Verb.FOCUS_LOST:
            self.pause()
        elif action.verb is Verb.RULES:
            self._rules()
        elif not seatless or action.verb is Verb.PAUSE:
            super().handle(action)
        elif len(holders.people) == 1 and not holders.pads:
            holders.give(holders.people[0], action.device)
            super().handle(action)
        elif action.verb in (Verb.CONFIRM, Verb.SHOUT):
            self.offer_seats()

    def pad_lost(self, pad: Device) -> None:
        holders = self.table.holders
        for seat in reversed(holders.seats_of(pad)):
            del holders.pads[seat]
            text = _("{name}’s controller is gone. Plug it in again, or take the seat with any other device.")
            answer = Answer("take-seat", _("Take the seat"), partial(self._seat_last_device, seat))
            self.stage.push(Dialog(self.app, _("Paused"), text.format(name=self.table.names[seat]), [answer]))

    def offer_seats(self) -> None:
        people = self.table.director.people
        answers = [
            Answer(f"seat-{seat}", self.table.names[seat], partial(self._seat_last_device, seat)) for seat in people
        ]
        text = _("Choose your seat with the device that you will play with.")
        self.stage.push(Dialog(self.app, _("Take a seat"), text, [*answers, Answer("no", _("Cancel"))]))

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        self.table.reconsider()
        self.settle()
        self.controls.point_out(seat, moves)
        if aim := self.table.mode.aim:
            aim.suggested = aim.current
        self.refresh()

    def _seat_last_device(self, seat: Seat) -> None:
        self.table.holders.give(seat, self.stage.input.last)

    def _rules(self) -> None:
        self.stage.push(RuleCard(self.app, self.table.edition))
