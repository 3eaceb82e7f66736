"""A match that people play: saved after every move, with hints, undo and a result."""

import dataclasses
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from game.art.tokens import colours_for
from game.host import party as parties
from game.host.connections import Connection
from game.host.host import Host
from game.host.keeper import Keeper
from game.host.pace import Pace
from game.host.party_match import PartyMatch
from game.host.ranking import ranking
from game.i18n import _
from game.match.match import Match
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.guests import vouch_for_visitors
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Offer, ask, tell
from game.scenes.play import known_pads, waiting
from game.scenes.play.guest_seats import GuestSeats
from game.scenes.play.players import Players
from game.scenes.play.results import Outcome, Results
from game.scenes.registry import EDITIONS
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.race import RaceSheet
from game.scenes.table.seated import SeatedScene
from game.storage.party import GuestList, Party
from game.storage.saves import Saved
from game.ui.gestures import Gesture, Verb
from game.ui.sound import Cue


class PlayScene(SeatedScene):
    host: Host
    venue: GuestSeats

    def __init__(
        self,
        app: App,
        match: Match,
        holders: Holders | None = None,
        saved: Saved | None = None,
        party: Party | None = None,
        guests: GuestList | None = None,
    ) -> None:
        """A table that was open to `guests`, or to those of the save, is opened again."""
        header = match.header
        colours = colours_for(header.colours, len(header.players))
        party = parties.party_at(header, colours, saved.save.party if saved else party)
        self._keeper = Keeper(app.saves, app.statistics, match, saved)
        self._playing = PartyMatch(match, party, self._keeper, app.thinker, Pace.of(app.settings))
        self.host = self._playing.host
        self.venue = GuestSeats(app, self._playing, lambda: self._results)
        guests = guests or self._keeper.guests
        self._not_reopened = app.reception.open(self.venue, guests) if guests else None
        app.reception.follow(self.venue)
        people = self.venue.at_the_window
        if saved:
            holders = known_pads.holders_again(app, header.players, people)
        holders = holders or Holders.of_one_device(people, app.stage.input.last)
        holders.keep_only(people)
        window = self.host.connect(Connection(people, sees_all=not self.host.director.people))
        self._connection, link = window.connection, app.wire(window)
        super().__init__(app, EDITIONS[match.header.game], link, holders, match.header.garden)
        self._paced_for: object = None
        self._remembered: object = None
        self._shown_beneath = 0
        if app.reception.gathering:
            self._follow_guests()

    @property
    def party(self) -> Party:
        return self._playing.party

    @property
    def shared(self) -> bool:
        return self.host.audience.shared

    def comings_and_goings(self) -> Sequence[Offer]:
        return [Offer("players", _("Players"), lambda: self.stage.push(self._players()), icon="person")]

    def guests_changed(self) -> None:
        self._follow_guests()
        vouch_for_visitors(self.app)

    def progress(self) -> Hashable:
        return self.client.status.vote, self._missed, self._missed is not None and self._is_free(self._missed)

    def choose_mode(self, curtain: Seat | None) -> Mode:
        status, names, seat = self.client.status, self.display.names, self._missed
        if status.vote:
            return waiting.voting(self.client, status.vote, names)
        if seat is None:
            return super().choose_mode(curtain)
        let_a_bot = (lambda: self._players().let_a_bot_play(seat)) if len(self.display.seating.people) > 1 else None
        return waiting.missing(names[seat], self._is_free(seat), partial(self.venue.hand_out, seat), let_a_bot)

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
        extras += self.comings_and_goings()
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
        if self._not_reopened:
            tell(self.app, _("Phones cannot join"), self._not_reopened)
            self._not_reopened = None
        super().tick()
        if self.stage.top is not self:
            self._keep_up_beneath()

    def _keep_up_beneath(self) -> None:
        if self._results and not self.client.status.ended:  # A phone has chosen to play on for places.
            self._uncover()
        if self.display.at_rest and self._shown_beneath != len(self.client.events):
            self._shown_beneath = len(self.client.events)
            self.stage.plates.clear()

    @property
    def _results(self) -> Results | None:
        scenes = self.stage.scenes
        return next((each for each in scenes if isinstance(each, Results)), None) if self in scenes else None

    @property
    def _hint_offer(self) -> Offer:
        return Offer("hint", _("Hint"), self.hint, icon="hint")

    @property
    def _invitation(self) -> Offer:
        return Offer("phones", _("Phones"), self.venue.invite, icon="phone")

    @property
    def _missed(self) -> Seat | None:
        """Those at this screen do their own part first."""
        status, mine = self.client.status, self.display.seating.mine
        awaited = (*status.deciders, *status.holders, *(status.beat.waiting if status.beat else ()))
        busy = not self.display.at_rest or any(seat in mine for seat in awaited)
        return None if busy or not self.display.phones else self.venue.missed(status)

    def _is_free(self, seat: Seat) -> bool:
        return self.app.reception.is_free(self.party.members[seat].name)

    def _players(self) -> Players:
        return Players(self.app, self.display, lambda: self.party, self._hand_over, self._playing.give_time, self.venue)

    def _follow_guests(self) -> None:
        gathering = self.app.reception.gathering
        self._playing.keep_guests(gathering.guest_list if gathering and gathering.guests.marks else None)
        self._take_seats()

    def _take_seats(self) -> None:
        """The window's link holds the people's seats that are no guest's."""
        people, self.display.phones = self.venue.at_the_window, self.venue.phones
        self.desk.holders.keep_only(people)
        if people != self._connection.seats:
            self.host.reseat(self._connection, people)
        self.client.poll()
        self.settle()

    def _uncover(self) -> None:
        while self in self.stage.scenes[:-1]:
            self.stage.pop()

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
            self.app.change(party=outcome.party)
            extras = [self._invitation] if self.app.reception.gathering else []
            self.stage.push(Results(self, outcome, partial(self._play_next, outcome.party), self._leave, extras))

    def laid_anew(self) -> None:
        """What lies over the table belongs to the moment that is left. But others' doings close no menu."""
        if not self.app.reception.gathering or any(isinstance(s, Results | RaceSheet) for s in self.stage.scenes):
            self._uncover()
        self.effects.play(Cue.SHUFFLE)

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
            self.app.change(party=self.party)
            known_pads.remember(self.app, self.host.match.header.players, holders)

    def _hand_over(self, seat: Seat, name: str, level: str | None) -> None:
        holders, device = self.desk.holders, self.stage.input.last
        self._playing.hand_over(seat, name, level)
        if not level and device.is_pad and holders.seats_of(device):  # A friend has made room for the latecomer.
            holders.awaited[seat] = seat
        elif not level:
            holders.give(seat, device)
        self._take_seats()
        self._uncover()

    def _play_next(self, party: Party, game: str, garden: dict[str, Any] | None) -> None:
        seated, record = parties.deal(parties.moved_on(party), game, garden)
        had = {party.members[seat].id: pad for seat, pad in self.desk.holders.pads.items()}
        people = [seat for seat, member in enumerate(seated.members) if not member.bot]
        pads = {seat: had[member.id] for seat, member in enumerate(seated.members) if member.id in had}
        self._leave()
        self.stage.push(PlayScene(self.app, Match(record, lingers=True), Holders(people, pads), party=seated))
