"""The one palette: a summer afternoon, seen from the shade."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

NIGHT: Colour = (14, 36, 32)
SHADE: Colour = (22, 54, 46)
PANEL: Colour = (31, 72, 60)
MOSS: Colour = (48, 100, 80)
LAWN: Colour = (126, 186, 84)
CREAM: Colour = (255, 248, 228)
SAND: Colour = (234, 220, 186)
MIST: Colour = (196, 220, 202)
INK: Colour = (38, 42, 46)
WHITE: Colour = (255, 255, 255)
SUN: Colour = (255, 205, 70)
CORAL: Colour = (255, 160, 136)
SKY: Colour = (104, 190, 245)
WOOD: Colour = (150, 100, 60)
GREEN: Colour = (40, 120, 62)
RED: Colour = (190, 48, 44)
BLUE: Colour = (34, 96, 184)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, moved towards `other` by a share from 0 to 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
