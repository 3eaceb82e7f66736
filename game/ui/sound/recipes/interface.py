"""Menus and prompts. All are in C major, so that they agree when they overlap."""

from game.ui.sound.instruments import bell, marimba, struck
from game.ui.sound.synth import Wave, damped, glide, in_turn, layer


def move() -> Wave:
    return struck(1050, 0.05, [(1, 1), (2.4, 0.2)])


def confirm() -> Wave:
    return in_turn(0.06, marimba("G5", 0.18), marimba("C6", 0.28))


def back() -> Wave:
    return in_turn(0.06, marimba("E5", 0.16), marimba("C5", 0.24))


def refuse() -> Wave:
    reedy = (1, 0.45, 0.3, 0.1)
    return in_turn(0.11, damped(glide(0.17, 247, 233, harmonics=reedy)), damped(glide(0.24, 220, 196, harmonics=reedy)))


def notice() -> Wave:
    return bell("A5", 0.6)


def your_turn() -> Wave:
    return layer((0, 0.8, marimba("C5")), (0.09, 0.8, marimba("E5")), (0.18, 0.8, bell("G5")))
