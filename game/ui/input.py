"""Turns SDL's events into actions."""

from collections.abc import Iterator

import pygame

from game.ui.actions import ARROWS, KEYS, MOUSE, Action, Device, Verb
from game.ui.bindings import KEY_DEFAULTS, SPARE_KEYS, Bindings
from game.ui.pads import Pads

_NUMPAD = {"[8]": 0, "[9]": 1, "[6]": 2, "[3]": 3, "[2]": 4, "[1]": 5, "[4]": 6, "[7]": 7}
_NUMBERS = {getattr(pygame, f"KSCAN_{number}"): number for number in range(1, 7)}
"""By position, since some layouts need Shift for their digits."""
_REPEATING = (*ARROWS, Verb.PREVIOUS, Verb.NEXT, Verb.ERASE, Verb.PAN, Verb.ZOOM_IN, Verb.ZOOM_OUT)
_WINDOW = {pygame.QUIT: Verb.QUIT, pygame.WINDOWCLOSE: Verb.QUIT, pygame.WINDOWFOCUSLOST: Verb.FOCUS_LOST}
_PAN_STEP = 60
_USUAL_KEYS = Bindings(KEY_DEFAULTS, SPARE_KEYS)
"""These serve while a name is typed, since the way out may have been given to a letter."""


class Input:
    def __init__(self) -> None:
        self.keys = Bindings(KEY_DEFAULTS, SPARE_KEYS)
        self.pads = Pads()
        self.last: Device = MOUSE
        """The device that the hints on screen are for."""
        self.pointer = (-1.0, -1.0)
        self.pressed = False
        self._held: set[str] = set()
        pygame.key.set_repeat(360, 110)

    def holds(self, verb: Verb) -> bool:
        return any(self.keys.verb_for(name) is verb for name in self._held) or self.pads.holds(verb)

    def translate(self, event: pygame.Event, scale: float, typing: bool) -> Iterator[Action]:
        """`scale` is the mouse's steps to a layout unit. While `typing`, letters are text and not commands."""
        if event.type in _WINDOW:
            self._held.clear()
            self.pressed = False
            yield Action(_WINDOW[event.type])
        elif event.type == pygame.KEYDOWN:
            yield from self._key_down(event, typing)
        elif event.type == pygame.KEYUP:
            self._held.discard(_key_name(event))
        elif event.type == pygame.TEXTINPUT and typing:
            yield Action(Verb.TYPE, text=event.text)
        elif event.type == pygame.DROPFILE:
            yield Action(Verb.DROP, MOUSE, text=event.file)
        elif event.type == pygame.MOUSEWHEEL:
            yield Action(Verb.SCROLL, MOUSE, self.pointer, by=(event.x, event.y))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._mouse(event, scale)
        else:
            yield from self.pads.translate(event)

    def _mouse(self, event: pygame.Event, scale: float) -> Iterator[Action]:
        before, self.pointer = self.pointer, (event.pos[0] / scale, event.pos[1] / scale)
        if event.type == pygame.MOUSEMOTION:
            yield Action(Verb.POINT, MOUSE, self.pointer, by=(self.pointer[0] - before[0], self.pointer[1] - before[1]))
        elif event.button == pygame.BUTTON_LEFT:
            self.pressed = event.type == pygame.MOUSEBUTTONDOWN
            yield Action(Verb.PRESS if self.pressed else Verb.RELEASE, MOUSE, self.pointer)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            yield Action(Verb.BACK, MOUSE, self.pointer)

    def _key_down(self, event: pygame.Event, typing: bool) -> Iterator[Action]:
        name = _key_name(event)
        repeat = name in self._held
        self._held.add(name)
        if typing and name == "backspace":
            yield Action(Verb.ERASE)
        elif not (typing and (len(name) == 1 or name == "space" or name.startswith("["))):
            action = _key_action(_USUAL_KEYS if typing else self.keys, event, name, repeat)
            if not repeat or action.verb in _REPEATING:
                yield action


def _key_action(keys: Bindings, event: pygame.Event, name: str, repeat: bool) -> Action:
    verb = keys.verb_for(name)
    shift = event.mod & pygame.KMOD_SHIFT
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and name in ("z", "y"):
        return Action(Verb.REDO if shift or name == "y" else Verb.UNDO)
    if shift and verb in ARROWS:
        east, south = ARROWS[verb]
        return Action(Verb.PAN, by=(-east * _PAN_STEP, -south * _PAN_STEP))
    if verb is None and name in _NUMPAD:
        return Action(Verb.AIM, number=_NUMPAD[name], text=name)
    if verb is None and (number := _NUMBERS.get(event.scancode)):
        return Action(Verb.SHOUT, number=number)
    return Action(verb or Verb.UNBOUND, KEYS, text=name, repeat=repeat)


def _key_name(event: pygame.Event) -> str:
    return pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
