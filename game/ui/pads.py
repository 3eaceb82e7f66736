"""Game controllers, through SDL's mapping, which gives every make the same layout."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller

from game.ui.bindings import BUTTON_DEFAULTS, SPARE_BUTTONS, Bindings
from game.ui.gestures import ARROWS, STEPS, Device, DeviceKind, Gesture, Verb, eighth_towards

BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder"),
    *("dpup", "dpdown", "dpleft", "dpright"),
)
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger"}
_COMINGS_AND_GOINGS = (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEADDED)
_PUSHED, _LET_GO = 0.55, 0.35
_PAN_DEAD_ZONE, _PAN_SPEED = 0.38, 14
"""An Xbox pad's right stick may rest 0.27 off its centre, on both axes."""
_STICKY_DEGREES = 28
"""A direction is kept a little past its own 22.5 degrees, so that a thumb on the border does not flicker."""
_FIRST_REPEAT, _REPEAT = 22, 7


class Make(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


def make_of(name: str, hint: str = "") -> Make:
    """`hint` is from SDL's mapping, which marks the pads that have Nintendo's labels under other names."""
    if "USE_BUTTON_LABELS" in hint:
        return Make.NINTENDO
    name = name.lower()
    if any(word in name for word in ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense", "sony")):
        return Make.PLAYSTATION
    return Make.NINTENDO if any(word in name for word in ("nintendo", "switch", "joy-con")) else Make.XBOX


@dataclass
class Pad:
    device: Device
    controller: controller.Controller
    make: Make
    held: set[str] = field(default_factory=set)
    axes: list[float] = field(default_factory=lambda: [0.0] * 6)
    aim: int | None = None
    leaning: Verb | None = None
    """The arrow that the stick stands for."""
    repeating: Gesture | None = None
    wait: int = 0

    def start_repeat(self, gesture: Gesture) -> None:
        self.repeating, self.wait = (
            Gesture(gesture.verb, self.device, analog=gesture.analog, repeat=True),
            _FIRST_REPEAT,
        )


class Pads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self.bindings = Bindings(BUTTON_DEFAULTS, SPARE_BUTTONS)
        self.plugged: dict[int, Pad] = {}
        self._unmapped: dict[int, pygame.joystick.JoystickType] = {}
        """Kept open, so that whoever presses a button on one can be told why nothing happens."""

    def translate(self, event: pygame.Event) -> Iterator[Gesture]:
        if event.type in _COMINGS_AND_GOINGS:
            yield from self._rescan()
        elif event.type == pygame.JOYBUTTONDOWN and event.instance_id in self._unmapped:
            yield Gesture(Verb.PAD_UNKNOWN, text=self._unmapped.pop(event.instance_id).get_name() or "?")
        elif (pad := self.plugged.get(getattr(event, "instance_id", -1))) is None:
            return
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < len(pad.axes):
            pad.axes[event.axis] = value = event.value / 32767
            if name := TRIGGERS.get(event.axis):
                yield from self._set_button(pad, name, value > (_LET_GO if name in pad.held else _PUSHED))
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button < len(BUTTONS):
            yield from self._set_button(pad, BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)

    def tick(self) -> Iterator[Gesture]:
        """Sticks are read once a tick, when both their axes have arrived."""
        for pad in list(self.plugged.values()):
            yield from _lean(pad)
            east, south = pad.axes[2:4]
            if math.hypot(east, south) > _PAN_DEAD_ZONE:
                yield Gesture(Verb.PAN, pad.device, by=(-east * _PAN_SPEED, -south * _PAN_SPEED))
            pad.wait -= 1
            if pad.repeating and pad.wait <= 0:
                pad.wait = _REPEAT
                yield pad.repeating

    def holds(self, verb: Verb) -> bool:
        return any(self.bindings.verb_for(name) is verb for pad in self.plugged.values() for name in pad.held)

    def rumble(self, device: Device, strength: float) -> None:
        if pad := self.plugged.get(device.number):
            with suppress(pygame.error):
                pad.controller.rumble(strength, strength, 140)

    def _set_button(self, pad: Pad, name: str, down: bool) -> Iterator[Gesture]:
        # The system takes the guide button for itself, so nothing may be bound to it.
        if name == "guide" or down == (name in pad.held):
            return
        pad.held ^= {name}
        gesture = Gesture(self.bindings.verb_for(name) or Verb.UNBOUND, pad.device, text=name)
        if down:
            if gesture.verb in (*ARROWS, *STEPS):
                pad.start_repeat(gesture)
            yield gesture
        elif pad.repeating and not pad.repeating.analog:
            pad.repeating = None

    def _rescan(self) -> Iterator[Gesture]:
        """Device indices go stale whenever a pad comes or goes, so pads are kept by instance id."""
        for number, pad in list(self.plugged.items()):
            if not pad.controller.attached():
                self.plugged.pop(number).controller.quit()
                yield Gesture(Verb.PAD_LOST, pad.device)
        for index in range(controller.get_count()):
            with suppress(pygame.error):
                # Not by `as_joystick`, which goes by the index that a controller had when it was opened.
                joystick = pygame.Joystick(index)
                number = joystick.get_instance_id()
                if not controller.is_controller(index):
                    self._unmapped[number] = joystick
                elif number not in self.plugged:
                    opened = controller.Controller(index)
                    make = make_of(opened.name or "", opened.get_mapping().get("hint", ""))
                    self.plugged[number] = Pad(Device(DeviceKind.PAD, number), opened, make)


def _lean(pad: Pad) -> Iterator[Gesture]:
    east, south = pad.axes[:2]
    reach = math.hypot(east, south)
    if reach < _LET_GO and pad.leaning:
        pad.aim = pad.leaning = pad.repeating = None
    if reach < _PUSHED:
        return
    degrees = math.degrees(math.atan2(east, -south))
    if pad.aim is None or abs((degrees - pad.aim * 45 + 180) % 360 - 180) > _STICKY_DEGREES:
        pad.aim = eighth_towards(east, south)
        yield Gesture(Verb.AIM, pad.device, number=pad.aim, analog=True)
    arrow = tuple(ARROWS)[round(degrees / 90) % 4]
    if pad.leaning is None or (arrow is not pad.leaning and pad.aim % 2 == 0):
        pad.leaning = arrow
        gesture = Gesture(arrow, pad.device, analog=True)
        pad.start_repeat(gesture)
        yield gesture
