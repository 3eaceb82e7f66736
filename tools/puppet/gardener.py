"""Works in the workshop with one device alone."""

from game.rules.croquet.compass import Field
from game.scenes.workshop.scene import Workshop
from game.ui.gestures import Verb
from tools.puppet.devices import Gadget, Keyboard, Mouse, WithArrows
from tools.puppet.pad import Pad


class Gardener:
    def __init__(self, gadget: Gadget) -> None:
        self.gadget, self._rig = gadget, gadget.rig

    @property
    def workshop(self) -> Workshop:
        return next(scene for scene in self._rig.stage.scenes if isinstance(scene, Workshop))

    def press(self, *keys: str) -> None:
        for key in keys:
            if isinstance(self.gadget, WithArrows) and isinstance(top := self._rig.top, Workshop) and top.on_the_lawn:
                self.gadget.do(Verb.PAUSE)
            self.gadget.press(key)

    def go_to(self, field: Field) -> None:
        gadget, bench = self.gadget, self.workshop.bench
        if isinstance(gadget, Mouse):
            gadget.move(self.workshop.view.viewport.at(field))
            self._rig.frame()
        elif isinstance(gadget, WithArrows):
            if not self.workshop.on_the_lawn:
                gadget.back()
            east, south = field[0] - bench.cursor[0], field[1] - bench.cursor[1]
            for arrow in [Verb.RIGHT] * east + [Verb.LEFT] * -east + [Verb.DOWN] * south + [Verb.UP] * -south:
                gadget.do(arrow)

    def hold(self, down: bool) -> None:
        match self.gadget:
            case Mouse() as mouse:
                mouse.button(down)
            case Keyboard() as keys:
                keys.key("return", down)
            case Pad() as pad:
                pad.button("a", down)
        self._rig.frame()
        self._rig.frame()

    def stroke(self, first: Field, *further: Field) -> None:
        """With one field, a tap."""
        self.go_to(first)
        self.hold(True)
        for field in further:
            self.go_to(field)
        self.hold(False)
