"""The hand on the screen. Its cards keep their identity, so they glide when others come and go."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art.cards import CARD_SHAPE, CORNER, Deck, Pose
from game.rules.protocol import HIDDEN, Card
from game.scenes.table.modes import Mode
from game.ui.canvas import Canvas
from game.ui.clock import Clock, Glide
from game.ui.palette import NIGHT, SUN, WHITE

_GAP = 12
_MOST_OVERLAP = 0.5
_WIDEST = 200


def spread_out(rect: FRect, count: int, room_for: int = 1) -> list[Pose]:
    """In as many rows as show the most of each card. In a low rectangle they may overlap."""
    slots = max(count, room_for, 1)
    ways = (_in_rows(rect, lines, math.ceil(slots / lines)) for lines in range(1, 5))
    across, width, pitch = max(ways, key=lambda way: way[1] * min(way[1:]))
    row_pitch = width * CARD_SHAPE + _GAP
    used = math.ceil(count / across)
    poses = []
    for index in range(count):
        line, place = divmod(index, across)
        in_line = min(across, count - line * across)
        centre = rect.centerx + (place - (in_line - 1) / 2) * pitch, rect.centery + (line - (used - 1) / 2) * row_pitch
        poses.append(Pose(centre, width))
    return poses


def _in_rows(rect: FRect, lines: int, across: int) -> tuple[int, float, float]:
    """The cards in a row, their width, and the step from one to the next."""
    by_height = (rect.h - _GAP * (lines - 1)) / lines / CARD_SHAPE
    is_a_strip = rect.w > 3 * rect.h
    by_width = rect.w / (1 + (across - 1) * (1 - _MOST_OVERLAP)) if is_a_strip else (rect.w + _GAP) / across - _GAP
    width = max(8, min(by_height, by_width, _WIDEST))
    return across, width, min(width + _GAP, (rect.w - width) / max(1, across - 1))


@dataclass(eq=False)
class HeldCard:
    card: Card
    home: Pose
    place: Glide
    lift: Glide
    arrival: Glide
    turns_up: bool = False


class Hand:
    def __init__(self, clock: Clock, deck: Deck, room_for: int) -> None:
        self.slots: list[HeldCard] = []
        self.taken: HeldCard | None = None
        """The card last reached for: of two alike, it is the one that leaves."""
        self._clock, self._deck, self._room_for = clock, deck, room_for
        self.owner: object = None
        self._cards: Sequence[Card] = ()
        self._rect = FRect()
        self._source: tuple[Pose, bool] | None = None

    def expect(self, source: Pose, face_down: bool = True) -> None:
        """The next new cards come flying from there."""
        self._source = source, face_down

    def slot_of(self, card: Card) -> HeldCard | None:
        alike = [slot for slot in self.slots if slot.card == card]
        return next((slot for slot in alike if slot is self.taken), alike[0] if alike else None)

    def hold(self, owner: object, cards: Sequence[Card], rect: FRect) -> bool:
        """Tells whether anything has changed."""
        if (owner, cards, rect) == (self.owner, self._cards, self._rect) and not self._source:
            return False
        if owner != self.owner:
            self.slots, self._source = [], None
        self.owner, self._cards, self._rect = owner, cards, rect
        missing = list(cards)
        for slot in sorted(self.slots, key=lambda slot: slot is self.taken):
            if slot.card in missing:
                missing.remove(slot.card)
            else:
                self.slots.remove(slot)
        self.slots += [self._arrive(card, rect) for card in missing]
        self.slots.sort(key=lambda slot: self._deck.cards.index(slot.card))
        for slot, home in zip(self.slots, spread_out(rect, len(cards), self._room_for), strict=True):
            slot.home = home
            slot.place.to(*home.centre, home.width, seconds=0.45 if slot.arrival.share < 1 else 0.25)
        self._source = None
        return True

    def prepare(self, scale: float) -> bool:
        faces = ((card, round(slot.home.width * scale)) for slot in self.slots for card in (slot.card, HIDDEN))
        return all(self._deck.prepare(*face) for face in faces)

    def reach_of(self, index: int) -> FRect:
        """The part of a card that its right-hand neighbour leaves uncovered."""
        rect = self.slots[index].home.rect
        if index + 1 < len(self.slots) and (beside := self.slots[index + 1].home.rect).colliderect(rect):
            rect.w = max(1, beside.x - rect.x)
        return rect

    def draw(self, canvas: Canvas, mode: Mode, focused: HeldCard | None) -> None:
        lit, dims = mode.lit, mode.dims
        for slot in self.slots:
            if slot.card in lit and slot.place.share == 1 and not dims:
                canvas.halo(slot.home.rect.move(0, -slot.lift.values[0]), 14, SUN, 255)
        for slot in sorted(self.slots, key=lambda slot: slot is focused):
            glows = slot is focused if mode.held else slot.card in lit
            slot.lift.to(12 if slot is focused else 4 if glows else 0, seconds=0.12)
            x, y, width = slot.place.values
            pose = Pose((x, y - slot.lift.values[0]), width)
            if slot.place.share < 1:
                turned = slot.arrival.values[0] if slot.turns_up else 1
                face = slot.card if turned > 0.5 else HIDDEN
                self._deck.draw_moving(canvas, face, pose, slot.home.width, abs(math.cos(math.pi * turned)))
                continue
            self._deck.draw(canvas, slot.card, pose, dim=dims and slot.card not in lit)
            if glows:
                canvas.box(pose.rect.inflate(3, 3), SUN, width * CORNER + 2, outline=4)
            if slot is focused:
                canvas.box(pose.rect.inflate(20, 20), NIGHT, width * CORNER + 10, outline=8)
                canvas.box(pose.rect.inflate(17, 17), WHITE, width * CORNER + 9, outline=5.5)

    def _arrive(self, card: Card, rect: FRect) -> HeldCard:
        start, face_down = self._source or (spread_out(rect, 1, self._room_for)[0], False)
        place, arrival = Glide(self._clock, *start.centre, start.width), Glide(self._clock, 0)
        arrival.to(1, seconds=0.45 if self._source else 0)
        return HeldCard(card, start, place, Glide(self._clock, 0), arrival, face_down)
