"""The set-up's switches: the game's variants, whether hands are open, and who begins."""

import secrets
from functools import partial
from typing import Any

from pygame import FRect

from game.bots.registry import GAMES
from game.i18n import _
from game.scenes.dialogs.settings import OFF_OR_ON
from game.scenes.menus.chairs import Chairs
from game.scenes.table.edition import Edition
from game.ui.canvas import BOTTOM, Canvas
from game.ui.palette import MIST
from game.ui.text import BODY
from game.ui.widgets import Selector, Widget

_BY_LOT = -1


class Options:
    def __init__(self, edition: Edition[Any], chairs: Chairs, by_lot: bool) -> None:
        self._words, self._rules = edition.words, GAMES[edition.game].rules
        self._chairs, self.by_lot = chairs, by_lot

    @property
    def row_count(self) -> int:
        return len(self._rules.variants) + 3

    def widgets(self, places: list[FRect]) -> list[Widget]:
        table, chairs = self._chairs.table, self._chairs
        hands = [(False, _("Secret")), (True, _("Open"))]
        begins = [*enumerate(chair.name for chair in table.chairs), (_BY_LOT, _("Draw lots"))]
        first = _BY_LOT if self.by_lot else chairs.first
        return [
            *map(self._variant_switch, self._words.variants, places),
            Selector("hands", places[-3], _("Hands"), hands, table.open_hands, lambda on: chairs.change(open_hands=on)),
            Selector("begins", places[-1], _("Begins"), begins, first, self._set_first),
        ]

    def draw(self, canvas: Canvas, places: list[FRect]) -> None:
        canvas.text(_(self._words.who_begins), places[-2].inflate(-8, 0), BODY, MIST, level=BOTTOM)

    def help(self, key: str) -> str:
        if key == "hands":
            return _("With several people, a curtain keeps each hand secret. Open hands need none, and play faster.")
        return _(variant.help) if (variant := self._words.variants.get(key)) else ""

    def settle_who_begins(self) -> None:
        if self.by_lot:
            self._chairs.let_begin(secrets.randbelow(len(self._chairs.table.chairs)))

    def _variant_switch(self, variant: str, place: FRect) -> Widget:
        table, label = self._chairs.table, _(self._words.variants[variant].label)
        switch = [(value, _(words)) for value, words in OFF_OR_ON]
        optional = len(table.chairs) in self._rules.seat_counts(set(table.variants) - {variant})
        choose = partial(self._set_variant, variant)
        return Selector(variant, place, label, switch, variant in table.variants, choose, enabled=optional)

    def _set_variant(self, variant: str, on: bool) -> None:
        variants = self._chairs.table.variants
        self._chairs.change(
            variants=tuple(each for each in self._rules.variants if (on if each == variant else each in variants))
        )

    def _set_first(self, index: int) -> None:
        self.by_lot = index == _BY_LOT
        if not self.by_lot:
            self._chairs.let_begin(index)
