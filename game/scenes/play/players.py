"""Comings and goings in mid-game, and who gets more time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.host.names import person_name, unlike
from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.guests import whereabouts
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.sheet import Answer, Dialog, Sheet
from game.scenes.play.guest_seats import GuestSeats
from game.scenes.play.seating import bot_name
from game.scenes.table.display import Display
from game.storage.party import Party
from game.ui.boxes import cut_bottom, cut_left, cut_right, rows
from game.ui.canvas import Canvas
from game.ui.palette import MIST, PANEL
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import Button, Widget
from game.words.levels import LEVEL_NAMES


class PlayersSheet(Sheet):
    def __init__(
        self,
        app: App,
        display: Display[Any],
        party: Callable[[], Party],
        hand_over: Callable[[Seat, str, str | None], None],
        give_time: Callable[[Seat, bool], None],
        guests: GuestSeats,
    ) -> None:
        super().__init__(app)
        self._display, self._party, self._hand_over, self._give_time = display, party, hand_over, give_time
        self._guests = guests
        self.size = (1100, 186 + 76 * len(party().members))

    def title(self) -> str:
        return _("Players")

    def widgets(self) -> Sequence[Widget]:
        members, widgets = self._party().members, list[Widget]()
        several = sum(not member.bot for member in members) > 1
        for seat, (member, row) in enumerate(zip(members, self._rows, strict=True)):
            swap, rest = cut_right(row.inflate(-16, -16), 250, 10)
            phone, rest = cut_right(rest, 220, 10)
            widgets.append(self._phone_button(seat, phone))
            if member.bot:
                widgets.append(Button(f"join-{seat}", swap, _("Take over"), partial(self._join, seat), "person"))
                continue
            on, time = member.more_time, cut_right(rest, 210)[0]
            switch = partial(self._give_time, seat, not on)
            widgets += [
                Button(f"time-{seat}", time, _("More time"), switch, "check" if on else "clock", on),
                Button(
                    f"leave-{seat}",
                    swap,
                    _("Let a bot play"),
                    partial(self.let_a_bot_play, seat),
                    "bot",
                    enabled=several,
                ),
            ]
        invite, rest = cut_right(cut_bottom(self.body, 50)[0].inflate(-16, 0), 250, 10)
        widgets.append(Button("phones", invite, _("Phones"), self._guests.invite, "phone"))
        if self.app.reception.gathering:
            close = cut_right(rest, 220)[0]
            widgets.append(Button("close-table", close, _("Close the table"), self._guests.ask_to_close, "lock"))
        return widgets

    def draw_body(self, canvas: Canvas) -> None:
        for seat, (member, row) in enumerate(zip(self._party().members, self._rows, strict=True)):
            canvas.box(row, PANEL, 14)
            token, rest = cut_left(row.inflate(-20, -8), 52, 8)
            level, name = cut_bottom(cut_left(rest, 270)[0], 24)
            self._display.draw_token(canvas, seat, token.center, 44)
            canvas.text(self._display.names[seat], name, HEADING)
            is_guest = self.app.reception.is_guest(member.name)
            canvas.text(
                whereabouts(self.app, member.name)[1] if is_guest else _(LEVEL_NAMES[member.bot]), level, SMALL, MIST
            )
        words = _("Whoever takes over plays on with that seat’s cards. Wins are kept for those who come back.")
        canvas.text(words, cut_right(cut_bottom(self.body, 54)[0], 500)[1], BODY, MIST)

    @property
    def _rows(self) -> list[FRect]:
        return rows(cut_bottom(self.body, 54, 10)[1], len(self._party().members), 8)

    def _phone_button(self, seat: Seat, place: FRect) -> Button:
        if self.app.reception.is_guest(self._party().members[seat].name):
            return Button(f"phone-{seat}", place, _("Change phone…"), partial(self._guests.ask_about, seat), "phone")
        return Button(f"phone-{seat}", place, _("To a phone"), partial(self._guests.hand_out, seat), "phone")

    def _join(self, seat: Seat) -> None:
        party = self._party()
        taken = {member.name for member in party.members}
        suggested = person_name([member.name for member in (*party.members, *party.away)])
        self.stage.push(Naming(self.app, suggested, lambda name: self._hand_over(seat, unlike(name, taken), None)))

    def let_a_bot_play(self, seat: Seat) -> None:
        take_over = partial(self._hand_over, seat, bot_name(self._party().members))
        offered = ("normal", "easy", "hard", "expert")
        levels = [Answer(each, _(LEVEL_NAMES[each]), partial(take_over, each)) for each in offered]
        text = _("Which bot shall play on for {name}?").format(name=self._display.names[seat])
        self.stage.push(Dialog(self.app, _("Let a bot play"), text, [*levels, Answer("no", _("Cancel"))]))
