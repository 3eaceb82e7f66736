"""Turns SDL's events into gestures."""

from collections.abc import Iterator

import pygame

from game.ui.bindings import KEY_DEFAULTS, SPARE_KEYS, Bindings
from game.ui.clock import Clock
from game.ui.gestures import ARROWS, KEYS, MOUSE, STEPS, Device, Gesture, Verb
from game.ui.key_names import binding_name, printed_name, seat_number
from game.ui.pads import Pads

_NUMPAD = {"[8]": 0, "[9]": 1, "[6]": 2, "[3]": 3, "[2]": 4, "[1]": 5, "[4]": 6, "[7]": 7}
_REPEATING = (*ARROWS, *STEPS, Verb.ERASE, Verb.PAN, Verb.ZOOM_IN, Verb.ZOOM_OUT)
_WINDOW = {pygame.QUIT: Verb.QUIT, pygame.WINDOWCLOSE: Verb.QUIT, pygame.WINDOWFOCUSLOST: Verb.FOCUS_LOST}
_PAN_STEP = 60
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MODIFIERS = (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI)
_SWIPE_GAP = 0.09
"""Wheel events that follow closer than this, in seconds, are one swipe of a trackpad."""
_USUAL_KEYS = Bindings(KEY_DEFAULTS, SPARE_KEYS)
"""These serve while a name is typed, since the way out may have been given to a letter."""


class Input:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.keys = Bindings(KEY_DEFAULTS, SPARE_KEYS)
        self.pads = Pads()
        self.last: Device = MOUSE
        """The device that the hints on screen are for."""
        self.pointer = (-1.0, -1.0)
        self.pressed = False
        self._held: dict[str, str] = {}
        """From what is printed on each key to the name that it is bound by."""
        self._swipe_way, self._swipe_ends = 0, 0.0
        pygame.key.set_repeat(360, 110)

    def holds(self, verb: Verb) -> bool:
        return any(self.keys.verb_for(name) is verb for name in self._held.values()) or self.pads.holds(verb)

    def translate(self, event: pygame.Event, scale: float, typing: bool) -> Iterator[Gesture]:
        """`scale` is the mouse's steps to a layout unit. While `typing`, letters are text and not commands."""
        if event.type in _WINDOW:
            self._held.clear()
            self.pressed = False
            yield Gesture(_WINDOW[event.type])
        elif event.type == pygame.KEYDOWN:
            yield from self._key_down(event, typing)
        elif event.type == pygame.KEYUP:
            self._held.pop(printed_name(event), None)
        elif event.type == pygame.TEXTINPUT and typing:
            yield Gesture(Verb.TYPE, text=event.text)
        elif event.type == pygame.DROPFILE:
            yield Gesture(Verb.DROP, MOUSE, text=event.file)
        elif event.type == pygame.MOUSEWHEEL:
            yield from self._wheel(event)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._mouse(event, scale)
        else:
            yield from self.pads.translate(event)

    def _wheel(self, event: pygame.Event) -> Iterator[Gesture]:
        if self._clock.now > self._swipe_ends:
            self._swipe_way = 0
        self._swipe_ends = self._clock.now + _SWIPE_GAP
        way = max(-1, min(1, event.y))
        if way not in (0, self._swipe_way):
            self._swipe_way = way
            yield Gesture(Verb.SCROLL, MOUSE, self.pointer, by=(0, way))

    def _mouse(self, event: pygame.Event, scale: float) -> Iterator[Gesture]:
        before, self.pointer = self.pointer, (event.pos[0] / scale, event.pos[1] / scale)
        if event.type == pygame.MOUSEMOTION:
            yield Gesture(
                Verb.POINT, MOUSE, self.pointer, by=(self.pointer[0] - before[0], self.pointer[1] - before[1])
            )
        elif event.button == pygame.BUTTON_LEFT:
            self.pressed = event.type == pygame.MOUSEBUTTONDOWN
            second = getattr(event, "clicks", 1) % 2 == 0
            yield Gesture(Verb.PRESS if self.pressed else Verb.RELEASE, MOUSE, self.pointer, repeat=second)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            yield Gesture(Verb.BACK, MOUSE, self.pointer)

    def _key_down(self, event: pygame.Event, typing: bool) -> Iterator[Gesture]:
        keys = _USUAL_KEYS if typing else self.keys
        printed, name = printed_name(event), binding_name(event, keys)
        chord = event.mod & (_COMMAND | pygame.KMOD_ALT) and event.key not in _MODIFIERS
        repeat = printed in self._held
        self._held[printed] = "" if chord else name
        if typing and name == "backspace":
            yield Gesture(Verb.ERASE)
        elif typing and printed == "v" and event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT:
            yield Gesture(Verb.PASTE)
        elif not (typing and (len(name) == 1 or name == "space" or name.startswith("["))):
            gesture = _chord_gesture(event, name) if chord else _key_gesture(keys, event, name, repeat)
            if gesture and (not repeat or gesture.verb in _REPEATING):
                yield gesture


def _chord_gesture(event: pygame.Event, name: str) -> Gesture | None:
    """All other keys with Ctrl, Cmd or Alt are the system's, such as Cmd+H and Alt+Tab."""
    if event.mod & _COMMAND and name in ("z", "y"):
        return Gesture(Verb.REDO if event.mod & pygame.KMOD_SHIFT or name == "y" else Verb.UNDO)
    if event.mod & pygame.KMOD_ALT and name in ("return", "enter"):
        return Gesture(Verb.FULLSCREEN)
    return None


def _key_gesture(keys: Bindings, event: pygame.Event, name: str, repeat: bool) -> Gesture:
    verb = keys.verb_for(name)
    if event.mod & pygame.KMOD_SHIFT and verb in ARROWS:
        east, south = ARROWS[verb]
        return Gesture(Verb.PAN, by=(-east * _PAN_STEP, -south * _PAN_STEP))
    if verb is None and name in _NUMPAD:
        return Gesture(Verb.AIM, number=_NUMPAD[name], text=name)
    # French and Czech keyboards have a sign for zooming on a seat's number key.
    if (verb is None or name in ("+", "-")) and (number := seat_number(event)):
        return Gesture(Verb.SHOUT, number=number)
    return Gesture(verb or Verb.UNBOUND, KEYS, text=name, repeat=repeat)
