"""What the buttons of the device in use would do just now."""

from game.i18n import _
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.controls import UNDO_TRIGGER, tray_verb
from game.scenes.workshop.kit import Tool
from game.ui.gestures import MOUSE, Verb
from game.ui.glyphs import legend, printed_on
from game.ui.input import Input
from game.workshop.placing import Kind


def hints(bench: Bench, devices: Input, on_the_lawn: bool) -> list[tuple[str | None, str]]:
    """The most needed first, since the last may not fit."""
    device = devices.last

    def cap(verb: Verb) -> str | None:
        return legend(devices, device, verb)

    use = cap(Verb.CONFIRM), _use(bench)
    if device == MOUSE:
        return [use, (cap(Verb.BACK), _("Cancel") if bench.stroke else _("Remove")), (_("Wheel"), _("Zoom"))]
    if not on_the_lawn:
        return [(cap(Verb.CONFIRM), _("Choose")), (cap(Verb.BACK), _("To the lawn"))]
    steps = f"{cap(Verb.PREVIOUS)} / {cap(Verb.NEXT)}"
    remove = cap(Verb.SHOUT) if device.is_pad else "Del", _("Remove")
    vary = [(cap(Verb.READ if device.is_pad else Verb.RETRY), words) for words in [_variation(bench)] if words]
    if bench.stroke:
        number = [(steps, _("Number"))] if bench.carried and bench.carried.kind is Kind.HOOP else []
        return [use, *vary, *number, *([remove] if bench.carried else []), (cap(Verb.BACK), _("Cancel"))]
    return [
        use,
        *vary,
        remove,
        (steps, _("Tool")),
        (cap(tray_verb(device)), _("Palette")),
        (cap(Verb.PAUSE), _("Menu")),
        (printed_on(devices, device, UNDO_TRIGGER) if device.is_pad else "Ctrl+Z", _("Undo")),
        (cap(Verb.BACK), _("Leave")),
    ]


def _use(bench: Bench) -> str:
    if bench.kit.paints:
        return _("Erase") if bench.kit.tool is Tool.ERASER else _("Paint")
    if bench.stroke:
        return _("Put down")
    return _("Pick up") if bench.piece or bench.kit.tool is Tool.MOVE else _("Place")


def _variation(bench: Bench) -> str:
    if bench.can_turn:
        return _("Turn it")
    if bench.stroke or bench.kit.tool is Tool.MOVE:
        return ""
    return _("Brush") if bench.kit.paints else _("Other peg") if bench.kit.tool is Tool.PEG else _("Turn it")
