"""Which card a player wants to read: the one under a resting pointer, or with the focus when they ask."""

import math
from typing import Any

from game.rules.protocol import HIDDEN, Card
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Painter
from game.scenes.table.hand import HeldCard
from game.scenes.table.hand_panels import all_hand_cards
from game.ui.clock import Point
from game.ui.gestures import Kind

_DWELL_TICKS = 28
_NUDGE = 12


class Reading:
    def __init__(self, display: Display[Any], desk: Desk, painter: Painter) -> None:
        self.asked = False
        self.clicked_at: Point | None = None
        """A pointer that is left where it clicked is not asking to read."""
        self._display, self._desk, self._painter, self._input = display, desk, painter, display.stage.input
        self._hovered: Card | None = None
        self._hovered_for = 0

    def card(self, focused: HeldCard | None) -> Card | None:
        if self._input.last.kind is Kind.MOUSE:
            return self._dwelt_on
        return (focused.card if focused else self._painter.card_at(None)) if self.asked else None

    def tick(self) -> None:
        if self.clicked_at and math.dist(self.clicked_at, self._input.pointer) > _NUDGE:
            self.clicked_at = None
        is_pointing = self._input.last.kind is Kind.MOUSE and not self.clicked_at
        card, before = self._under_pointer() if is_pointing else None, self._dwelt_on
        self._hovered_for = self._hovered_for + 1 if card and (card == self._hovered or before) else 0
        self._hovered = card
        if self._dwelt_on != before:
            self._display.clock.wake()

    @property
    def _dwelt_on(self) -> Card | None:
        return self._hovered if self._hovered_for >= _DWELL_TICKS else None

    def _under_pointer(self) -> Card | None:
        display, point = self._display, self._input.pointer
        if not display.seating.sees_all:
            cards = [(slot.card, display.hand.reach_of(index)) for index, slot in enumerate(display.hand.slots)]
        else:
            cards = all_hand_cards(display)[::-1] if display.layout.hand.collidepoint(point) else []
        card = next((card for card, rect in cards if rect.collidepoint(point)), None)
        card = card or (None if self._desk.mode.aim else self._painter.card_at(point))
        return None if card == HIDDEN else card
