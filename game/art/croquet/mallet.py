"""The mallet, the flash of its blow, and the foot that holds a ball in a croquet."""

from pygame import BLEND_RGBA_MULT, Surface

from game.art.tokens import PAINTS
from game.ui import shapes
from game.ui.cache import cached
from game.ui.palette import CREAM, NIGHT, SAND, SUN, WHITE, WOOD, Rgb, mix

REACH = 2.7
"""Fields from the grip to the middle of the head."""
HEAD = 1.6
"""Fields from face to face."""
MIDDLE = 1.6
"""Fields from the grip to the middle of the sprite."""
WILT_STEPS = 12
_VIEW = (280, 400)
_ASH: Rgb = (226, 176, 108)
_EDGE = f'stroke="{shapes.ink(NIGHT)}" stroke-linejoin="round"'


def _fill(colour: Rgb) -> str:
    return f'fill="{shapes.ink(colour)}"'


def _line(path: str, colour: Rgb, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{shapes.ink(colour)}" stroke-width="{width}" stroke-linecap="round"/>'


@cached
def mallet(colour: str, scale: int, wilt: int = 0) -> Surface:
    """Hanging from its grip, at `scale` pixels to a field. `wilt` is counted in `WILT_STEPS`."""
    paint, limp = PAINTS[colour].colour, wilt / WILT_STEPS
    shaft = f"M0 70C{110 * limp} {115 - 10 * limp} {-150 * limp} {170 - 20 * limp} 0 {270 - 20 * limp}"
    wood = mix(_ASH, mix(SUN, CREAM, 0.55), limp)
    wraps = "".join(_line(f"M-8 {y + 5}L8 {y}", mix(paint, NIGHT, 0.45), 3) for y in range(6, 70, 14))
    bands = "".join(f'<rect x="{x}" y="-35" width="22" height="70" {_fill(paint)}/>' for x in (-58, 36))
    head = (
        f'<rect x="-80" y="-36" width="160" height="72" rx="15" {_fill(_ASH)}/>'
        f"{_line('M-30 4Q-8 -2 26 6M-22 17Q2 12 28 18', mix(_ASH, WOOD, 0.55), 3)}{bands}"
        f'<rect x="-78" y="14" width="156" height="21" rx="10" {_fill(NIGHT)} opacity=".22"/>'
        f'<rect x="-68" y="-26" width="136" height="11" rx="5" {_fill(WHITE)} opacity=".55"/>'
        f'<rect x="-80" y="-36" width="160" height="72" rx="15" fill="none" {_EDGE} stroke-width="7"/>'
    )
    body = (
        f"{_line(shaft, NIGHT, 27)}{_line(shaft, wood, 15)}{_line(shaft, mix(wood, WHITE, 0.4), 4)}"
        f"{_line('M0 0V72', NIGHT, 35)}{_line('M0 0V72', paint, 23)}{wraps}"
        f'<g transform="translate(0 {270 - 10 * limp}) rotate({-32 * limp})">{head}</g>'
    )
    size = round(_VIEW[0] * scale / 100), round(_VIEW[1] * scale / 100)
    return shapes.from_svg(f'<g transform="translate(140 {200 - 100 * MIDDLE})">{body}</g>', size, _VIEW)


@cached
def mallet_shadow(scale: int, wilt: int = 0) -> Surface:
    shadow = mallet("white", scale, wilt).copy()
    shadow.fill((*NIGHT, 70), special_flags=BLEND_RGBA_MULT)
    return shadow


@cached
def foot(colour: str, scale: int) -> Surface:
    """A plimsoll from above, with its toe at the top."""
    paint = PAINTS[colour]
    sole = "M60 6C100 6 112 50 108 96C105 130 98 150 98 184C98 232 22 232 22 184C22 150 15 130 12 96C8 50 20 6 60 6Z"
    upper = "M23 62Q60 42 97 62C101 110 89 150 89 184C89 220 31 220 31 184C31 150 19 110 23 62Z"
    laces = "M44 78L76 94M76 78L44 94M44 102L76 118M76 102L44 118M60 130C20 108 20 150 60 130C100 108 100 150 60 130"
    body = (
        f'<path d="{sole}" {_fill(CREAM)} {_EDGE} stroke-width="7"/>'
        f'<path d="{upper}" {_fill(paint.colour)} {_EDGE} stroke-width="4"/>'
        f"{_line('M36 34Q46 20 62 20', SAND, 5)}{_line(laces, paint.ink, 6)}"
        f'<ellipse cx="60" cy="178" rx="24" ry="31" {_fill(WHITE)} {_EDGE} stroke-width="5"/>'
        f'<ellipse cx="60" cy="180" rx="14" ry="20" {_fill((240, 190, 150))}/>'
    )
    return shapes.from_svg(body, (round(scale * 1.26), round(scale * 2.415)), (120, 230))


@cached
def flash(side: int) -> Surface:
    """Rays round the point of a blow, with nothing over the point itself."""
    rays = "".join(
        f'<path d="M50 {30 - ray % 2 * 2}L{46 + ray % 2} 17L50 {2 + ray % 2 * 9}L{54 - ray % 2} 17Z" {_EDGE}'
        f' {_fill(SUN if ray % 2 else WHITE)} stroke-width="1.2" transform="rotate({ray * 36 + 18} 50 50)"/>'
        for ray in range(10)
    )
    return shapes.from_svg(rays, (side, side), (100, 100))
