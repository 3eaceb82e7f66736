"""What the stage shows: one screen, or one overlay."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.gestures import Gesture, Verb
from game.ui.sound import Cue
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene:
    overlay = False
    """Whether it lies over the scene beneath, which is dimmed and stands still."""
    typing = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.focus = Focus(stage.clock)

    def build(self) -> Sequence[Widget]:
        """The widgets, for the stage's size and the scene's state."""
        return ()

    def refresh(self) -> None:
        self.focus.replace(self.build())
        self.stage.clock.wake()

    def handle(self, gesture: Gesture) -> None:
        if cue := self.focus.handle(gesture):
            self.stage.speaker.play(cue)
        elif gesture.verb is Verb.BACK:
            self.stage.speaker.play(Cue.BACK)
            self.back()

    def question(self) -> Hashable:
        """Changes when the scene asks for something new, which the rest of a double click or press must not answer."""
        return None

    def back(self) -> None:
        self.stage.pop()

    def tick(self) -> None:
        pass

    def prepare(self) -> bool:
        """Does a little of any slow painting that comes before its first frame. True once that is done."""
        return True

    def work_ahead(self) -> bool:
        """Does a little of any slow painting that later frames will want. True while there is none to do."""
        return True

    def draw(self, canvas: Canvas) -> None:
        self.focus.draw(canvas)

    def draw_covered(self, canvas: Canvas) -> None:
        """What shows of it beneath an overlay."""
        self.draw(canvas)

    def resume(self) -> None:
        """It has come to the top again."""
