"""A table for one person and some bots, outside any party."""

from game.host.director import Terms
from game.host.drivers import bots_of
from game.host.host import Host
from game.host.keeper import Keeper
from game.host.pace import Pace
from game.match.match import Match
from game.scenes.app import App
from game.scenes.registry import EDITIONS
from game.scenes.table.holders import Holders
from game.scenes.table.seated import SeatedScene
from game.ui.gestures import Gesture, Verb


class SoloScene(SeatedScene):
    host: Host

    def __init__(self, app: App, match: Match, keeper: Keeper | None = None) -> None:
        self.host = Host(match, Terms(bots_of(match, app.thinker), Pace.of(app.settings)), keeper)
        holders = Holders.of_one_device(self.host.director.people, app.stage.input.last)
        link = app.wire(self.host.connect_window())
        super().__init__(app, EDITIONS[match.header.game], link, holders, match.header.garden)

    def show_results(self) -> None:
        raise NotImplementedError

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.UNDO:
            self.undo()
        else:
            super().handle(gesture)

    def resume(self) -> None:
        self.host.terms.pace = Pace.of(self.app.settings)
        super().resume()

    def rested(self) -> None:
        super().rested()
        if self.client.status.ended and self.stage.top is self:
            self.show_results()
