"""The one palette: a summer afternoon, seen from the shade."""

from typing import TypeAlias

Rgb: TypeAlias = tuple[int, int, int]

NIGHT: Rgb = (14, 36, 32)
SHADE: Rgb = (22, 54, 46)
PANEL: Rgb = (31, 72, 60)
MOSS: Rgb = (48, 100, 80)
LAWN: Rgb = (126, 186, 84)
CREAM: Rgb = (255, 248, 228)
SAND: Rgb = (234, 220, 186)
MIST: Rgb = (196, 220, 202)
INK: Rgb = (38, 42, 46)
WHITE: Rgb = (255, 255, 255)
SUN: Rgb = (255, 205, 70)
CORAL: Rgb = (255, 160, 136)
SKY: Rgb = (104, 190, 245)
WOOD: Rgb = (150, 100, 60)
GREEN: Rgb = (40, 120, 62)
RED: Rgb = (190, 48, 44)
BLUE: Rgb = (34, 96, 184)


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    """`one`, moved towards `other` by a share from 0 to 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
