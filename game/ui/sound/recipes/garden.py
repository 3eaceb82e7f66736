"""A ball, and everything that it can meet."""

import random

from game.ui.sound.instruments import bell, bubble, knock, struck, swish, thud
from game.ui.sound.synth import Wave, damped, glide, in_turn, layer, noise, shaped


def mallet() -> Wave:
    return layer((0, 1, knock(560, 0.13)), (0, 0.5, thud(200, 0.09)))


def ball() -> Wave:
    return knock(1250, 0.075)


def post() -> Wave:
    iron = struck(740, 0.45, [(1, 1), (1.02, 0.5), (2.76, 0.55), (5.4, 0.18)])
    return layer((0, 1, iron), (0, 0.8, knock(980, 0.04)))


def tree() -> Wave:
    return layer((0, 1, knock(235, 0.24)), (0.01, 0.3, damped(noise(0.14, 900))))


def hoop() -> Wave:
    return in_turn(0.075, bell("G5", 0.5), bell("C6", 0.6), bell("E6", 0.7), bell("G6", 1.0))


def fore() -> Wave:
    """A slide whistle that follows the ball up."""
    whistle = glide(0.55, 520, 760, 1020, 1220, 1320, 1300, 1200, harmonics=(1, 0.08, 0.04))
    return layer((0, 1, shaped(whistle, 0, 0.9, 1, 0.8, 0.55, 0.25, 0)), (0, 0.5, swish(0.5, 1300)))


def land() -> Wave:
    return layer((0, 1, thud(140, 0.17)), (0, 0.4, damped(noise(0.1, 800, 1.5))), (0.15, 0.35, thud(160, 0.1)))


def leaves() -> Wave:
    twigs = [
        (random.uniform(0.02, 0.42), random.uniform(0.2, 0.7), damped(noise(0.04, random.uniform(1800, 4800))))
        for _ in range(16)
    ]
    return layer((0, 0.7, shaped(noise(0.58, 3000, 1.2), 0, 1, 0.5, 0.65, 0.3, 0.3, 0.1, 0)), *twigs)


def splash() -> Wave:
    plunge = damped(glide(0.2, 190, 380, 620))
    spray = shaped(noise(0.55, 2000, 1.5), 0, 1, 0.6, 0.35, 0.2, 0.1, 0.05, 0)
    drops = [(random.uniform(0.12, 0.55), 0.25, bubble(random.uniform(500, 1300))) for _ in range(7)]
    return layer((0, 1, plunge), (0.01, 0.7, spray), *drops)
