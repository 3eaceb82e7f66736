"""The steps that the legs of the walk share."""

from collections.abc import Iterator

from game.rules.protocol import Event
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.rig import Rig

ONE_PERSON = (None, "normal", "easy", "hard")


class Walker:
    def __init__(self, rig: Rig) -> None:
        self._rig, self.mouse, self.keys = rig, Mouse(rig), Keyboard(rig)

    def open(self, name: str, key: str, back: int = 0) -> Iterator[str]:
        self.mouse.press(key)
        self._rig.wait(0.5)
        yield name
        for _ in range(back):
            self.mouse.back()

    def aim(self, target: object) -> None:
        aim = self._rig.desk.mode.aim
        assert aim is not None
        self.mouse.steer(aim, target)
        self._rig.wait(0.3)

    def at_a_decision(self, name: str = "") -> str:
        self._rig.finish_preparing()
        self._rig.frame()
        self._rig.until(lambda: self._rig.display.at_rest and self._rig.desk.mode.wants_an_answer)
        self._rig.wait(1.2)
        return name

    def animated(self) -> Event | None:
        return self._rig.display.timeline.event

    def during(self, event: str, share: float, name: str) -> str:
        self._rig.until(lambda: type(self.animated()).__name__ == event and self._rig.display.timeline.share >= share)
        return name
