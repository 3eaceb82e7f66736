"""What a player wants to read: what lies under a resting pointer, or the card with the focus when they ask."""

import math
from typing import Any

from game.points import Point
from game.rules.protocol import HIDDEN, Card
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Painter
from game.scenes.table.hand import HeldCard
from game.scenes.table.hand_panels import all_hand_cards
from game.scenes.table.notes import Note
from game.ui.gestures import DeviceKind

_DWELL_TICKS = 28
_TIP_TICKS = 18
_SETTLED_SECONDS = 1
"""Longer than any dwelling, so whatever there is to read has been found."""
_NUDGE = 12


class Reading:
    def __init__(self, display: Display[Any], desk: Desk, painter: Painter) -> None:
        self.asked = False
        self.clicked_at: Point | None = None
        """A pointer that is left where it clicked is not asking to read."""
        self.note: Note | None = None
        """What the pointer rests on, where that has something to say."""
        self._rested: tuple[Point, int] = (0, 0), 0
        self._display, self._desk, self._painter, self._input = display, desk, painter, display.stage.input
        self._hovered: Card | None = None
        self._hovered_for = 0

    def card(self, focused: HeldCard | None) -> Card | None:
        if self._input.last.kind is DeviceKind.MOUSE:
            return self._dwelt_on
        return (focused.card if focused else self._painter.card_at(None)) if self.asked else None

    def tick(self, focused: HeldCard | None) -> None:
        if self._display.clock.seconds_still > _SETTLED_SECONDS:
            return
        if self.clicked_at and math.dist(self.clicked_at, self._input.pointer) > _NUDGE:
            self.clicked_at = None
        is_pointing = self._input.last.kind is DeviceKind.MOUSE and not self.clicked_at
        card, before = self._under_pointer() if is_pointing else None, self._dwelt_on
        self._hovered_for = self._hovered_for + 1 if card and (card == self._hovered or before) else 0
        self._hovered = card
        pointed, note = self._pointed(focused), self._note_rested_on() if is_pointing else None
        if (self._dwelt_on, pointed, note) != (before, self._display.pointed, self.note):
            self._display.pointed, self.note = pointed, note
            self._display.clock.wake()

    def _pointed(self, focused: HeldCard | None) -> Card | None:
        """The focus stays on a card that the mouse has left."""
        left = self._input.last.kind is DeviceKind.MOUSE and not self._display.layout.hand.collidepoint(
            self._input.pointer
        )
        return focused.card if focused and not left else None

    def _note_rested_on(self) -> Note | None:
        """The notes are asked only now and then, so that a table at rest costs nothing."""
        point, (before, ticks) = self._input.pointer, self._rested
        self._rested = point, ticks + 1 if point == before else 1
        if self._desk.mode.aim and self._display.layout.board.collidepoint(point):
            return None
        if self._rested[1] % _TIP_TICKS and not (self.note and point != before):
            return self.note
        note = self._display.notes.at(point)
        return Note(note.rect, note.words) if note and note.words else None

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
