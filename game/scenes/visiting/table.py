"""A match that is run elsewhere. It keeps the host's pace, and nothing at this screen pauses it."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from game.i18n import _
from game.net.keepsakes import for_guests
from game.net.notes import Say
from game.net.visit import RemoteLink
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.sheet import Offer, tell
from game.scenes.play import waiting
from game.scenes.play.playing import parting_warning, try_again
from game.scenes.play.results import Outcome
from game.scenes.play.shared import SharedScene
from game.scenes.registry import EDITIONS
from game.scenes.review.sheet import ReviewSheet, review_offer
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.race import RaceSheet
from game.scenes.visiting.company import CompanySheet
from game.scenes.visiting.guest import Guest
from game.scenes.visiting.interruptions import Reconnecting
from game.scenes.visiting.results import GuestResults
from game.ui.gestures import KEYS, Gesture, Verb
from game.ui.sound import Cue

_ANSWERS = (Verb.CONFIRM, Verb.PRESS, Verb.RELEASE, Verb.SHOUT, Verb.HINT, Verb.UNDO, Verb.REDO)


class GuestTable(SharedScene):
    def __init__(self, app: App, guest: Guest, link: RemoteLink) -> None:
        self.guest, self.link, self._visit = guest, link, guest.visit
        super().__init__(app, EDITIONS[link.game], link, Holders(()))
        self._era = self.client.welcome.era
        self._hand_out_pads()

    @property
    def shared(self) -> bool:
        return True

    @property
    def may_undo(self) -> bool:
        return bool(self.display.seating.mine)

    def speed(self) -> float:
        company = self._visit.company
        return company.speed if company and company.speed else math.inf

    def tools(self) -> Sequence[Offer]:
        own = [self.hint_offer, self.undo_offer] if self.display.seating.mine else self.comings_and_goings()
        return [*super().tools(), *own]

    def comings_and_goings(self) -> Sequence[Offer]:
        return [Offer("players", _("Players"), self._show_the_company, icon="person")]

    def say(self, seat: Seat, phrase: str) -> None:
        self._visit.call.send(Say(seat, phrase))

    def leave(self) -> None:
        self.guest.ask_to_leave()

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb not in _ANSWERS or (self._visit.connected and not self.client.is_moving):
            super().handle(gesture)

    def progress(self) -> Hashable:
        return self.client.status.vote, self._missed

    def choose_mode(self, curtain: Seat | None) -> Mode:
        if vote := self.client.status.vote:
            return waiting.voting(self.client, vote, self.display.names)
        if (seat := self._missed) is not None:
            prompt = _("Waiting for {name}, who is not connected.").format(name=self.display.names[seat])
            return Mode(prompt, offers=self.comings_and_goings())
        return super().choose_mode(curtain)

    def tick(self) -> None:
        company, names = self._visit.company, self.display.seating.names
        absent = (*company.away, *company.free) if company else ()
        self.display.phones = {seat: False for seat, name in enumerate(names) if name in absent}
        self.display.party = company.party if company else None
        self.display.garden_map = self._visit.garden_map
        super().tick()
        while self._visit.said:
            said = self._visit.said.popleft()
            self.overhear(said.seat, said.phrase)
        holders = self.desk.holders
        self.guest.devices.update(
            {name: holders.pads.get(seat, KEYS) for seat, name in self._own_seats() if name in self.guest.devices}
        )

    def rested(self) -> None:
        if not self._visit.connected or any(isinstance(scene, Reconnecting) for scene in self.stage.scenes):
            return
        super().rested()
        company = self._visit.company
        if not (self.client.status.ended and company and company.places) or self.client.is_moving:
            return
        outcome = Outcome(company.places, company.party, None)
        if (results := self.results) is None:
            self.show_results(GuestResults(self, outcome, self.guest, review_offer(self._review)))
        elif results.outcome != outcome:
            results.outcome = outcome
            self.stage.refresh()

    def laid_anew(self) -> None:
        """A line that comes back lays the same table, and closes nothing."""
        self._hand_out_pads()
        era, self._era = self._era, self.client.welcome.era
        if era != self._era:
            self.effects.play(Cue.SHUFFLE)
            if any(isinstance(scene, RaceSheet) for scene in self.stage.scenes):
                self.uncover()
        self.stage.refresh()

    @property
    def _missed(self) -> Seat | None:
        """For whom the table waits in vain, once those at this screen have done their part."""
        status = self.client.status
        stopped = status.beat.waiting if status.beat and status.beat.length is None else ()
        awaited = (*status.deciders, *status.holders, *stopped)
        if not self.display.at_rest or any(seat in self.display.seating.mine for seat in awaited):
            return None
        return next((seat for seat in awaited if seat in self.display.phones), None)

    def _own_seats(self) -> list[tuple[Seat, str]]:
        seating = self.display.seating
        return [(seat, seating.names[seat]) for seat in seating.mine]

    def _hand_out_pads(self) -> None:
        holders = self.desk.holders
        newcomers = [(seat, name) for seat, name in self._own_seats() if seat not in holders.people]
        holders.keep_only(self.display.seating.mine)
        for seat, name in newcomers:
            holders.give(seat, self.guest.devices.get(name, KEYS))

    def _review(self) -> None:
        keepsake = self.link.keepsake
        if keepsake and self.client.status.final:
            record, warning = for_guests(keepsake.record), parting_warning(self.app)
            self.stage.push(ReviewSheet(self.app, record, partial(try_again, self.app), keepsake.seats, warning))
        else:
            words = _(
                "Players get the match when the next game begins, or when they leave. It is then under “Matches”."
            )
            tell(self.app, _("The host still has the match"), words)

    def _show_the_company(self) -> None:
        self.stage.push(CompanySheet(self.app, self.guest))
