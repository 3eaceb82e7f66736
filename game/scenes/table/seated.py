"""A table with people at it: their pads come and go, and they get hints, the race and the rules."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.protocol import Move, Seat
from game.scenes.dialogs.manual import RuleCard
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import FULL, Answer, Dialog, Offer, ask
from game.scenes.table.race import RaceSheet
from game.scenes.table.roll_call import RollCall
from game.scenes.table.scene import TableScene
from game.ui.gestures import Device, Gesture, Verb
from game.ui.sound import Cue
from game.wire.messages import Hint, Lapsed, Notice
from game.words.notices import why_lapsed, why_refused


class SeatedScene(TableScene):
    @property
    def shared(self) -> bool:
        """Whether others are connected. Then nothing at this screen pauses the table."""
        return False

    @property
    def hint_offer(self) -> Offer:
        return Offer("hint", _("Hint"), self.hint, icon="hint")

    @property
    def undo_offer(self) -> Offer:
        return Offer("undo", _("Undo"), self.undo, icon="undo")

    @property
    def way_out(self) -> Offer:
        """The last of the pause menu. It says where it leads, unless that is the title."""
        return Offer("leave", _("Leave"), self.leave, icon="close")

    def menu_offers(self) -> Sequence[Offer]:
        """Those of the pause menu that not every table has."""
        raise NotImplementedError

    def parting(self) -> str:
        """What one who is about to leave should know."""
        return _("The match is saved. “Continue” on the title brings it back.")

    def leave(self) -> None:
        ask(self.app, _("Leave the table?"), self.parting(), _("Leave"), lambda: self.stage.unwind(1))

    def pause(self) -> None:
        edition = self.display.edition
        self.stage.push(PauseMenu(self.app, edition.words, edition.deck, self.menu_offers(), self.way_out))

    def undo(self) -> None:
        self.client.undo()
        self.settle()

    def tools(self) -> Sequence[Offer]:
        return [
            Offer("pause", _("Menu"), self.pause, icon="pause"),
            Offer("rules", _("Rules"), self._rules, icon="rules"),
        ]

    def handle(self, gesture: Gesture) -> None:
        holders = self.desk.holders
        seatless = gesture.device.is_pad and holders.people and not holders.seats_of(gesture.device)
        if gesture.verb is Verb.FOCUS_LOST:
            if not (self.shared or self.display.phones):
                self.pause()
        elif gesture.verb is Verb.RULES:
            self._rules()
        elif gesture.verb is Verb.HINT and holders.allows(gesture.device, self.desk.mode.seat):
            self.hint()
        elif not seatless or gesture.verb is Verb.PAUSE:
            super().handle(gesture)
        elif len(holders.people) == 1 and not holders.pads:
            holders.give(holders.people[0], gesture.device)
            super().handle(gesture)
        elif gesture.verb in (Verb.CONFIRM, Verb.SHOUT):
            self.offer_seats()

    def rested(self) -> None:
        race = self.client.status.race
        if race is None or any(isinstance(scene, RaceSheet) for scene in self.stage.scenes):
            return
        if self.stage.top is self or any(seat in self.display.seating.mine for seat in race.runners):
            self.stage.push(RaceSheet(self.app, self.display, self.effects, self.desk, self.pause))

    def hint(self) -> None:
        seat = self.display.looks.viewer
        if seat is None or not self.desk.awaits(seat):
            self.desk.say(_("There is nothing for you to decide just now."))
        else:
            self.desk.hold_the_beat(picked=True)
            self.client.ask_hint(seat)
        self.settle()

    def hear(self, notice: Notice) -> None:
        words = self.display.edition.words
        if isinstance(notice, Hint):
            self.point_out(notice.seat, notice.moves)
            self.effects.play(Cue.NOTICE)
            caveat = self.desk.mode.caveat if notice.reason else None
            self.desk.remarks.say((caveat and caveat()) or words.because(notice.reason or ""), of_the_moment=True)
        elif isinstance(notice, Lapsed) and notice.move is None:
            self.desk.remarks.announce(why_lapsed(notice, self.display.names))
        elif isinstance(notice, Lapsed):
            self.desk.remarks.confide(notice.seat, why_lapsed(notice, self.display.names))
        elif remark := why_refused(notice, words):
            self.desk.refuse(remark)

    def tick(self) -> None:
        if self.desk.holders.awaited and self.stage.top is self:
            self._call_the_roll()
        if self.shared or not self.desk.holders.awaited:
            super().tick()

    def pad_lost(self, pad: Device) -> None:
        self.desk.holders.lose(pad)
        if self.desk.holders.awaited:
            self._call_the_roll()

    def comings_and_goings(self) -> Sequence[Offer]:
        """What else can be done about a seat than to take it."""
        return ()

    def offer_seats(self) -> None:
        names, pads = self.display.names, self.desk.holders.pads
        answers = [
            Answer(
                f"seat-{seat}",
                _("{name} (taken)").format(name=names[seat]) if seat in pads else names[seat],
                partial(self._seat_last_device, seat),
            )
            for seat in self.display.seating.mine
        ]
        free = [answer for answer, seat in zip(answers, self.display.seating.mine, strict=True) if seat not in pads]
        others = [Answer(offer.key, offer.label, offer.act) for offer in self.comings_and_goings()]
        taken = [answer for answer in answers if answer not in free]
        text = _("Choose your seat with the device that you will play with.")
        dialog = Dialog(self.app, _("Take a seat"), text, [*free, *others, *taken, Answer("no", _("Cancel"))])
        dialog.size = (min(FULL[0], max(dialog.size[0], 200 * (len(answers) + 2))), dialog.size[1])
        self.stage.push(dialog)

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        self.desk.reconsider()
        self.settle()
        self.controls.point_out(seat, moves)
        if aim := self.desk.mode.aim:
            aim.suggested = aim.current
        self.refresh()

    def _call_the_roll(self) -> None:
        if any(isinstance(scene, RollCall) for scene in self.stage.scenes):
            self.stage.refresh()
        else:
            self.stage.push(RollCall(self.app, self.display, self.desk.holders, self.comings_and_goings(), self.pause))

    def _seat_last_device(self, seat: Seat) -> None:
        self.desk.holders.give(seat, self.stage.input.last)

    def _rules(self) -> None:
        edition = self.display.edition
        self.stage.push(RuleCard(self.app, edition.words, edition.deck))
