"""Entering a name: by typing, or on keys on the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.host.names import LONGEST_NAME
from game.i18n import _
from game.plain import plain
from game.scenes.app import App
from game.scenes.dialogs.keypad import KeypadSheet
from game.scenes.dialogs.sheet import Offer
from game.ui.boxes import columns, cut_bottom, cut_top, grid
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, SUN
from game.ui.text import TITLE
from game.ui.widgets import Button, Widget

_ALPHABETS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ-1234567890",
    "ÁÀÂÄÃĀĂĄÇĆČĎĐÐÉÈÊËĒĖĘĚĞĢÍÌÎÏĪĮİıĶĹĻĽŁ’.!",
    "ÑŃŅŇÓÒÔÖÕŌŐŒŔŘŚŠŞȘßŤȚÞÚÙÛÜŪŮŰŲŴÝŸŶŹŻŽ?&_",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫς-",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЈ-",
)


class Naming(KeypadSheet):
    size = (820, 560)

    def __init__(
        self, app: App, name: str, accept: Callable[[str], None], title: str = "", longest: int = LONGEST_NAME
    ) -> None:
        super().__init__(app)
        self.name, self._accept = name, accept
        self._title, self._longest = title, longest
        self._untouched = True
        """The old name is selected, so the first letter replaces it."""
        self._alphabet, self._shifted = 0, False
        self.focus.key = "letter-A" if self.stage.input.last.is_pad else "done"

    @property
    def way_on(self) -> Offer:
        return Offer("done", _("Done"), self._finish, primary=True)

    def title(self) -> str:
        return self._title or _("Your name")

    def widgets(self) -> Sequence[Widget]:
        strip, keys = cut_bottom(cut_top(self.body, 72, 18)[1], 56, 12)
        shift, alphabet, space, erase, done = columns(strip, 5, 12)
        following = _ALPHABETS[(self._alphabet + 1) % len(_ALPHABETS)]
        letters = [
            Button(f"letter-{letter}", cell, self._cased(letter), partial(self._add_letter, letter))
            for letter, cell in zip(_ALPHABETS[self._alphabet], grid(keys, 10, 4, 9), strict=False)
        ]
        return [
            *letters,
            Button("shift", shift, "a / A", self._shift),
            Button("alphabet", alphabet, following[:3], self._next_alphabet),
            Button("space", space, _("Space"), partial(self.write, " ")),
            Button("erase", erase, _("Erase"), self.erase),
            self.way_on.at(done),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        field = cut_top(self.body, 72)[0]
        canvas.box(field, CREAM, 14)
        width = min(field.w - 40, canvas.text_width(self.name, TITLE))
        if self._untouched:
            canvas.box(field.inflate(width + 16 - field.w, -22), SUN, 8)
        canvas.text(self.name, field.inflate(-40, 0), TITLE, INK, CENTRE)
        canvas.fill(INK, FRect(field.centerx + width / 2 + 2, field.y + 18, 3, field.h - 36))

    def _cased(self, letter: str) -> str:
        """A word begins with a capital. The shift key turns that round, for one letter."""
        starts_a_word = self._untouched or not self.name or self.name[-1] in " -’"
        return letter if starts_a_word != self._shifted else letter.lower()[0]  # İ would keep a second dot.

    def _add_letter(self, letter: str) -> None:
        self.write(self._cased(letter))
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _next_alphabet(self) -> None:
        self._alphabet = (self._alphabet + 1) % len(_ALPHABETS)

    def write(self, text: str) -> None:
        self.name = (("" if self._untouched else self.name) + plain(text))[: self._longest]
        self._untouched = False

    def erase(self) -> None:
        self.name, self._untouched = "" if self._untouched else self.name[:-1], False

    def _finish(self) -> None:
        self.stage.pop()
        if self.name.strip():
            self._accept(self.name.strip())
