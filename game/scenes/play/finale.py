"""What every sheet does that tells how a match has ended."""

from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.ui.canvas import Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.particles import Particles
from game.ui.sound import Music, Tune

_DEAF_SECONDS = 0.8
"""A press that comes sooner was meant for the table."""


class Finale(Sheet):
    is_lost: bool

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.confetti = Particles(self.stage.clock)
        self._opened = self.stage.clock.now

    @property
    def seconds_open(self) -> float:
        return self.stage.clock.now - self._opened

    @property
    def listening(self) -> bool:
        return self.seconds_open >= _DEAF_SECONDS

    def music(self) -> Music:
        return Music(Tune.LOST if self.is_lost else Tune.WON)

    def handle(self, gesture: Gesture) -> None:
        if self.listening or gesture.verb not in (Verb.CONFIRM, Verb.PRESS, Verb.BACK):
            super().handle(gesture)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.confetti.draw(canvas)
