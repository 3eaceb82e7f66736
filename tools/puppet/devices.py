"""The devices that people hold. Each can press any widget and choose any aim."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from typing import Any, TypeVar

import pygame

from game.points import Point
from game.rules.protocol import Seat
from game.scenes.table.modes import Crosshair
from game.ui.bindings import KEY_DEFAULTS
from game.ui.focus import neighbour
from game.ui.gestures import ARROWS, Gesture, Verb
from tools.puppet.rig import Rig

T = TypeVar("T", bound=Hashable)


class Gadget(ABC):
    def __init__(self, rig: Rig) -> None:
        self.rig = rig

    @abstractmethod
    def press(self, key: str) -> None:
        """A widget of the top scene."""

    @abstractmethod
    def steer(self, aim: Crosshair[Any], target: object) -> None: ...

    @abstractmethod
    def confirm(self) -> None: ...

    @abstractmethod
    def back(self) -> None: ...

    @abstractmethod
    def shout(self, seat: Seat) -> None: ...


class Mouse(Gadget):
    _at = (0, 0)

    def move(self, point: Point) -> None:
        scale = self.rig.stage.scale
        self._at = round(point[0] * scale), round(point[1] * scale)
        self.rig.post(pygame.MOUSEMOTION, pos=self._at)

    def button(self, down: bool, button: int = pygame.BUTTON_LEFT, clicks: int = 1) -> None:
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.rig.post(kind, pos=self._at, button=button, clicks=clicks)

    def confirm(self, button: int = pygame.BUTTON_LEFT) -> None:
        self.button(True, button)
        self.button(False, button)
        self.rig.frame()

    def press(self, key: str) -> None:
        self.move(self.rig.widget(key).rect.center)
        self.confirm()

    def double_click(self, key: str) -> None:
        self.press(key)
        self.rig.wait(0.2)
        self.button(True, clicks=2)
        self.button(False, clicks=2)
        self.rig.frame()

    def steer(self, aim: Crosshair[Any], target: object) -> None:
        self.move(aim.locate(target))

    def back(self) -> None:
        self.confirm(pygame.BUTTON_RIGHT)

    def shout(self, seat: Seat) -> None:
        self.press(f"badge-{seat}")


class WithArrows(Gadget):
    @abstractmethod
    def do(self, verb: Verb) -> None:
        """Taps whatever is bound to a verb."""

    def confirm(self) -> None:
        """A press that is meant, though a puppet makes it sooner than a person could."""
        self.rig.stage.overshoot.forget()
        self.do(Verb.CONFIRM)

    def back(self) -> None:
        self.do(Verb.BACK)

    def focus(self, key: str) -> None:
        """Finds its way anew when a step moves the widgets."""
        focus = self.rig.top.focus
        widgets = {widget.key: widget for widget in focus.reachable}

        def step(start: str | None, arrow: Verb) -> str | None:
            widget = widgets[start or ""]
            stays = widget.adjustable and ARROWS[arrow][0]
            return start if stays else neighbour(widget, focus.reachable, ARROWS[arrow]).key

        for arrow in _arrows_between(focus.key, key, step):
            self.do(arrow)
            if any(widget.rect != widgets.get(widget.key, widget).rect for widget in focus.reachable):
                self.focus(key)
                return

    def press(self, key: str) -> None:
        self.focus(key)
        self.confirm()

    def steer(self, aim: Crosshair[Any], target: object) -> None:
        def step(start: object, arrow: Verb) -> object:
            trial = copy(aim)
            trial.current = start
            trial.steer(Gesture(arrow))
            return trial.current

        for arrow in _arrows_between(aim.current, target, step):
            self.do(arrow)


class Keyboard(WithArrows):
    def key(self, name: str, down: bool, mod: int = 0) -> None:
        scancode = getattr(pygame, f"KSCAN_{name}", 0) if name.isdigit() else 0
        self.rig.post(
            pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.key.key_code(name), mod=mod, scancode=scancode
        )

    def tap(self, name: str, mod: int = 0) -> None:
        self.key(name, True, mod)
        self.key(name, False, mod)
        self.rig.frame()

    def do(self, verb: Verb) -> None:
        self.tap((KEY_DEFAULTS if self.rig.top.typing else self.rig.stage.input.keys.names)[verb])

    def type(self, text: str) -> None:
        self.rig.post(pygame.TEXTINPUT, text=text)
        self.rig.frame()

    def shout(self, seat: Seat) -> None:
        self.tap(str(seat + 1))


def _arrows_between(start: T, goal: T, step: Callable[[T, Verb], T]) -> Iterable[Verb]:
    ways: dict[T, list[Verb]] = {start: []}
    front = deque([start])
    while goal not in ways:
        assert front, f"no arrows lead from {start!r} to {goal!r}"
        here = front.popleft()
        for arrow in ARROWS:
            if (there := step(here, arrow)) not in ways:
                ways[there] = [*ways[here], arrow]
                front.append(there)
    return ways[goal]
