"""The results at a table elsewhere. Anybody with a seat can choose the next game; the host chooses its garden."""

from functools import partial

from game.i18n import _
from game.scenes.dialogs.sheet import Offer
from game.scenes.play.results import Outcome, Results
from game.scenes.play.shared import SharedScene
from game.scenes.visiting.company import CompanySheet
from game.scenes.visiting.guest import Guest


class GuestResults(Results):
    def __init__(self, scene: SharedScene, outcome: Outcome, guest: Guest, review: Offer) -> None:
        super().__init__(scene, outcome, lambda game, _garden: guest.wish("play", game), guest.ask_to_leave, [review])
        self._guest, self._ways_to_talk = guest, scene.ways_to_talk

    def go_on(self, game: str) -> None:
        self._play(game, None)

    def _ways_on(self) -> list[Offer]:
        ways = [offer for offer in super()._ways_on() if offer.key != "garden" and self._display.seating.mine]
        players = partial(self.stage.push, CompanySheet(self.app, self._guest))
        return [*ways, *self._ways_to_talk(), Offer("players", _("Players"), players, icon="person")]
