"""The settings, on four tabs."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.i18n import LANGUAGES, N_, _
from game.scenes.app import App
from game.scenes.dialogs.rebinding import binding_widgets
from game.scenes.dialogs.sheet import Sheet
from game.ui.boxes import columns, cut_bottom, cut_top, rows
from game.ui.canvas import Canvas
from game.ui.gestures import STEPS, Gesture, Verb
from game.ui.palette import MIST
from game.ui.text import BODY
from game.ui.widgets import Button, Selector, Widget

OFF_OR_ON = ((False, N_("Off")), (True, N_("On")))
_VOLUMES = tuple((step, f"{10 * step} %") for step in range(11))


class _Setting(NamedTuple):
    name: str
    label: str
    options: Sequence[tuple[Any, str]]
    help: str = ""


_GAME = (
    _Setting("language", N_("Language"), (("", N_("As the system")), *LANGUAGES.items())),
    _Setting(
        "speed",
        N_("Animation speed"),
        (("slow", N_("Slow")), ("normal", N_("Normal")), ("fast", N_("Fast")), ("instant", N_("Instant"))),
    ),
    _Setting(
        "beat",
        N_("Time to interrupt"),
        (("short", N_("Short")), ("normal", N_("Normal")), ("long", N_("Long")), ("endless", N_("No time limit"))),
        N_("Among friends. Alone there is no countdown. With no limit, all must pass, and lots decide the beer."),
    ),
    _Setting(
        "stops",
        N_("Stop and wait for me"),
        (("never", N_("Never")), ("matters", N_("When it matters")), ("always", N_("Always"))),
        N_("Alone or with open hands, when you can play a card. Queued cards and “Wait!” work even with “Never”."),
    ),
    _Setting("beer_race", N_("Who fetches the beer"), ((True, N_("A race decides")), (False, N_("Lots decide")))),
    _Setting(
        "chatty_rivals",
        N_("The rivals"),
        ((True, N_("Chatty")), (False, N_("Keep quiet"))),
        N_("They gloat, wince and sulk only at what everybody can see."),
    ),
    _Setting(
        "phrases",
        N_("Friends’ phrases"),
        ((True, N_("Shown")), (False, N_("Hidden"))),
        N_("What is said from phones and other windows."),
    ),
    _Setting(
        "printed_titles",
        N_("Card titles"),
        ((False, N_("Mild")), (True, N_("As printed"))),
        N_("Some of the printed titles are crude."),
    ),
)
_SCREEN = (
    _Setting("fullscreen", N_("Fullscreen"), OFF_OR_ON),
    _Setting("large_text", N_("Larger text"), OFF_OR_ON),
    _Setting("reduced_motion", N_("Reduced motion"), OFF_OR_ON, N_("No confetti, fades, sliding or passing animals.")),
    _Setting("effects", N_("Sound effects"), _VOLUMES),
    _Setting("music", N_("Music"), _VOLUMES),
    _Setting("ambience", N_("Birdsong"), _VOLUMES),
    _Setting("rumble", N_("Controller rumble"), OFF_OR_ON),
)
_TABS = {"game": N_("Game"), "screen": N_("Screen and sound"), "keys": N_("Keys"), "buttons": N_("Controller")}
_PAGES = {"game": _GAME, "screen": _SCREEN}


class SettingsSheet(Sheet):
    size = (1000, 680)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = "game"

    def title(self) -> str:
        return _("Settings")

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.NEXT, _("Next tab")), *super().hints()]

    def widgets(self) -> Sequence[Widget]:
        strip, page = cut_top(self.body, 48, 18)
        tabs: list[Widget] = [
            Button(f"tab-{tab}", place, _(label), partial(setattr, self, "_tab", tab), primary=tab == self._tab)
            for (tab, label), place in zip(_TABS.items(), columns(strip, len(_TABS)), strict=True)
        ]
        if self._tab not in _PAGES:
            return tabs + binding_widgets(self.app, self._tab, page)
        settings = _PAGES[self._tab]
        places = rows(cut_bottom(page, 56, 10)[1], len(settings), 10)
        return tabs + [self._choice(setting, place) for setting, place in zip(settings, places, strict=True)]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb in STEPS:
            tabs = list(_TABS)
            self._tab = tabs[(tabs.index(self._tab) + STEPS[gesture.verb]) % len(tabs)]
            self.focus.key = f"tab-{self._tab}"
        else:
            super().handle(gesture)

    def draw_body(self, canvas: Canvas) -> None:
        for setting in _PAGES.get(self._tab, ()):
            if setting.name == self.focus.key and setting.help:
                canvas.text(_(setting.help), cut_bottom(self.body, 56)[0].inflate(-28, 0), BODY, MIST)

    def _choice(self, setting: _Setting, place: FRect) -> Widget:
        options = [(value, _(words)) for value, words in setting.options]
        value = getattr(self.app.settings, setting.name)
        return Selector(
            setting.name,
            place,
            _(setting.label),
            options,
            value,
            lambda new: self.app.change(**{setting.name: new}),
            sideways=True,
        )
