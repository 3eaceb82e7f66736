"""Which key and which pad button does what."""

from collections.abc import Mapping

from game.ui.gestures import Verb

KEY_DEFAULTS = {
    Verb.UP: "up",
    Verb.DOWN: "down",
    Verb.LEFT: "left",
    Verb.RIGHT: "right",
    Verb.CONFIRM: "return",
    Verb.BACK: "escape",
    Verb.READ: "i",
    Verb.PAUSE: "p",
    Verb.PREVIOUS: "q",
    Verb.NEXT: "e",
    Verb.FAST: "tab",
    Verb.HINT: "h",
    Verb.RULES: "f1",
    Verb.ZOOM_IN: "+",
    Verb.ZOOM_OUT: "-",
    Verb.RETRY: "r",
}
SPARE_KEYS = {
    "space": Verb.CONFIRM,
    "enter": Verb.CONFIRM,
    "[5]": Verb.CONFIRM,
    "=": Verb.ZOOM_IN,
    "*": Verb.ZOOM_IN,  # Turkish keyboards have it beside the minus, and need Shift for a plus.
    "[+]": Verb.ZOOM_IN,
    "[-]": Verb.ZOOM_OUT,
    "f11": Verb.FULLSCREEN,
    "backspace": Verb.ERASE,
}
BUTTON_DEFAULTS = {
    Verb.UP: "dpup",
    Verb.DOWN: "dpdown",
    Verb.LEFT: "dpleft",
    Verb.RIGHT: "dpright",
    Verb.CONFIRM: "a",
    Verb.BACK: "b",
    Verb.READ: "y",
    Verb.PAUSE: "start",
    Verb.PREVIOUS: "leftshoulder",
    Verb.NEXT: "rightshoulder",
    Verb.SHOUT: "x",
    Verb.FAST: "righttrigger",
    Verb.RULES: "back",
    Verb.ZOOM_IN: "rightstick",
    Verb.ZOOM_OUT: "leftstick",
}
SPARE_BUTTONS = {"lefttrigger": Verb.FAST}


class Bindings:
    """Each verb has one key or button of its own. The spare ones work until they are given to something else."""

    def __init__(self, defaults: Mapping[Verb, str], spare: Mapping[str, Verb]) -> None:
        self._defaults, self._spare = defaults, spare
        self.names = dict(defaults)

    def load(self, chosen: Mapping[str, str]) -> None:
        self.names = dict(self._defaults)
        for verb in self._defaults:
            if name := chosen.get(verb):
                self.names = self._swapped(verb, name)

    def verb_for(self, name: str) -> Verb | None:
        return next((verb for verb, bound in self.names.items() if bound == name), self._spare.get(name))

    def rebound(self, verb: Verb, name: str) -> dict[str, str]:
        """What to store for a verb to get a key. The verb that had the key gets this one's, so none is left without."""
        return {str(each): key for each, key in self._swapped(verb, name).items() if key != self._defaults[each]}

    def _swapped(self, verb: Verb, name: str) -> dict[Verb, str]:
        return {each: self.names[verb] if key == name else key for each, key in self.names.items()} | {verb: name}
