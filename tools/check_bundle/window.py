"""The bundled program's window, seen and clicked from outside."""

import os
import subprocess

import numpy as np
import pygame
from PIL import Image, ImageGrab

from game.points import Point
from tools.check_bundle.system import Running
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig

SIZE = (1280, 720)
WHOLE = pygame.FRect((0, 0), SIZE)
MIDDLE = WHOLE.scale_by(0.6)
_MOST_DIFFERENCE = 6
"""Of 255, as the mean over a part of the picture."""


class Window:
    def __init__(self, running: Running) -> None:
        self.until, self._system = running.until, running.system
        self.until("the window", self._find)
        self._xdotool("windowfocus", self._find())

    def picture(self) -> Image.Image:
        place = dict(line.split("=") for line in self._xdotool("getwindowgeometry", "--shell", self._find()).split())
        x, y = int(place["X"]), int(place["Y"])
        return ImageGrab.grab((x, y, x + SIZE[0], y + SIZE[1]), xdisplay=self._system.display)

    def photograph(self, name: str) -> None:
        self.picture().save(self._system.pictures / f"{name}.png")

    def click(self, point: Point) -> None:
        self._xdotool("mousemove", "--window", self._find(), f"{point[0]:.0f}", f"{point[1]:.0f}", "click", "1")

    def follow(self, twin: Rig, *keys: str) -> None:
        """The twin is the checkout's game in the same state. It knows where each widget is, and how it looks."""
        for key in keys:
            self.resemble(twin, place := twin.widget(key).rect)
            self.click(place.center)
            Mouse(twin).press(key)

    def resemble(self, twin: Rig, part: pygame.FRect) -> None:
        def is_alike() -> bool:
            twin.finish_preparing()
            twin.wait(0.5)
            box = pygame.Rect(part)
            own = Image.frombytes("RGB", SIZE, pygame.image.tobytes(twin.screen, "RGB"))
            expected, seen = (
                np.asarray(each.crop((*box.topleft, *box.bottomright)).reduce(self._system.grain), dtype=np.int16)
                for each in (own, self.picture())
            )
            return bool(np.abs(seen - expected).mean() < _MOST_DIFFERENCE)

        self.until(f"the same {type(twin.top).__name__} as on this system", is_alike)

    def _find(self) -> str:
        return self._xdotool("search", "--onlyvisible", "--limit", "1", "--name", "--class", "Croquet")

    def _xdotool(self, *arguments: str) -> str:
        env = os.environ | {"DISPLAY": self._system.display}
        return subprocess.run(["xdotool", *arguments], env=env, capture_output=True, text=True).stdout.strip()


class Echo(Mouse):
    """The twin's mouse, whose clicks are also made in the window."""

    def __init__(self, twin: Rig, window: Window) -> None:
        super().__init__(twin)
        self._window = window

    def confirm(self, button: int = pygame.BUTTON_LEFT) -> None:
        self._window.resemble(self.rig, WHOLE)
        self._window.click(self._at)
        super().confirm(button)
