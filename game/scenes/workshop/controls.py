"""What each gesture does on the lawn."""

from game.art.croquet.drafts.viewport import Viewport
from game.i18n import _
from game.points import Point
from game.rules.croquet.garden import MAX_HOOPS
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.kit import Tool
from game.ui.gestures import ARROWS, MOUSE, STEPS, Device, Gesture, Verb
from game.ui.sound import Cue
from game.ui.stage import Stage
from game.workshop.placing import Kind, piece_at

UNDO_TRIGGER, _REDO_TRIGGER = "lefttrigger", "righttrigger"
_REPEATS_TO_A_STRIDE, _LONGEST_STRIDE = 12, 3
"""An arrow that is held takes longer and longer strides, for the sake of large gardens."""


def tray_verb(device: Device) -> Verb:
    return Verb.RULES if device.is_pad else Verb.FAST


class LawnControls:
    def __init__(self, stage: Stage, bench: Bench, viewport: Viewport) -> None:
        self._stage, self._bench, self._viewport = stage, bench, viewport
        self._holder: Device | None = None
        """The device whose button is down."""
        self._pans = False
        self._repeats = 0

    @property
    def is_dragging(self) -> bool:
        return self._holder == MOUSE

    def is_on_a_field(self, point: Point) -> bool:
        return bool(self._viewport.box.collidepoint(point)) and self._bench.draft.has(self._viewport.field_at(point))

    def anywhere(self, gesture: Gesture) -> bool:
        """Takes what means the same on the lawn and among the buttons."""
        bench, verb = self._bench, gesture.verb
        trigger = gesture.text if verb is Verb.FAST else ""
        if verb is Verb.UNDO or trigger == UNDO_TRIGGER:
            bench.undo()
        elif verb is Verb.REDO or trigger == _REDO_TRIGGER:
            bench.redo()
        elif verb in STEPS:
            self._step(STEPS[verb])
        elif verb in (Verb.ZOOM_IN, Verb.ZOOM_OUT):
            self._viewport.zoom(1 if verb is Verb.ZOOM_IN else -1, self._viewport.at(bench.cursor))
            self._viewport.follow(bench.cursor)
        else:
            return verb is Verb.PAN and self._viewport.handle(gesture)
        return True

    def point(self, gesture: Gesture) -> None:
        """Takes the mouse's gestures."""
        bench, field = self._bench, self._viewport.field_at(gesture.at)
        match gesture.verb:
            case Verb.POINT if self._pans:
                self._viewport.pan(gesture.by)
            # A mouse that is nudged must not spoil what the keys or a pad are doing.
            case Verb.POINT if self.is_dragging or (bench.draft.has(field) and not bench.stroke):
                bench.go_to(field)
            case Verb.PRESS if not bench.draft.has(field) or self._grasps_nothing(gesture.at):
                bench.release()
                self._holder, self._pans, bench.selected = MOUSE, True, None
            case Verb.PRESS:
                bench.go_to(field)
                self._press(MOUSE)
            case Verb.RELEASE if self.is_dragging:
                self._let_go()
            case Verb.BACK if bench.stroke or bench.selected not in (None, piece_at(bench.draft, field)):
                bench.cancel()
            case Verb.BACK if bench.draft.has(field):
                bench.go_to(field)
                bench.remove()
            case Verb.SCROLL:
                self._viewport.handle(gesture)

    def steer(self, gesture: Gesture) -> bool:
        """Takes those of keys and pads, and tells whether the gesture meant anything here."""
        bench, verb = self._bench, gesture.verb
        if verb in ARROWS:
            self._move(ARROWS[verb], gesture.repeat)
        elif verb is Verb.CONFIRM:
            self._viewport.follow(bench.cursor)
            self._press(gesture.device)
        elif verb in (Verb.READ, Verb.RETRY):
            bench.vary()
        elif verb is Verb.SHOUT and gesture.number:
            bench.number(gesture.number)
        elif verb in (Verb.SHOUT, Verb.ERASE) or (verb is Verb.UNBOUND and gesture.text == "delete"):
            if not gesture.repeat:
                bench.remove()
        elif verb is Verb.BACK and bench.stroke:
            self._stage.speaker.play(Cue.BACK)
            bench.cancel()
        else:
            return False
        return True

    def tick(self) -> bool:
        """Keys and pads have no gesture for letting go. True if one did."""
        devices = self._stage.input
        if self._holder is None or (devices.pressed if self.is_dragging else devices.holds(Verb.CONFIRM)):
            return False
        self._let_go()
        return True

    def _grasps_nothing(self, point: Point) -> bool:
        bench = self._bench
        return bench.kit.tool is Tool.MOVE and not (
            bench.carried or piece_at(bench.draft, self._viewport.field_at(point))
        )

    def _step(self, step: int) -> None:
        bench = self._bench
        if bench.carried and bench.carried.kind is Kind.HOOP:
            bench.number(bench.carried.index + 1 + step)
        elif not bench.stroke:
            self._stage.speaker.play(Cue.MOVE)
            bench.kit.step_tool(step)
            bench.selected = None

    def _move(self, way: Point, is_held: bool) -> None:
        bench = self._bench
        self._repeats = self._repeats + 1 if is_held else 0
        stride = min(_LONGEST_STRIDE, 1 + self._repeats // _REPEATS_TO_A_STRIDE)
        bench.selected = None
        bench.go_to((bench.cursor[0] + int(way[0]) * stride, bench.cursor[1] + int(way[1]) * stride))
        self._viewport.follow(bench.cursor)

    def _press(self, device: Device) -> None:
        bench = self._bench
        self._let_go()
        if bench.stroke:
            bench.release()
            return
        bench.press()
        self._holder = device
        if bench.stroke is None and bench.kit.tool is Tool.HOOP:
            self._stage.toasts.show(_("A garden can have no more than {limit} hoops.").format(limit=MAX_HOOPS))

    def _let_go(self) -> None:
        """What was only tapped stays in hand until the next tap. A piece that was only clicked gets its buttons."""
        bench, holder = self._bench, self._holder
        self._holder, self._pans = None, False
        if holder is None or bench.stroke is None:
            return
        if not bench.stroke.waits:
            bench.release()
        elif holder == MOUSE:
            clicked = bench.carried
            bench.release()
            bench.selected = clicked
