"""A match that people play: saved after every move, with hints, undo and a result."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from typing import Any

from game.art.tokens import colours_for
from game.host import party as parties
from game.host.keeper import Keeper
from game.host.pace import Pace
from game.host.party_match import PartyMatch
from game.host.ranking import ranking
from game.i18n import _
from game.match.match import Match
from game.scenes.app import App
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Offer, ask
from game.scenes.play import known_pads
from game.scenes.play.party_scene import PartyScene
from game.scenes.play.results import Outcome, Results
from game.scenes.review.sheet import ReviewSheet, review_offer
from game.scenes.table.holders import Holders
from game.storage.party import GuestList, Party
from game.storage.saves import Saved
from game.ui.gestures import Gesture, Verb


class PlayScene(PartyScene):
    def __init__(
        self,
        app: App,
        match: Match,
        holders: Holders | None = None,
        saved: Saved | None = None,
        party: Party | None = None,
        guests: GuestList | None = None,
        counted: bool = True,
    ) -> None:
        """A match that is not `counted` leaves the statistics and the remembered party alone."""
        header = match.header
        colours = colours_for(header.colours, len(header.players))
        party = parties.party_at(header, colours, saved.save.party if saved else party)
        self._keeper = Keeper(app.saves, app.statistics, match, saved, counted)
        playing = PartyMatch(match, party, self._keeper, app.thinker, Pace.of(app.settings))
        super().__init__(app, playing, holders, guests or self._keeper.guests, continued=saved is not None)
        self._paced_for: object = None
        self._remembered: object = None

    def tools(self) -> Sequence[Offer]:
        return [
            *super().tools(),
            self._hint_offer if self.display.seating.mine or not self.app.reception.gathering else self._invitation,
            Offer("undo", _("Undo"), self.undo, icon="undo"),
        ]

    def menu(self) -> PauseMenu:
        status, edition = self.client.status, self.display.edition
        extras = [self._hint_offer] if self.display.seating.mine else []
        if status.undo is not None:
            extras.append(Offer("undo", _("Undo"), self.undo, icon="undo"))
        if status.redo:
            extras.append(Offer("redo", _("Redo"), self.redo, icon="step-on"))
        if len(self.display.seating.mine) > 1:
            extras.append(Offer("seat", _("Take a seat"), self.offer_seats, icon="pad"))
        extras += [*self.ways_to_talk(), *self.comings_and_goings()]
        if self.app.reception.gathering:
            extras.append(self._invitation)
        if self._keeper.saving:
            parting = _("The match is saved. “Continue” on the title brings it back.")
        else:
            parting = _("Only the first 200,000 moves of this match are saved.")
        return PauseMenu(self.app, edition.words, edition.deck, extras, parting)

    def handle(self, gesture: Gesture) -> None:
        commands = {Verb.UNDO: self.undo, Verb.REDO: self.redo}
        if gesture.verb in commands and self.desk.holders.allows(gesture.device, self.desk.mode.seat):
            commands[gesture.verb]()
        else:
            super().handle(gesture)

    def tick(self) -> None:
        holders, display = self.desk.holders, self.display
        seats = display.seating, len(display.shown.finished), dict(holders.pads), dict(holders.awaited)
        if (now := (self.app.settings, self.party, seats)) != self._paced_for:
            self._paced_for = now
            self._set_pace()
            self._remember()
        super().tick()

    @property
    def _hint_offer(self) -> Offer:
        return Offer("hint", _("Hint"), self.hint, icon="hint")

    @property
    def _invitation(self) -> Offer:
        return Offer("phones", _("Phones"), self.venue.invite, icon="phone")

    def _set_pace(self) -> None:
        pace = Pace.of(self.app.settings)
        runners = [seat for seat in self.display.seating.mine if seat not in self.display.shown.finished]
        self.host.terms.pace = dataclasses.replace(
            pace,
            race=pace.race and self.desk.holders.each_has_a_button(runners),
            unhurried=parties.unhurried(self.party),
        )

    def rested(self) -> None:
        super().rested()
        if self.client.status.ended and not self._results:
            self._uncover()
            self.display.looks.hide()
            match = self.host.match
            outcome = Outcome(ranking(match), self._playing.party_after, match.header.garden)
            self._remember_party(outcome.party)
            extras = [*self.ways_to_talk(), self._invitation] if self.app.reception.gathering else []
            extras.insert(0, review_offer(self._review))
            self.stage.push(Results(self, outcome, partial(self._play_next, outcome.party), self._leave, extras))

    def undo(self) -> None:
        seat = self.client.status.undo
        question = _("Take back {name}’s last decision, and all that followed?")
        self._travel(False, "" if seat is None else question.format(name=self.display.names[seat]))

    def redo(self) -> None:
        self._travel(True, _("Bring back the moves that were taken back?") if self.client.status.redo else "")

    def _travel(self, redo: bool, question: str) -> None:
        def go() -> None:
            self.client.undo(redo)
            self.settle()

        if question and len(self.display.seating.mine) > 1:
            ask(self.app, _("Does everybody agree?"), question, _("We agree"), go)
        else:
            go()

    def _leave(self) -> None:
        self.host.leave()
        self.stage.unwind(1)

    def _remember(self) -> None:
        """So that the set-up screen, also after a restart, has these people and their pads."""
        holders = self.desk.holders
        if (now := (self.party, dict(holders.pads), dict(holders.awaited))) != self._remembered:
            self._remembered = now
            self._remember_party(self.party)
            known_pads.remember(self.app, self.host.match.header.players, holders)

    def _remember_party(self, party: Party) -> None:
        if self._keeper.counted:
            self.app.change(party=party)

    def _review(self) -> None:
        def play(match: Match) -> None:
            self.host.leave()
            try_again(self.app, match)

        warning = _("The table closes for your guests.") if self.app.reception.gathering else ""
        self.stage.push(ReviewSheet(self.app, self.host.match.record, play, self.display.seating.mine, warning))

    def _play_next(self, party: Party, game: str, garden: dict[str, Any] | None) -> None:
        seated, record = parties.deal(parties.moved_on(party), game, garden)
        had = {party.members[seat].id: pad for seat, pad in self.desk.holders.pads.items()}
        people = [seat for seat, member in enumerate(seated.members) if not member.bot]
        pads = {seat: had[member.id] for seat, member in enumerate(seated.members) if member.id in had}
        self._leave()
        self.stage.push(PlayScene(self.app, Match(record, lingers=True), Holders(people, pads), party=seated))


def try_again(app: App, match: Match) -> None:
    """A review's second try is played alone, and for nothing."""
    app.reception.close()
    app.stage.unwind(1, PlayScene(app, match, counted=False))
