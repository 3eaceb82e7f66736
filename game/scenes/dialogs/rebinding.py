"""Giving a verb another key or button."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.i18n import N_, _
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.ui.bindings import Bindings
from game.ui.boxes import cut_right, grid
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import TICKS_A_SECOND
from game.ui.gestures import KEYS, Device, DeviceKind, Gesture, Verb
from game.ui.glyphs import cap_width, draw_cap, legend
from game.ui.palette import MOSS, PANEL
from game.ui.text import BODY
from game.ui.widgets import Button, Hotspot, Widget

_VERBS = {
    Verb.UP: N_("Up"),
    Verb.DOWN: N_("Down"),
    Verb.LEFT: N_("Left"),
    Verb.RIGHT: N_("Right"),
    Verb.CONFIRM: N_("Confirm"),
    Verb.BACK: N_("Back"),
    Verb.READ: N_("Read a card"),
    Verb.PAUSE: N_("Menu"),
    Verb.PREVIOUS: N_("Previous card"),
    Verb.NEXT: N_("Next card"),
    Verb.SHOUT: N_("Wait!"),
    Verb.FAST: N_("Hurry"),
    Verb.HINT: N_("Hint"),
    Verb.RULES: N_("Rule card"),
    Verb.ZOOM_IN: N_("Zoom in"),
    Verb.ZOOM_OUT: N_("Zoom out"),
    Verb.RETRY: N_("Try a puzzle again"),
}
_PATIENCE = 5 * TICKS_A_SECOND


@dataclass
class _Binding(Hotspot):
    label: str
    cap: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, MOSS if focused else PANEL)
        cap, words = cut_right(self.rect.inflate(-28, -4), cap_width(canvas, self.cap), 10)
        canvas.text(self.label, words, BODY)
        draw_cap(canvas, self.cap, cap.x, cap.centery)


def binding_widgets(app: App, setting: str, rect: FRect) -> list[Widget]:
    """`setting` is "keys" or "buttons"."""
    devices = app.stage.input
    bindings = devices.keys if setting == "keys" else devices.pads.bindings
    pad = devices.last if devices.last.is_pad else Device(DeviceKind.PAD, next(iter(devices.pads.plugged), -1))
    device = KEYS if setting == "keys" else pad
    cells = grid(rect, 2, len(bindings.names) // 2 + 1, 9)

    def listen(verb: Verb) -> None:
        app.stage.push(_Listener(app, setting, bindings, device.kind, verb))

    widgets: list[Widget] = [
        _Binding(f"bind-{verb}", cell, partial(listen, verb), _(_VERBS[verb]), legend(devices, device, verb) or "?")
        for verb, cell in zip(bindings.names, cells, strict=False)
    ]
    return [*widgets, Button("reset", cells[-1], _("Reset all"), lambda: app.change(**{setting: {}}), "undo")]


class _Listener(Sheet):
    size = (620, 250)

    def __init__(self, app: App, setting: str, bindings: Bindings, kind: DeviceKind, verb: Verb) -> None:
        super().__init__(app)
        self._setting, self._bindings, self._kind, self._verb = setting, bindings, kind, verb
        self._left = _PATIENCE

    def title(self) -> str:
        return _(_VERBS[self._verb])

    def hints(self) -> list[tuple[Verb, str]]:
        return []

    def handle(self, gesture: Gesture) -> None:
        if gesture.device.kind is not self._kind:
            super().handle(gesture)
        elif gesture.text and not gesture.repeat:
            self.stage.pop()
            self.app.change(**{self._setting: self._bindings.rebound(self._verb, gesture.text)})

    def tick(self) -> None:
        self._left -= 1
        if not self._left:
            self.stage.pop()

    def draw_body(self, canvas: Canvas) -> None:
        words = _("Press the new key or button, or wait five seconds to keep the old one.")
        canvas.text(words, self.body, BODY._replace(size=21), align=CENTRE)
