"""Where an invitation is pasted, typed, or picked among the recent ones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.i18n import _
from game.net.addressing import LONGEST, InvitationError, read_invitation
from game.plain import plain
from game.scenes.app import App
from game.scenes.dialogs.keypad import KeypadSheet
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.sheet import Offer
from game.scenes.visiting.guest import usual_name
from game.scenes.visiting.lobby import join
from game.storage.invitations import Invitations
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.canvas import Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import CORAL, CREAM, INK, MIST, mix
from game.ui.sound import Cue
from game.ui.text import BODY, HEADING, LEAD
from game.ui.widgets import Button, Widget

_KEYS = "1234567890.:/-abcdefghijklmnopqrstuvwxyz[]"
_SHIFTED = "_~%+=,;@!$&'()ABCDEFGHIJKLMNOPQRSTUVWXYZ*/"
"""With these, whatever a proxy's path may hold can be spelt."""
_KEYS_A_ROW = 14
_RECENT = 3
_TYPED = LEAD._replace(size=28)


class Entrance(KeypadSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.text = self.fault = ""
        self._name, self._shifted = usual_name(app), False
        self._recent = [accepted.url for accepted in Invitations(app.scribe).recent()[:_RECENT]]
        self.size = (1120, 668 if self._recent else 570)
        self.focus.key = "recent-0" if self._recent else "key-1" if self.stage.input.last.is_pad else "paste"

    @property
    def way_on(self) -> Offer:
        return Offer("join", _("Join"), self._finish, True, "play")

    def title(self) -> str:
        return _("Join a table")

    def widgets(self) -> Sequence[Widget]:
        strip, rest = cut_bottom(cut_top(self.body, 110)[1], 56, 14)
        recent, keys = cut_top(rest, 84, 14) if self._recent else (rest, rest)
        shift, strip = cut_left(strip, 140, 12)
        name, erase, go = columns(strip, 3, 12)
        named = _("Your name: {name}").format(name=self._name) if self._name else _("Your name")
        return [
            Button("paste", cut_right(cut_top(self.body, 64)[0], 180)[0], _("Paste"), self._paste, "give"),
            *(
                Button(f"recent-{index}", place, url.partition("://")[2], partial(self._join, url), "clock", style=BODY)
                for index, (url, place) in enumerate(
                    zip(self._recent, columns(cut_bottom(recent, 50)[0], _RECENT, 12), strict=False)
                )
            ),
            *(
                Button(f"key-{key}", cell, key, partial(self.write, key), style=HEADING)
                for key, cell in zip(_SHIFTED if self._shifted else _KEYS, grid(keys, _KEYS_A_ROW, 3, 8), strict=True)
            ),
            Button("shift", shift, "a / A", self._shift),
            Button("name", name, named, self._rename, "person"),
            Button("erase", erase, _("Erase"), self.erase),
            self.way_on.at(go),
        ]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.PASTE:
            self._paste()
        else:
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        top, rest = cut_top(self.body, 64, 4)
        field, (advice, rest) = cut_right(top, 180, 12)[1], cut_top(rest, 36, 6)
        room, shown = field.inflate(-40, 0), self.text
        while canvas.text_width(shown, _TYPED) > room.w - 8:
            shown = "…" + shown[max(2, len(shown) - 120) :]
        canvas.box(field, CREAM, 14)
        if shown:
            canvas.text(shown, room, _TYPED, INK)
        else:
            example = _("For example {link}").format(link="192.168.1.20:8642/…")
            canvas.text(example, room.move(8, 0), BODY, mix(CREAM, INK, 0.68))
        canvas.fill(INK, FRect(room.x + canvas.text_width(shown, _TYPED) + 2, field.y + 16, 3, field.h - 32))
        words = self.fault or _("Paste or type the invitation: it is the link under the host’s QR code.")
        canvas.text(words, advice, BODY, CORAL if self.fault else MIST)
        if self._recent:
            canvas.text(_("Recent tables"), cut_top(rest, 24)[0], BODY, CREAM)

    def write(self, text: str) -> None:
        self.text, self.fault = (self.text + plain(text))[:LONGEST], ""

    def erase(self) -> None:
        self.text, self.fault = self.text[:-1], ""

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _paste(self) -> None:
        pasted = ""
        with suppress(pygame.error, UnicodeError):
            pasted = pygame.scrap.get_text().strip()
        if not pasted:
            self._refuse(_("There is no text to paste. Copy the invitation first."))
        elif len(pasted) > LONGEST:
            self._refuse(_("That is too long to be an invitation."))
        else:
            self.text, self.fault, self.focus.key = plain(pasted), "", "join"

    def _rename(self) -> None:
        self.stage.push(Naming(self.app, self._name, self._go_by))

    def _go_by(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _finish(self) -> None:
        if self.text.strip():
            self._join(self.text)
        else:
            self._refuse(_("Paste or type the invitation first."))

    def _join(self, text: str) -> None:
        try:
            join(self.app, read_invitation(text), self._name)
        except InvitationError as error:
            self._refuse(str(error))

    def _refuse(self, fault: str) -> None:
        self.fault = fault
        self.stage.speaker.play(Cue.REFUSE)
