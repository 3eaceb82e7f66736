"""A party's table in the window: people come and go, and some of them play on phones."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.host.connections import Connection
from game.host.host import Host
from game.host.party_match import PartyMatch
from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.guests import vouch_for_visitors
from game.scenes.dialogs.sheet import Offer, tell
from game.scenes.play import known_pads, waiting
from game.scenes.play.guest_seats import GuestSeats
from game.scenes.play.players import PlayersSheet
from game.scenes.play.results import Results
from game.scenes.play.shared import SharedScene
from game.scenes.registry import EDITIONS
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.race import RaceSheet
from game.storage.party import GuestList, Party
from game.ui.sound import Cue


class PartyScene(SharedScene):
    host: Host
    venue: GuestSeats

    def __init__(
        self, app: App, playing: PartyMatch, holders: Holders | None, guests: GuestList | None, continued: bool
    ) -> None:
        """A table that was open to `guests` is opened again."""
        self._playing, self.host, header = playing, playing.host, playing.host.match.header
        self.venue = GuestSeats(app, playing, lambda: self.results)
        self._not_reopened = app.reception.open(self.venue, guests) if guests else None
        app.reception.follow(self.venue)
        people = self.venue.at_the_window
        if continued:
            holders = known_pads.holders_again(app, header.players, people)
        holders = holders or Holders.of_one_device(people, app.stage.input.last)
        holders.keep_only(people)
        self._connection = Connection(people, sees_all=not self.host.director.people, unwatched=self.venue.unwatched)
        window = self.host.connect(self._connection)
        super().__init__(app, EDITIONS[header.game], app.wire(window), holders, header.garden)
        self._heard: dict[Seat, float] = {}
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

    def say(self, seat: Seat, phrase: str) -> None:
        if gathering := self.app.reception.gathering:
            gathering.talk.say(seat, phrase)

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

    def tick(self) -> None:
        if self._not_reopened:
            tell(self.app, _("Phones cannot join"), self._not_reopened)
            self._not_reopened = None
        self.display.party = self.party
        super().tick()
        self._listen_to_talk()

    def laid_anew(self) -> None:
        """What lies over the table belongs to the moment that is left. But others' doings close no menu."""
        is_left = any(isinstance(scene, Results | RaceSheet) for scene in self.stage.scenes)
        still_won = self.results and self.client.status.ended
        if (is_left or not self.app.reception.gathering) and not still_won:
            self.uncover()
        self.effects.play(Cue.SHUFFLE)

    def _listen_to_talk(self) -> None:
        if gathering := self.app.reception.gathering:
            for said in gathering.talk.news(self._heard):
                self.overhear(said.seat, said.phrase)

    @property
    def _missed(self) -> Seat | None:
        """Those at this screen do their own part first."""
        status, mine = self.client.status, self.display.seating.mine
        awaited = (*status.deciders, *status.holders, *(status.beat.waiting if status.beat else ()))
        busy = not self.display.at_rest or any(seat in mine for seat in awaited)
        return None if busy or not self.display.phones else self.venue.missed(status)

    def _is_free(self, seat: Seat) -> bool:
        return self.app.reception.is_free(self.party.members[seat].name)

    def _players(self) -> PlayersSheet:
        return PlayersSheet(
            self.app, self.display, lambda: self.party, self._hand_over, self._playing.give_time, self.venue
        )

    def _follow_guests(self) -> None:
        gathering = self.app.reception.gathering
        self._playing.keep_guests(gathering.guest_list if gathering and gathering.guests.marks else None)
        self._take_seats()

    def _take_seats(self) -> None:
        """The window's link holds the people's seats that are no guest's."""
        people, self.display.phones = self.venue.at_the_window, self.venue.phones
        self.display.at_windows = self.venue.at_windows
        self.desk.holders.keep_only(people)
        connection, unwatched = self._connection, self.venue.unwatched
        changed = (people, unwatched) != (connection.seats, connection.unwatched)
        if changed or (connection.sees_all and self.display.phones):
            connection.sees_all, connection.unwatched = False, unwatched
            self.host.reseat(connection, people)
        self.client.poll()
        self.settle()

    def _hand_over(self, seat: Seat, name: str, level: str | None) -> None:
        holders, device = self.desk.holders, self.stage.input.last
        self._playing.hand_over(seat, name, level)
        if not level and device.is_pad and holders.seats_of(device):  # A friend has made room for the latecomer.
            holders.awaited[seat] = seat
        elif not level:
            holders.give(seat, device)
        self._take_seats()
        self.uncover()
