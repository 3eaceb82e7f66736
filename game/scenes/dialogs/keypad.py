"""A sheet on which text is entered: by typing, or on keys on the screen."""

from game.i18n import _
from game.scenes.dialogs.sheet import Offer, Sheet
from game.ui.gestures import Gesture, Verb


class KeypadSheet(Sheet):
    typing = True

    @property
    def way_on(self) -> Offer:
        """What is pressed once the text is whole."""
        raise NotImplementedError

    def write(self, text: str) -> None:
        raise NotImplementedError

    def erase(self) -> None:
        raise NotImplementedError

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.TYPE:
            self.write(gesture.text)
            self.focus.key = self.way_on.key
        elif gesture.verb in (Verb.ERASE, Verb.SHOUT):
            self.erase()
        elif gesture.verb is Verb.PAUSE:
            self.way_on.act()
        else:
            super().handle(gesture)

    def hints(self) -> list[tuple[Verb, str]]:
        for_pads = [(Verb.SHOUT, _("Erase")), (Verb.PAUSE, self.way_on.label)] if self.stage.input.last.is_pad else []
        return [*for_pads, *super().hints()]
