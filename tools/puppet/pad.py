"""A virtual controller."""

import ctypes
import math
import os
from pathlib import Path
from typing import Any, ClassVar

import pygame

from game.rules.protocol import Seat
from game.scenes.dialogs.sheet import Dialog
from game.scenes.table.modes import Crosshair
from game.ui.gestures import Verb
from game.ui.pads import BUTTONS, TRIGGERS
from tools.puppet.devices import WithArrows
from tools.puppet.rig import Rig

# Elsewhere a module hands on the symbols of the library that it links.
_SDL = str(Path(pygame.__file__).with_name("SDL2.dll")) if os.name == "nt" else pygame.joystick.__file__
_TRIGGERS = {name: axis for axis, name in TRIGGERS.items()}


class Pad(WithArrows):
    """It is plugged into SDL itself, so the game meets it as it meets any other."""

    _plugged: ClassVar[list["Pad"]] = []

    def __init__(self, rig: Rig, mapped: bool = True) -> None:
        super().__init__(rig)
        self._mapped = mapped
        self._sdl = ctypes.CDLL(_SDL)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._joystick: ctypes.c_void_p | None = None
        self.number = -1
        self.plug_in()

    def plug_in(self) -> None:
        index = self._sdl.SDL_JoystickAttachVirtual(int(self._mapped), 6, len(BUTTONS), 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.number = self._sdl.SDL_JoystickInstanceID(self._joystick)
        for trigger in _TRIGGERS:
            self.button(trigger, down=False)
        self._plugged.append(self)
        self.rig.frame()

    def pull_out(self) -> None:
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.number:
                self._sdl.SDL_JoystickClose(self._joystick)
                self._sdl.SDL_JoystickDetachVirtual(index)
        self._plugged.remove(self)

    @classmethod
    def pull_all_out(cls) -> None:
        for pad in list(cls._plugged):
            pad.pull_out()

    @property
    def plugged(self) -> bool:
        return self in self._plugged

    def button(self, name: str, down: bool) -> None:
        if name in _TRIGGERS:
            self.axis(_TRIGGERS[name], 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(name), down)

    def axis(self, axis: int, value: float) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(value * 32767)))

    def lean(self, east: float, south: float) -> None:
        self.axis(pygame.CONTROLLER_AXIS_LEFTX, east)
        self.axis(pygame.CONTROLLER_AXIS_LEFTY, south)
        self.rig.wait(1 / 20)

    def tap(self, name: str) -> None:
        for down in (True, False):
            self.button(name, down)
            self.rig.frame()

    def do(self, verb: Verb) -> None:
        self.tap(self.rig.stage.input.pads.bindings.names[verb])

    def steer(self, aim: Crosshair[Any], target: object) -> None:
        if aim.origin is None:
            super().steer(aim, target)
            return
        (x, y), (to_x, to_y) = aim.origin(), aim.locate(target)
        reach = math.hypot(to_x - x, to_y - y)
        self.lean((to_x - x) / reach, (to_y - y) / reach)
        self.lean(0, 0)

    def shout(self, seat: Seat) -> None:
        self.do(Verb.SHOUT)
        if isinstance(self.rig.top, Dialog):  # A shared pad is asked whose shout it was.
            self.press(f"seat-{seat}")
