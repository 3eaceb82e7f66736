"""The set-up, as the place where phones take their seats."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.guests import invite, open_table
from game.scenes.dialogs.sheet import Offer
from game.scenes.menus.chairs import Chairs
from game.scenes.play import seating
from game.storage.party import Party
from game.ui.sound import Cue


class Lobby:
    host = None
    finished = False

    def __init__(self, app: App, game: str, chairs: Chairs, party: Callable[[], Party]) -> None:
        self.game = game
        self._app, self._chairs, self._party = app, chairs, party
        self._remembered = {chair.name for chair in chairs.table.chairs}

    @property
    def party(self) -> Party:
        return self._party()

    @property
    def has_room(self) -> bool:
        return self._chairs.spare is not None

    def admit(self, name: str, portrait: str) -> None:
        assert self._chairs.spare is not None
        self.hand_to_person(self._chairs.spare, name, portrait)

    def hand_to_person(self, seat: Seat, name: str, portrait: str) -> None:
        self._chairs.seat_guest(seat, name, portrait)
        self._app.stage.speaker.play(Cue.YOUR_TURN)

    def hand_to_bot(self, seat: Seat) -> None:
        self._chairs.set_level(seat, "normal")

    def play_next(self, game: str) -> None:
        """No game has been played yet."""

    def invite(self) -> None:
        was_open = self._app.reception.gathering is not None
        if gathering := open_table(self._app, self):
            if not was_open:
                self._seat_the_inviter()
                for name in self._unclaimed():
                    gathering.guests.give(name)
            invite(self._app, gathering, self._offer_for)

    def begin(self) -> None:
        """A chair that no phone has taken is played at this screen."""
        for chair in self._chairs.table.chairs:
            if self._app.reception.is_free(chair.name):
                self._app.reception.release(chair.name)

    def _seat_the_inviter(self) -> None:
        """Whoever invites with a pad in their hands means to play with it, so no phone gets their chair."""
        device, pads = self._app.stage.input.last, self._chairs.pads
        first_person = [chair.name for chair in self._chairs.table.chairs if not chair.bot][:1]
        if device.is_pad and not pads and any(map(seating.is_unnamed, first_person)):
            self._chairs.join(device)

    def _unclaimed(self) -> list[str]:
        """The people that nobody here has named or picked up a pad for, and those who were on phones last time."""
        elsewhere = self._remembered - self._app.settings.pads.keys()
        people = (chair.name for chair in self._chairs.table.chairs if not chair.bot)
        return [n for n in people if n not in self._chairs.pads and (seating.is_unnamed(n) or n in elsewhere)]

    def _offer_for(self, seat: Seat) -> Offer | None:
        chair, reception = self._chairs.table.chairs[seat], self._app.reception
        if reception.is_free(chair.name):
            return Offer(f"seat-{seat}", _("Play here"), partial(reception.release, chair.name), icon="mouse")
        if chair.bot or reception.is_guest(chair.name):
            return None
        return Offer(f"seat-{seat}", _("To a phone"), partial(self._chairs.hand_out, seat), icon="phone")
