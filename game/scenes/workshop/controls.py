"""What each gesture does on the lawn, and the hints that say so."""

from game.art.croquet.drafts.viewport import Viewport
from game.i18n import _
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.kit import Tool
from game.scenes.workshop.strokes import Carrying
from game.ui.clock import Point
from game.ui.gestures import ARROWS, Device, Gesture, Verb
from game.ui.gestures import Kind as DeviceKind
from game.ui.glyphs import legend, printed_on
from game.ui.input import Input
from game.ui.sound import Cue, Speaker
from game.workshop.placing import Kind

_UNDO_TRIGGER, _REDO_TRIGGER = "lefttrigger", "righttrigger"
_STEPS = {Verb.PREVIOUS: -1, Verb.NEXT: 1}


class Controls:
    def __init__(self, bench: Bench, viewport: Viewport, devices: Input, speaker: Speaker) -> None:
        self._bench, self._viewport, self._devices, self._speaker = bench, viewport, devices, speaker
        self._holder: Device | None = None
        """The device whose button is down."""
        self._pans = False

    def opens_the_tray(self, gesture: Gesture) -> bool:
        return gesture.verb is _tray_verb(gesture.device)

    def anywhere(self, gesture: Gesture) -> bool:
        """Takes what means the same on the lawn and among the buttons."""
        bench, verb = self._bench, gesture.verb
        trigger = gesture.text if verb is Verb.FAST else ""
        if verb is Verb.UNDO or trigger == _UNDO_TRIGGER:
            bench.undo()
        elif verb is Verb.REDO or trigger == _REDO_TRIGGER:
            bench.redo()
        elif verb in _STEPS:
            self._step(_STEPS[verb])
        elif verb in (Verb.ZOOM_IN, Verb.ZOOM_OUT):
            self._viewport.zoom(1 if verb is Verb.ZOOM_IN else -1, self._viewport.at(bench.cursor))
        else:
            return verb is Verb.PAN and self._viewport.handle(gesture)
        return True

    def point(self, gesture: Gesture) -> None:
        bench, field = self._bench, self._viewport.field_at(gesture.at)
        if gesture.verb is Verb.RELEASE:
            self._let_go()
        elif self._pans:
            self._viewport.pan(gesture.by)
        elif gesture.verb is Verb.SCROLL:
            self._viewport.handle(gesture)
        elif self.is_on_a_field(gesture.at) or self.is_dragging:
            bench.go_to(field)
        if gesture.verb is Verb.PRESS:
            self._holder, bench.selected = gesture.device, None
            self._pans = not bench.draft.has(field) or (bench.kit.tool is Tool.MOVE and not bench.piece)
            if not self._pans:
                self._press(gesture.device)
        elif gesture.verb is Verb.BACK:
            if bench.stroke or bench.selected:
                bench.cancel()
            elif bench.draft.has(field):
                bench.remove()

    def steer(self, gesture: Gesture) -> bool:
        bench, verb = self._bench, gesture.verb
        if verb in ARROWS:
            self._move(ARROWS[verb])
        elif verb is Verb.CONFIRM:
            self._press(gesture.device)
        elif verb in (Verb.READ, Verb.RETRY):
            self._vary()
        elif verb is Verb.SHOUT and gesture.number:
            bench.number(gesture.number)
        elif verb in (Verb.SHOUT, Verb.ERASE) or (verb is Verb.UNBOUND and gesture.text == "delete"):
            bench.remove()
        elif verb is Verb.BACK and bench.stroke:
            self._speaker.play(Cue.BACK)
            bench.cancel()
        else:
            return False
        return True

    @property
    def is_dragging(self) -> bool:
        return self._holder is not None and self._holder.kind is DeviceKind.MOUSE

    def is_on_a_field(self, point: Point) -> bool:
        return bool(self._viewport.box.collidepoint(point)) and self._bench.draft.has(self._viewport.field_at(point))

    def tick(self) -> bool:
        """Keys and pads have no gesture for letting go. True if one did."""
        if self._holder is None or (self._devices.pressed if self.is_dragging else self._devices.holds(Verb.CONFIRM)):
            return False
        self._let_go()
        return True

    def hints(self, on_the_lawn: bool) -> list[tuple[str | None, str]]:
        bench, devices = self._bench, self._devices
        device = devices.last

        def cap(verb: Verb) -> str | None:
            return legend(devices, device, verb)

        if device.kind is DeviceKind.MOUSE:
            return [(cap(Verb.CONFIRM), self._use()), (cap(Verb.BACK), _("Remove")), (_("Wheel"), _("Zoom"))]
        if not on_the_lawn:
            return [(cap(Verb.CONFIRM), _("Choose")), (cap(Verb.BACK), _("To the lawn"))]
        steps = f"{cap(Verb.PREVIOUS)} / {cap(Verb.NEXT)}"
        remove = cap(Verb.SHOUT) if device.is_pad else "Del"
        hints = [(cap(Verb.CONFIRM), self._use())]
        if variation := self._variation():
            hints.append((cap(Verb.READ if device.is_pad else Verb.RETRY), variation))
        if bench.carried and bench.carried.kind is Kind.HOOP:
            hints.append((steps, _("Number")))
        hints.append((remove, _("Remove")))
        if bench.stroke:
            return [*hints, (cap(Verb.BACK), _("Cancel"))]
        undo = printed_on(devices, device, _UNDO_TRIGGER) if device.is_pad else "Ctrl+Z"
        hints += [(steps, _("Tool")), (cap(_tray_verb(device)), _("Palette")), (cap(Verb.PAUSE), _("Menu"))]
        return [*hints, (undo, _("Undo")), (cap(Verb.BACK), _("Leave"))]

    def _use(self) -> str:
        bench = self._bench
        if bench.kit.paints:
            return _("Erase") if bench.kit.tool is Tool.ERASER else _("Paint")
        if bench.stroke:
            return _("Put down")
        return _("Pick up") if bench.piece or bench.kit.tool is Tool.MOVE else _("Place")

    @property
    def _turns(self) -> bool:
        return self._bench.can_turn and (self._bench.carried is not None or not self._bench.stroke)

    def _variation(self) -> str:
        kit = self._bench.kit
        if self._turns:
            return _("Turn it")
        if self._bench.stroke or kit.tool is Tool.MOVE:
            return ""
        return _("Brush") if kit.paints else _("Other peg") if kit.tool is Tool.PEG else _("Turn it")

    def _vary(self) -> None:
        if self._turns:
            self._bench.turn()
        elif self._variation():
            self._speaker.play(Cue.CARD_FLIP)
            self._bench.kit.vary()

    def _step(self, step: int) -> None:
        bench = self._bench
        if bench.carried and bench.carried.kind is Kind.HOOP:
            bench.number(bench.carried.index + 1 + step)
        elif not bench.stroke:
            self._speaker.play(Cue.MOVE)
            bench.kit.step_tool(step)
            bench.selected = None

    def _move(self, way: Point) -> None:
        bench = self._bench
        bench.selected = None
        bench.go_to((bench.cursor[0] + int(way[0]), bench.cursor[1] + int(way[1])))
        self._viewport.follow(bench.cursor)

    def _press(self, device: Device) -> None:
        if self._bench.carried:
            self._bench.release()
        else:
            self._bench.release()
            self._bench.press()
            self._holder = device

    def _let_go(self) -> None:
        """A piece that was only tapped stays in hand. One that was only clicked gets its buttons."""
        bench, stroke, by_mouse = self._bench, self._bench.stroke, self.is_dragging
        if self._holder is None:
            return
        self._holder, self._pans = None, False
        tapped = stroke.piece if isinstance(stroke, Carrying) and not stroke.has_moved else None
        if by_mouse or not tapped:
            bench.release()
            bench.selected = tapped


def _tray_verb(device: Device) -> Verb:
    return Verb.RULES if device.is_pad else Verb.FAST
