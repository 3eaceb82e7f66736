"""The pause menu at a puzzle's table."""

from collections.abc import Callable, Sequence

from game.scenes.app import App
from game.scenes.croquet.edition import CROQUET
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Offer


class PuzzleMenu(PauseMenu):
    def __init__(self, app: App, extras: Sequence[Offer], leave: Callable[[], object]) -> None:
        super().__init__(app, CROQUET.words, CROQUET.deck, extras, "")
        self._leave = leave

    def leave(self) -> None:
        """Nothing is lost, so nothing is asked."""
        self._leave()
