"""Cards on the screen: lying, turning and flying."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.points import Point
from game.rules.protocol import HIDDEN, Card
from game.ui import shapes
from game.ui.boxes import box_at
from game.ui.cache import SPRITES, frozen
from game.ui.canvas import Canvas
from game.ui.clock import between, ease_in_out, hump, lerp
from game.ui.palette import NIGHT

CARD_SHAPE = 1.4
"""A card's height over its width."""
CORNER = 0.075
_BACK_WIDTHS = (256, 512)
"""Pixels. A back is scaled from one of these, which is far quicker than drawing each size."""
_DIMMED = (176, 184, 186)


class Pose(NamedTuple):
    centre: Point
    width: float
    angle: float = 0

    @property
    def rect(self) -> FRect:
        return box_at(self.centre, self.width, self.width * CARD_SHAPE)


def pose_in(rect: FRect) -> Pose:
    return Pose(rect.center, min(rect.w, rect.h / CARD_SHAPE))


@dataclass(frozen=True)
class Deck:
    """How a game's cards look and read."""

    cards: Sequence[Card]
    """Each kind once, in the order in which a hand is sorted."""
    back: str
    paint: Callable[[Canvas, Card, int], None]
    """Paints a face on a canvas of 100 by 140 units, to be laid at a number of quarter turns."""
    title: Callable[[Card], str]
    rules: Callable[[Card], str]

    def sorted(self, cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: len(self.cards) if card == HIDDEN else self.cards.index(card))

    def draw(self, canvas: Canvas, card: Card, pose: Pose, dim: bool = False) -> None:
        """A card that lies still."""
        width, angle = canvas.px(pose.width), round(pose.angle)
        if angle or dim:
            sprite = SPRITES.get(self._key(card, width, angle, dim), lambda: self._lying(card, width, angle, dim))
        else:
            sprite = self._sprite(card, width, 0)
        canvas.sprite(sprite, pose.centre)

    def prepare(self, card: Card, pixels: int) -> bool:
        """Paints a face of this width, unless that is done already, which it tells."""
        done = self._key(card, pixels, 0) in SPRITES
        self._sprite(card, pixels, 0)
        return done

    def draw_moving(self, canvas: Canvas, card: Card, pose: Pose, full_width: float, squeeze: float = 1) -> None:
        """A card in the air, scaled from one drawn at `full_width`. `squeeze` narrows it as it turns over."""
        sprite, zoom = self._sprite(card, canvas.px(full_width), 0), pose.width / full_width
        if squeeze < 1:
            size = (max(1, sprite.width * zoom * squeeze), max(1, sprite.height * zoom))
            scale = pygame.transform.scale if canvas.is_fine else pygame.transform.smoothscale
            sprite, zoom = frozen(scale(sprite, size)), 1
        canvas.sprite(sprite, pose.centre, pose.angle, zoom)

    def fly(self, canvas: Canvas, faces: tuple[Card, Card], start: Pose, end: Pose, share: float) -> None:
        """A card on its way. If its two `faces` differ, it turns over in the air."""
        eased = ease_in_out(share)
        x, y = between(start.centre, end.centre, eased)
        rise = hump(eased) * min(40, math.dist(start.centre, end.centre) / 8)
        pose = Pose((x, y - rise), lerp(start.width, end.width, eased), lerp(start.angle, end.angle, eased))
        squeeze = abs(math.cos(math.pi * eased)) if faces[0] != faces[1] else 1
        self.draw_moving(canvas, faces[eased >= 0.5], pose, max(start.width, end.width), squeeze)

    def draw_stack(self, canvas: Canvas, pose: Pose, count: int, top: Card = HIDDEN) -> None:
        canvas.box(pose.rect, NIGHT, pose.width * CORNER, 90)
        layers = min(4, (count + 11) // 12)
        for layer in range(layers):
            lifted = Pose((pose.centre[0] - layer * 1.5, pose.centre[1] - layer * 1.5), pose.width)
            self.draw(canvas, top, lifted)

    def _lying(self, card: Card, width: int, angle: int, dim: bool) -> Surface:
        sprite = self._sprite(card, width, angle // 90 % 4 if angle % 90 == 0 else 0)
        if angle:
            turn = pygame.transform.rotate if angle % 90 == 0 else _turned_smoothly
            sprite = turn(sprite, -angle)
        if dim:
            sprite = sprite.copy()
            sprite.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return sprite

    def _sprite(self, card: Card, width: int, quarters: int) -> Surface:
        key = self._key(card, width, quarters)
        return SPRITES.get(key, lambda: _with_shadow(self.face(card, max(8, width), quarters)))

    def _key(self, card: Card, *details: object) -> Hashable:
        """The title stands for the language that the face is in."""
        return self.back, card, card != HIDDEN and self.title(card), *details

    def face(self, card: Card, width: int, quarters: int = 0) -> Surface:
        size = (width, round(width * CARD_SHAPE))
        face = Surface(size, pygame.SRCALPHA)
        face.fill((255, 250, 236))
        canvas = Canvas(face, width / 100)
        if card == HIDDEN:
            sharp = next((each for each in _BACK_WIDTHS if each >= width), _BACK_WIDTHS[-1])
            face.blit(pygame.transform.smoothscale(_back(self.back, sharp), size))
        else:
            self.paint(canvas, card, quarters)
        return shapes.round_off(face, round(width * CORNER))


@lru_cache(maxsize=4)
def _back(name: str, width: int) -> Surface:
    """Kept apart from the sprites, which would push it out, since it takes several frames to draw."""
    return shapes.from_art(name, (width, round(width * CARD_SHAPE)))


def _turned_smoothly(sprite: Surface, angle: float) -> Surface:
    return pygame.transform.rotozoom(sprite, angle, 1)


def _with_shadow(face: Surface) -> Surface:
    spread = max(3, face.width // 18)
    sprite = shapes.clear_surface((face.width + 4 * spread, face.height + 4 * spread))
    sprite.blit(shapes.halo(face.size, spread, NIGHT, 130), (spread, spread * 1.5))
    sprite.blit(face, (2 * spread, 2 * spread))
    return sprite
