"""Button hints, for the device that was used last."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.i18n import N_, _
from game.ui import shapes
from game.ui.cache import cached
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import Device, DeviceKind, Verb
from game.ui.input import Input
from game.ui.pads import Make
from game.ui.palette import INK, MIST, SAND
from game.ui.sketch import Stencils
from game.ui.text import SMALL, TAG

# By SDL's name for its place: Xbox, PlayStation, Nintendo.
_BUTTONS = {
    "a": ("A", "cross", "B"),
    "b": ("B", "circle", "A"),
    "x": ("X", "square", "Y"),
    "y": ("Y", "triangle", "X"),
    "start": ("Menu", "Options", "+"),
    "back": ("View", "Share", "−"),
    "leftshoulder": ("LB", "L1", "L"),
    "rightshoulder": ("RB", "R1", "R"),
    "lefttrigger": ("LT", "L2", "ZL"),
    "righttrigger": ("RT", "R2", "ZR"),
    "leftstick": ("LS", "L3", "LS"),
    "rightstick": ("RS", "R3", "RS"),
}
_KEYS = {"return": "Enter", "escape": "Esc", "dpup": "up", "dpdown": "down", "dpleft": "left", "dpright": "right"}
_MOUSE = {Verb.CONFIRM: N_("Click"), Verb.BACK: N_("Right click")}
_DRAWN = {
    "cross": "M5 5L15 15M15 5L5 15",
    "circle": "M10 4A6 6 0 0 0 10 16A6 6 0 0 0 10 4",
    "square": "M5 5H15V15H5Z",
    "triangle": "M10 4L16 15H4Z",
    "up": "M10 16V4M5 9L10 4L15 9",
    "down": "M10 4V16M5 11L10 16L15 11",
    "left": "M16 10H4M9 5L4 10L9 15",
    "right": "M4 10H16M11 5L16 10L11 15",
}
HEIGHT = 22
_LEGENDS = Stencils(2)


def legend(devices: Input, device: Device, verb: Verb) -> str | None:
    """What is printed on the key or button for a verb, if the device has one."""
    if device.kind is DeviceKind.MOUSE:
        return _(_MOUSE[verb]) if verb in _MOUSE else None
    name = (devices.pads.bindings if device.is_pad else devices.keys).names.get(verb)
    return None if name is None else printed_on(devices, device, name)


def printed_on(devices: Input, device: Device, name: str) -> str:
    if device.is_pad and name in _BUTTONS:
        pad = devices.pads.plugged.get(device.number)
        return _BUTTONS[name][list(Make).index(pad.make if pad else Make.XBOX)]
    name = _KEYS.get(name, name)
    return name if name in _DRAWN else name.title()


def cap_width(canvas: Canvas, label: str) -> float:
    return HEIGHT if label in _DRAWN else max(HEIGHT, canvas.text_width(label, TAG) + 10)


def draw_cap(canvas: Canvas, label: str, left: float, middle: float) -> FRect:
    cap = FRect(left, middle - HEIGHT / 2, cap_width(canvas, label), HEIGHT)
    canvas.box(cap, SAND, 7)
    if label in _DRAWN:
        canvas.sprite(_symbol(label, canvas.px(18)), cap.center)
    else:
        canvas.text(label, cap, TAG, INK, CENTRE)
    return cap


def draw_hints(canvas: Canvas, devices: Input, hints: Sequence[tuple[Verb, str]], rect: FRect, align: float) -> None:
    """As many of the hints as the device has and the box holds."""
    draw_legends(canvas, [(legend(devices, devices.last, verb), words) for verb, words in hints], rect, align)


def draw_legends(canvas: Canvas, hints: Sequence[tuple[str | None, str]], rect: FRect, align: float) -> None:
    content = *hints, *rect, align, canvas.scale, canvas.text_scale
    _LEGENDS.draw(canvas.target, content, lambda: _paint_legends(canvas, hints, rect, align))


def _paint_legends(canvas: Canvas, hints: Sequence[tuple[str | None, str]], rect: FRect, align: float) -> None:
    shown: list[tuple[str, str]] = []
    width = 0.0
    for label, words in hints:
        if label:
            needed = cap_width(canvas, label) + canvas.text_width(words, SMALL) + 20
            if width + needed - 14 <= rect.w:
                shown.append((label, words))
                width += needed
    left = rect.x + (rect.w - width + 14) * align
    for label, words in shown:
        left = draw_cap(canvas, label, left, rect.centery).right + 6
        room = FRect(left, rect.y, canvas.text_width(words, SMALL), rect.h)
        canvas.text(words, room, SMALL, MIST)
        left = room.right + 14


@cached
def _symbol(name: str, side: int) -> Surface:
    pen = f'fill="none" stroke="{shapes.ink(INK)}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    return shapes.from_svg(f'<path d="{_DRAWN[name]}" {pen}/>', (side, side), (20, 20))
