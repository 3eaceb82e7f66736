"""A table that others may be connected to. This much is the same in the host's window and in a guest's."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.dialogs.phrases import offer_to_say
from game.scenes.dialogs.sheet import Offer, ask
from game.scenes.play import waiting
from game.scenes.play.results import Results
from game.scenes.table.seated import SeatedScene
from game.ui.gestures import Gesture, Verb
from game.words.phrases import PHRASES


class SharedScene(SeatedScene):
    _events_shown_beneath = 0

    @property
    def may_undo(self) -> bool:
        return True

    @property
    def results(self) -> Results | None:
        scenes = self.stage.scenes
        return next((each for each in scenes if isinstance(each, Results)), None) if self in scenes else None

    def say(self, seat: Seat, phrase: str) -> None:
        """To the others who are connected."""
        raise NotImplementedError

    def tools(self) -> Sequence[Offer]:
        return [*super().tools(), *self.ways_to_talk()]

    def menu_offers(self) -> Sequence[Offer]:
        status, mine = self.client.status, self.display.seating.mine
        offers = [self.hint_offer] if mine else []
        if self.may_undo and status.undo is not None:
            offers.append(self.undo_offer)
        if self.may_undo and status.redo:
            offers.append(Offer("redo", _("Redo"), partial(self.undo, redo=True), icon="step-on"))
        if len(mine) > 1:
            offers.append(Offer("seat", _("Take a seat"), self.offer_seats, icon="pad"))
        return [*offers, *self.ways_to_talk(), *self.comings_and_goings()]

    def ways_to_talk(self) -> Sequence[Offer]:
        return [offer_to_say(self.app, self._say_chosen)] if self.shared and self.display.seating.mine else []

    def handle(self, gesture: Gesture) -> None:
        is_wanted = gesture.verb in (Verb.UNDO, Verb.REDO) and self.may_undo
        if is_wanted and self.desk.holders.allows(gesture.device, self.desk.mode.seat):
            self.undo(redo=gesture.verb is Verb.REDO)
        else:
            super().handle(gesture)

    def undo(self, redo: bool = False) -> None:
        """Several people at this screen have one vote, so they are asked together first."""

        def go() -> None:
            self.client.undo(redo)
            self.settle()

        status = self.client.status
        if len(self.display.seating.mine) > 1 and (status.redo if redo else status.undo is not None):
            question = waiting.proposal(status, redo, self.display.names)
            ask(self.app, _("Does everybody agree?"), question, _("We agree"), go)
        else:
            go()

    def tick(self) -> None:
        super().tick()
        if self.stage.top is not self:
            self._keep_up_beneath()

    def overhear(self, seat: Seat, phrase: str) -> None:
        names = self.display.names
        if not (self.app.settings.phrases and phrase in PHRASES and 0 <= seat < len(names)):
            return
        if self.stage.top is self:
            self.display.banter.speak(seat, PHRASES[phrase])
        elif not self.stage.toasts.waiting:  # A sheet would hide the bubble.
            self.stage.toasts.show(_("{name} says: {phrase}").format(name=names[seat], phrase=_(PHRASES[phrase])))

    def show_results(self, results: Results) -> None:
        self.uncover()
        self.display.looks.hide()
        self.stage.push(results)

    def uncover(self) -> None:
        while self in self.stage.scenes[:-1]:
            self.stage.pop()

    def _keep_up_beneath(self) -> None:
        if self.results and not self.client.status.ended:  # Somebody elsewhere has chosen to play on for places.
            self.uncover()
        if self.display.at_rest and self._events_shown_beneath != len(self.client.events):
            self._events_shown_beneath = len(self.client.events)
            self.stage.plates.clear()

    def _say_chosen(self, phrase: str) -> None:
        """For the seat of the pad that chose it, or else for the one whose hand is up."""
        mine, held = self.display.seating.mine, self.desk.holders.seats_of(self.stage.input.last)
        seats = [seat for seat in held if seat in mine] or mine
        if seats:
            self.say(self.display.viewer if self.display.viewer in seats else seats[0], phrase)
