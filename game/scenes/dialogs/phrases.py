"""The set phrases, to say one to the table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.sheet import Offer, Sheet
from game.ui.boxes import columns, rows
from game.ui.widgets import Button, Widget
from game.words.phrases import PHRASES


class PhraseSheet(Sheet):
    size = (620, 380)

    def __init__(self, app: App, say: Callable[[str], object]) -> None:
        super().__init__(app)
        self._say = say

    def title(self) -> str:
        return _("Say something")

    def widgets(self) -> Sequence[Widget]:
        places = [place for row in rows(self.body, len(PHRASES) // 2, 10) for place in columns(row, 2, 10)]
        return [
            Button(f"say-{phrase}", place, _(words), partial(self._choose, phrase))
            for (phrase, words), place in zip(PHRASES.items(), places, strict=True)
        ]

    def _choose(self, phrase: str) -> None:
        self.stage.pop()
        self._say(phrase)


def offer_to_say(app: App, say: Callable[[str], object]) -> Offer:
    return Offer("say", _("Say something"), lambda: app.stage.push(PhraseSheet(app, say)), icon="speech")
