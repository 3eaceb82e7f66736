"""A look at gardens made by chance."""

from collections.abc import Iterator

from game.ui.chores import finish
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig


def be_surprised(rig: Rig) -> Iterator[str]:
    for key in ("play-croquet", "garden", "surprise", "another"):
        Mouse(rig).press(key)
    finish(rig.top.work_ahead)
    rig.wait(0.5)
    yield "surprise"
