"""Leaves, drops, sparks and confetti. Each follows a formula of time, so none needs stepping."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import pygame

from game.points import Point
from game.ui.canvas import Canvas
from game.ui.clock import Clock, ease_out
from game.ui.palette import Rgb


class Spray(NamedTuple):
    colours: Sequence[Rgb]
    specks: int = 14
    reach: float = 46
    size: float = 4
    seconds: float = 0.6
    fall: float = 20


class _Speck(NamedTuple):
    born: float
    seconds: float
    origin: Point
    flight: Point
    fall: float
    size: float
    spin: float
    colour: Rgb


class Particles:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._specks: list[_Speck] = []
        self._chance = Random(0)

    def burst(self, origin: Point, spray: Spray) -> None:
        if self._clock.calm:
            return
        now, between = self._clock.now, self._chance.uniform
        self._specks = [speck for speck in self._specks if speck.born + speck.seconds > now]
        for index in range(spray.specks):
            angle, reach = between(0, math.tau), spray.reach * between(0.3, 1)
            flight = math.cos(angle) * reach, math.sin(angle) * reach
            seconds, size = spray.seconds * between(0.6, 1), spray.size * between(0.7, 1.3)
            colour = spray.colours[index % len(spray.colours)]
            self._specks.append(_Speck(now, seconds, origin, flight, spray.fall, size, between(-14, 14), colour))
        self._clock.wake(spray.seconds)

    def draw(self, canvas: Canvas) -> None:
        for speck in self._specks:
            age = self._clock.now - speck.born
            if (share := age / speck.seconds) < 1:
                x = speck.origin[0] + speck.flight[0] * ease_out(share)
                y = speck.origin[1] + speck.flight[1] * ease_out(share) + speck.fall * share * share
                size = speck.size * min(1, 3 * (1 - share))
                along = pygame.Vector2(size, 0).rotate_rad(speck.spin * (age + 1))
                across = along.rotate(90) * (0.25 + 0.45 * abs(math.cos(speck.spin * age)))
                middle = pygame.Vector2(x, y)
                canvas.polygon([middle + offset for offset in (along, across, -along, -across)], speck.colour)
