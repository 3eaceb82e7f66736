"""The rosette that an achievement is worn as."""

import math

from pygame import BLEND_RGB_ADD, BLEND_RGBA_MULT, Surface, transform

from game.ui import shapes
from game.ui.cache import cached
from game.ui.palette import BLUE, CREAM, GREEN, MOSS, NIGHT, RED, SUN, Rgb, mix

_PLEATS = 14
_RIBBONS: dict[str | None, Rgb] = {"croquet": RED, "clover": GREEN, None: BLUE}
_LIFT, _FADED = (70, 70, 70), (150, 195, 172, 200)


@cached
def badge(picture: str, game: str | None, side: int, earned: bool = True) -> Surface:
    """Each game has a ribbon of its own. One that is still to be earned has no colours and no tails."""
    ribbon = _RIBBONS[game]
    rosette = shapes.from_svg(_rosette(ribbon) if earned else _outline(), (side, side), (100, 100))
    if picture.startswith("icons/"):
        motif = shapes.icon(picture.removeprefix("icons/"), max(1, round(side * 0.4)), ribbon if earned else CREAM)
    else:
        motif = shapes.from_art(picture, (round(side * 0.5), round(side * 0.5)))
    if not earned:
        motif = transform.grayscale(motif)
        motif.fill(_LIFT, special_flags=BLEND_RGB_ADD)
        motif.fill(_FADED, special_flags=BLEND_RGBA_MULT)
    rosette.blit(motif, motif.get_rect(center=(side / 2, side * 0.46)))
    return rosette


def _rosette(ribbon: Rgb) -> str:
    tail = f'fill="{shapes.ink(mix(ribbon, CREAM, 0.15))}" d="M30 70L17 95L30 93L37 100L50 76Z"'
    return (
        f'<path {tail}/><path transform="matrix(-1 0 0 1 100 0)" {tail}/>{_pleats(SUN)}'
        f'<circle cx="50" cy="46" r="33" fill="{shapes.ink(CREAM)}" stroke="{shapes.ink(ribbon)}" stroke-width="4"/>'
    )


def _outline() -> str:
    return f'{_pleats(MOSS)}<circle cx="50" cy="46" r="34" fill="{shapes.ink(mix(MOSS, NIGHT, 0.6))}"/>'


def _pleats(colour: Rgb) -> str:
    angles = (math.tau * each / _PLEATS for each in range(_PLEATS))
    discs = (f'<circle cx="{50 + 35 * math.sin(at):.1f}" cy="{46 + 35 * math.cos(at):.1f}" r="10"/>' for at in angles)
    return f'<g fill="{shapes.ink(colour)}">{"".join(discs)}</g>'
