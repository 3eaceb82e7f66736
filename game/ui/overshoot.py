"""Keeps a press that was meant for one question from answering the next."""

from collections.abc import Hashable
from weakref import ref

from game.ui.clock import TICKS_A_SECOND, Clock
from game.ui.gestures import Device, Gesture, Verb
from game.ui.scene import Scene

_IN_ONE_GO = 0.3 * TICKS_A_SECOND


class Overshoot:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._clicked_on: Hashable = None
        self._runs: dict[Device, tuple[int, ref[Scene], Hashable]] = {}
        """Each device's last press, and the scene and question that its run of presses began on."""

    def catches(self, gesture: Gesture, scene: Scene) -> bool:
        if gesture.verb is Verb.PRESS:
            before, self._clicked_on = self._clicked_on, (ref(scene), scene.question())
            return gesture.repeat and before != self._clicked_on
        run = self._runs.pop(gesture.device, None)
        if gesture.verb is not Verb.CONFIRM:
            return False
        now, question = self._clock.ticks, scene.question()
        meant_for = run[2] if run and now - run[0] < _IN_ONE_GO and run[1]() is scene else question
        self._runs[gesture.device] = now, ref(scene), meant_for
        return meant_for != question

    def forget(self) -> None:
        """The next press begins a run of its own, however soon it comes."""
        self._runs.clear()
