"""The workshop's screens: a garden is painted, spoilt, resized, and saved."""

from collections.abc import Iterator

from game.ui.chores import finish
from game.ui.gestures import Verb
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.rig import Rig


def make_a_garden(rig: Rig) -> Iterator[str]:
    mouse, keys = Gardener(Mouse(rig)), Keyboard(rig)

    def settled(name: str) -> str:
        rig.finish_preparing()
        rig.wait(0.3)
        finish(mouse.workshop.work_ahead)
        rig.wait(0.1)
        return name

    mouse.press("play-croquet", "garden", "new", "choice-roses")
    mouse.stroke((1, 1), (3, 1))
    mouse.press("choice-apple_tree")
    mouse.stroke((12, 14))
    mouse.press("choice-lavender")
    mouse.stroke((9, 14), (10, 14))
    yield settled("workshop")
    mouse.press("description")
    keys.type("Roses by the gate, and an apple tree in the corner.")
    yield settled("workshop-description")
    mouse.press("done", "tool-hoop")
    mouse.stroke((1, 12))
    mouse.stroke((1, 12))
    yield settled("workshop-fault")
    Gardener(keys).press("size")
    yield settled("workshop-size")
    keys.back()
    keys.back()
    keys.do(Verb.BACK)
    yield settled("workshop-leaving")
    mouse.press("save")
    yield settled("workshop-saved")
    mouse.press("gardens")
