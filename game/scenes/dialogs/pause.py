"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from game.art.cards import Deck
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.manual import CardGallery, RuleCard
from game.scenes.dialogs.settings import SettingsSheet
from game.scenes.dialogs.sheet import FULL, Offer, Sheet
from game.ui.boxes import rows
from game.ui.gestures import Gesture, Verb
from game.ui.widgets import Widget
from game.words.kit import Words


class PauseMenu(Sheet):
    def __init__(self, app: App, words: Words, deck: Deck, extras: Sequence[Offer], way_out: Offer) -> None:
        super().__init__(app)
        self._manual, self._extras, self._way_out = (app, words, deck), extras, way_out
        self.size = (440, min(FULL[1], 132 + 58 * (5 + len(extras))))

    def title(self) -> str:
        return _("The game goes on") if self.app.has_visitors or self.app.is_visiting else _("Paused")

    def widgets(self) -> Sequence[Widget]:
        app, push = self.app, self.stage.push
        offers = [
            Offer("resume", _("Play on"), self.back, True, "play"),
            *(extra._replace(act=partial(self._close_for, extra)) for extra in self._extras),
            Offer("rules", _("Rule card"), lambda: push(RuleCard(*self._manual)), icon="rules"),
            Offer("cards", _("All cards"), lambda: push(CardGallery(*self._manual)), icon="cards"),
            Offer("settings", _("Settings"), lambda: push(SettingsSheet(app)), icon="keys"),
            self._way_out,
        ]
        return [offer.at(place) for offer, place in zip(offers, rows(self.body, len(offers), 9), strict=True)]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.PAUSE:
            self.back()
        else:
            super().handle(gesture)

    def _close_for(self, offer: Offer) -> None:
        self.stage.pop()
        offer.act()
