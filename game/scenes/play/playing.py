"""A match that people play: saved after every move, with hints, undo and a result."""

import dataclasses
from collections.abc import Sequence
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
from game.scenes.dialogs.sheet import Offer
from game.scenes.play import known_pads
from game.scenes.play.party_scene import PartyScene
from game.scenes.play.results import Outcome, Results
from game.scenes.review.sheet import ReviewSheet, review_offer
from game.scenes.table.holders import Holders
from game.storage.party import GuestList, Party
from game.storage.saves import Saved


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
            self.hint_offer if self.display.seating.mine or not self.app.reception.gathering else self._invitation,
            self.undo_offer,
        ]

    def menu_offers(self) -> Sequence[Offer]:
        return [*super().menu_offers(), *([self._invitation] if self.app.reception.gathering else [])]

    def parting(self) -> str:
        return super().parting() if self._keeper.saving else _("Only the first 200,000 moves of this match are saved.")

    def tick(self) -> None:
        holders, display = self.desk.holders, self.display
        seats = display.seating, len(display.shown.finished), dict(holders.pads), dict(holders.awaited)
        if (now := (self.app.settings, self.party, seats)) != self._paced_for:
            self._paced_for = now
            self._set_pace()
            self._remember()
        super().tick()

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
        if self.client.status.ended and not self.results:
            outcome = self._count_the_win()
            extras = [*self.ways_to_talk(), self._invitation] if self.app.reception.gathering else []
            extras.insert(0, review_offer(self._review))
            self.show_results(Results(self, outcome, self._play_next, self._close_the_match, extras))

    def laid_anew(self) -> None:
        super().laid_anew()
        if results := self.results:
            results.outcome = self._count_the_win()
            self.stage.refresh()

    def _count_the_win(self) -> Outcome:
        match, party = self.host.match, self._playing.party_after
        self._remember_party(party)
        return Outcome(ranking(match), party, match.header.garden)

    def _close_the_match(self) -> None:
        self.host.leave()
        self.stage.unwind(1)

    def _remember(self) -> None:
        """So that the set-up screen, also after a restart, has these people and their pads."""
        holders = self.desk.holders
        if (now := (self.party, dict(holders.pads), dict(holders.awaited))) != self._remembered:
            self._remembered = now
            self._remember_party(self.venue.party)
            known_pads.remember(self.app, self.host.match.header.players, holders)

    def _remember_party(self, party: Party) -> None:
        if self._keeper.counted:
            self.app.change(party=party)

    def _review(self) -> None:
        def play(match: Match) -> None:
            self.host.leave()
            try_again(self.app, match)

        record, mine = self.host.match.record, self.display.seating.mine
        self.stage.push(ReviewSheet(self.app, record, play, mine, parting_warning(self.app)))

    def _play_next(self, game: str, garden: dict[str, Any] | None) -> None:
        party = self._playing.party_after
        seated, record = parties.deal(parties.moved_on(party), game, garden)
        had = {party.members[seat].id: pad for seat, pad in self.desk.holders.pads.items()}
        people = [seat for seat, member in enumerate(seated.members) if not member.bot]
        pads = {seat: had[member.id] for seat, member in enumerate(seated.members) if member.id in had}
        self._close_the_match()
        self.stage.push(PlayScene(self.app, Match(record, lingers=True), Holders(people, pads), party=seated))


def parting_warning(app: App) -> str:
    """What going off to play alone would do to the table that this window is at, if others are there."""
    if app.reception.gathering:
        return _("The table closes for your guests.")
    return _("You then leave this table.") if any(screen.visit for screen in app.screens) else ""


def try_again(app: App, match: Match) -> None:
    """A review's second try is played alone, and for nothing."""
    app.reception.close()
    app.stage.unwind(1, PlayScene(app, match, counted=False))
