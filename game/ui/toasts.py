"""Notices that slide in at the top of any scene, and go by themselves."""

from collections import deque

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.clock import TICKS_A_SECOND, Clock, Glide
from game.ui.palette import CREAM, INK, RED
from game.ui.text import BODY

_WIDTH = 720
_LETTERS_A_SECOND = 14


class Toasts:
    def __init__(self, clock: Clock) -> None:
        self.waiting: deque[str] = deque()
        self.text = ""
        self._left = 0
        self._slide = Glide(clock, 0)

    def show(self, text: str) -> None:
        if text not in self.waiting and not (text == self.text and self._left > 0):
            self.waiting.append(text)

    def tick(self) -> None:
        self._left -= 1
        if self._left == 0:
            self._slide.to(0, seconds=0.3)
        elif self._left < 0 and self.waiting and self._slide.share == 1:
            self.text = self.waiting.popleft()
            self._left = TICKS_A_SECOND * (2 + len(self.text) // _LETTERS_A_SECOND)
            self._slide.to(1, seconds=0.3)

    def draw(self, canvas: Canvas) -> None:
        (shown,) = self._slide.values
        if shown:
            height = max(30, canvas.text_height(self.text, BODY, _WIDTH - 76)) + 22
            rect = FRect(canvas.rect.centerx - _WIDTH / 2, (height + 30) * shown - height - 16, _WIDTH, height)
            canvas.halo(rect.move(0, 4), 14)
            canvas.box(rect, CREAM, 14)
            canvas.icon("warning", (rect.x + 30, rect.centery), 26, RED)
            canvas.text(self.text, FRect(rect.x + 58, rect.y, _WIDTH - 76, rect.h), BODY, INK)
