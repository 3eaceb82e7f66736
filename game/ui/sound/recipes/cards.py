"""Card on card, and card on table."""

import random

from game.ui.sound.instruments import knock, swish, thud
from game.ui.sound.synth import Wave, damped, glide, layer, noise, shaped


def card_draw() -> Wave:
    return layer((0, 1, shaped(noise(0.15, 2800), 0, 0.3, 0.5, 1, 0)), (0.12, 0.5, _snap(3600)))


def card_play() -> Wave:
    return layer((0, 0.4, swish(0.08, 2200)), (0.05, 1, damped(noise(0.08, 1300, 1.4))), (0.05, 0.4, thud(190, 0.09)))


def card_slap() -> Wave:
    return layer((0, 1, damped(noise(0.13, 1600, 1.7))), (0, 0.55, thud(150, 0.18)), (0.012, 0.5, _snap(2600)))


def card_flip() -> Wave:
    return layer((0, 0.7, _snap(3400)), (0.01, 0.45, swish(0.09, 1700)), (0.085, 1, _snap(2100)))


def shuffle() -> Wave:
    """A riffle that speeds up, and two taps to square the deck."""
    riffle = [
        (0.46 * (card / 22) ** 0.8, random.uniform(0.45, 1), _snap(random.uniform(1900, 3300))) for card in range(22)
    ]
    return layer(*riffle, (0.1, 0.25, swish(0.45, 2400)), (0.56, 0.3, knock(330, 0.06)), (0.66, 0.24, knock(350, 0.06)))


def cancel() -> Wave:
    """The air going out of a plan."""
    sag = shaped(glide(0.3, 620, 440, 310, 230, 190, harmonics=(1, 0.3, 0.15)), 0, 1, 0.8, 0.6, 0.45, 0.3, 0.15, 0)
    return layer((0, 0.7, knock(700, 0.05)), (0.01, 1, sag))


def _snap(centre: float) -> Wave:
    return damped(noise(0.035, centre))
