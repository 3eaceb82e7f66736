"""Comings and goings in mid-game, and who gets more time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.art.tokens import LEVEL_NAMES
from game.host.names import person_name, unlike
from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.sheet import Answer, Dialog, Sheet
from game.scenes.play.seating import bot_name
from game.scenes.table.display import Display
from game.storage.party import Party
from game.ui.boxes import cut_bottom, cut_left, cut_right, rows
from game.ui.canvas import Canvas
from game.ui.palette import MIST, PANEL
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import Button, Widget


class Players(Sheet):
    def __init__(
        self,
        app: App,
        display: Display[Any],
        party: Callable[[], Party],
        hand_over: Callable[[Seat, str, str | None], None],
        give_time: Callable[[Seat, bool], None],
    ) -> None:
        super().__init__(app)
        self._display, self._party, self._hand_over, self._give_time = display, party, hand_over, give_time
        self.size = (900, 186 + 76 * len(party().members))

    def title(self) -> str:
        return _("Players")

    def widgets(self) -> Sequence[Widget]:
        members, widgets = self._party().members, list[Widget]()
        several = sum(not member.bot for member in members) > 1
        for seat, (member, row) in enumerate(zip(members, self._rows, strict=True)):
            swap, rest = cut_right(row.inflate(-16, -16), 250, 10)
            if member.bot:
                widgets.append(Button(f"join-{seat}", swap, _("Take over"), partial(self._join, seat), "person"))
                continue
            on, time = member.more_time, cut_right(rest, 210)[0]
            switch = partial(self._give_time, seat, not on)
            widgets += [
                Button(f"time-{seat}", time, _("More time"), switch, "check" if on else "clock", on),
                Button(f"leave-{seat}", swap, _("Let a bot play"), partial(self._leave, seat), "bot", enabled=several),
            ]
        return widgets

    def draw_body(self, canvas: Canvas) -> None:
        for seat, (member, row) in enumerate(zip(self._party().members, self._rows, strict=True)):
            canvas.box(row, PANEL, 14)
            token, rest = cut_left(row.inflate(-20, -8), 52, 8)
            level, name = cut_bottom(cut_left(rest, 270)[0], 24)
            self._display.draw_token(canvas, seat, token.center, 44)
            canvas.text(self._display.names[seat], name, HEADING)
            canvas.text(_(LEVEL_NAMES[member.bot]), level, SMALL, MIST)
        words = _("Whoever takes over plays on with that seat’s cards. Wins are kept for those who come back.")
        canvas.text(words, cut_bottom(self.body, 54)[0], BODY, MIST)

    @property
    def _rows(self) -> list[FRect]:
        return rows(cut_bottom(self.body, 54, 10)[1], len(self._party().members), 8)

    def _join(self, seat: Seat) -> None:
        party = self._party()
        taken = {member.name for member in party.members}
        suggested = person_name([member.name for member in (*party.members, *party.away)])
        self.stage.push(Naming(self.app, suggested, lambda name: self._hand_over(seat, unlike(name, taken), None)))

    def _leave(self, seat: Seat) -> None:
        take_over = partial(self._hand_over, seat, bot_name(self._party().members))
        levels = [Answer(each, _(LEVEL_NAMES[each]), partial(take_over, each)) for each in ("normal", "easy", "hard")]
        text = _("Which bot shall play on for {name}?").format(name=self._display.names[seat])
        self.stage.push(Dialog(self.app, _("Let a bot play"), text, [*levels, Answer("no", _("Cancel"))]))
