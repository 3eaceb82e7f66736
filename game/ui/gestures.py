"""What mouse, keys and pads all become before a scene sees them."""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.points import Point


class Verb(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    READ = auto()
    PAUSE = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SHOUT = auto()
    FAST = auto()
    HINT = auto()
    RULES = auto()
    RETRY = auto()
    UNDO = auto()
    REDO = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FULLSCREEN = auto()
    AIM = auto()
    PAN = auto()
    POINT = auto()
    PRESS = auto()
    RELEASE = auto()
    SCROLL = auto()
    TYPE = auto()
    ERASE = auto()
    PASTE = auto()
    UNBOUND = auto()
    DROP = auto()
    PAD_LOST = auto()
    PAD_UNKNOWN = auto()
    FOCUS_LOST = auto()
    QUIT = auto()


ARROWS: dict[Verb, Point] = {Verb.UP: (0, -1), Verb.RIGHT: (1, 0), Verb.DOWN: (0, 1), Verb.LEFT: (-1, 0)}
STEPS = {Verb.PREVIOUS: -1, Verb.NEXT: 1}


class DeviceKind(Enum):
    MOUSE = auto()
    KEYS = auto()
    PAD = auto()


class Device(NamedTuple):
    kind: DeviceKind
    number: int = 0
    """A pad's instance id."""

    @property
    def is_pad(self) -> bool:
        return self.kind is DeviceKind.PAD


MOUSE, KEYS = Device(DeviceKind.MOUSE), Device(DeviceKind.KEYS)


@dataclass(frozen=True)
class Gesture:
    verb: Verb
    device: Device = KEYS
    at: Point = (0, 0)
    """Where the mouse is, in layout units."""
    by: Point = (0, 0)
    """How far a drag, the wheel or a pan has gone."""
    number: int | None = None
    """For AIM, eighths of a turn clockwise from up. For SHOUT, the number key."""
    text: str = ""
    """What was typed, the file that was dropped, or the name of the key, button or unknown pad."""
    analog: bool = False
    repeat: bool = False
    """A key or button that is being held, or the second click of a double click."""


def eighth_towards(east: float, south: float) -> int:
    """The nearest of eight directions, clockwise from up."""
    return round(math.atan2(east, -south) / (math.pi / 4)) % 8
