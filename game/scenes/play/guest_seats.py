"""A match in the window, as the place where phones have their seats."""

from collections.abc import Callable
from functools import partial

from game.host.host import Host
from game.host.party_match import PartyMatch
from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.guests import ask_about, invite, open_table
from game.scenes.dialogs.sheet import Answer, Offer, ask
from game.scenes.play.results import Results
from game.scenes.play.seating import bot_name
from game.storage.party import Party
from game.wire.messages import Status


class GuestSeats:
    def __init__(self, app: App, playing: PartyMatch, results: Callable[[], Results | None]) -> None:
        self._app, self._reception, self._playing, self._results = app, app.reception, playing, results
        self._offered: list[Seat] = []
        """Bots that play on until a phone takes over."""

    @property
    def game(self) -> str:
        return self.host.match.header.game

    @property
    def party(self) -> Party:
        return self._playing.party_after if self.finished else self._playing.party

    @property
    def host(self) -> Host:
        return self._playing.host

    @property
    def finished(self) -> bool:
        return self._results() is not None

    @property
    def has_room(self) -> bool:
        return self._spare is not None

    def admit(self, name: str, portrait: str) -> None:
        assert self._spare is not None
        self.hand_to_person(self._spare, name, portrait)

    def hand_to_person(self, seat: Seat, name: str, portrait: str) -> None:
        self._offered = [each for each in self._offered if each != seat]
        if name != self._name(seat) or self._is_bot(seat):
            self._playing.hand_over(seat, name, None, portrait)

    def hand_to_bot(self, seat: Seat) -> None:
        self._playing.hand_over(seat, bot_name(self._playing.party.members), "normal")

    def play_next(self, game: str) -> None:
        if results := self._results():
            results.go_on(game)

    @property
    def at_the_window(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.host.director.people if not self._reception.is_guest(self._name(seat)))

    @property
    def unwatched(self) -> bool:
        gathering = self._reception.gathering
        return gathering is not None and gathering.all_at_windows

    @property
    def phones(self) -> dict[Seat, bool]:
        """The guests' seats, each with whether its phone is connected."""
        names = {seat: self._name(seat) for seat in self.host.director.people}
        return {seat: self._reception.is_here(name) for seat, name in names.items() if self._reception.is_guest(name)}

    @property
    def at_windows(self) -> set[Seat]:
        return {seat for seat in self.phones if self._reception.is_at_a_window(self._name(seat))}

    def missed(self, status: Status) -> Seat | None:
        """The first for whom the table waits in vain."""
        gathering = self._reception.gathering
        return next((gathering.names.index(name) for name in gathering.missed(status)), None) if gathering else None

    def invite(self) -> None:
        if gathering := open_table(self._app, self):
            invite(self._app, gathering, self._offer_for)

    def hand_out(self, seat: Seat) -> None:
        """To the next phone that joins, which is shown the way."""
        if open_table(self._app, self):
            self._set_free(seat)
            self.invite()

    def ask_about(self, seat: Seat) -> None:
        gathering, name = self._reception.gathering, self._name(seat)
        visitor = gathering.visitor_of(name) if gathering else None
        more = [Answer("out", _("Turn out"), partial(gathering.turn_out, visitor))] if gathering and visitor else []
        ask_about(self._app, name, partial(self.hand_out, seat), more)

    def ask_to_close(self) -> None:
        text = _("Every phone is sent away, and the link stops working. Their seats are played at this screen.")
        ask(self._app, _("Close the table to phones?"), text, _("Close the table"), self._reception.close)

    @property
    def _spare(self) -> Seat | None:
        return next((seat for seat in self._offered if self._is_bot(seat) and not self._has_won(seat)), None)

    def _name(self, seat: Seat) -> str:
        return self._playing.party.members[seat].name

    def _is_bot(self, seat: Seat) -> bool:
        return self._playing.party.members[seat].bot is not None

    def _has_won(self, seat: Seat) -> bool:
        """A newcomer in that seat would be given the win."""
        return seat in self.host.match.state.finished[:1]

    def _set_free(self, seat: Seat) -> None:
        if self._is_bot(seat):
            self._offered = [seat, *(each for each in self._offered if each != seat)]
        elif self._reception.gathering:
            self._reception.gathering.hand_out(self._name(seat))

    def _offer_for(self, seat: Seat) -> Offer | None:
        key, name = f"seat-{seat}", self._name(seat)
        if self._is_bot(seat) and self._has_won(seat):
            return None
        if self._is_bot(seat) and seat in self._offered:
            return Offer(key, _("Free for a phone"), partial(self._offered.remove, seat), True, "check")
        if self._reception.is_free(name):
            return Offer(key, _("Play here"), partial(self._reception.release, name), icon="mouse")
        if self._reception.is_here(name):
            return None
        label = _("Hand out anew") if self._reception.is_guest(name) else _("To a phone")
        return Offer(key, label, partial(self._set_free, seat), icon="phone")
