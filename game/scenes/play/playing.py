"""A match that people play: saved after every move, with hints, undo and a result."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.host.director import Terms
from game.host.drivers import bots_of
from game.host.host import Host
from game.host.keeper import Keeper
from game.host.pace import Pace
from game.i18n import _
from game.match.match import Match
from game.match.record import new_seed
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Offer, ask
from game.scenes.play.results import Results
from game.scenes.registry import EDITIONS
from game.scenes.table.holders import Holders
from game.scenes.table.seated import SeatedScene
from game.storage.saves import Saved
from game.ui.gestures import Gesture, Verb
from game.ui.sound import Cue


class PlayScene(SeatedScene):
    host: Host

    def __init__(
        self,
        app: App,
        match: Match,
        holders: Holders | None = None,
        saved: Saved | None = None,
        tally: Counter[Seat] | None = None,
    ) -> None:
        self._keeper = Keeper(app.saves, app.statistics, match, saved)
        self.host = Host(match, Terms(bots_of(match, app.thinker), Pace.of(app.settings)), self._keeper)
        holders = holders or Holders.of_one_device(self.host.director.people, app.stage.input.last)
        link = app.wire(self.host.connect_window())
        super().__init__(app, EDITIONS[match.header.game], link, holders, match.header.garden)
        self._tally = Counter(tally)

    def tools(self) -> Sequence[Offer]:
        return [
            *super().tools(),
            Offer("hint", _("Hint"), self.hint, icon="hint"),
            Offer("undo", _("Undo"), self.undo, icon="undo"),
        ]

    def menu(self) -> PauseMenu:
        status, edition = self.client.status, self.display.edition
        extras = [Offer("hint", _("Hint"), self.hint, icon="hint")]
        if status.undo is not None:
            extras.append(Offer("undo", _("Undo"), self.undo, icon="undo"))
        if status.redo:
            extras.append(Offer("redo", _("Redo"), self.redo, icon="step-on"))
        if len(self.display.seating.mine) > 1:
            extras.append(Offer("seat", _("Take a seat"), self.offer_seats, icon="pad"))
        if self._keeper.saving:
            parting = _("The match is saved. “Continue” on the title brings it back.")
        else:
            parting = _("Only the first 200,000 moves of this match are saved.")
        return PauseMenu(self.app, edition.words, edition.deck, extras, parting)

    def handle(self, gesture: Gesture) -> None:
        commands = {Verb.UNDO: self.undo, Verb.REDO: self.redo}
        if gesture.verb in commands and self.desk.holders.allows(gesture.device, self.desk.mode.seat):
            commands[gesture.verb]()
        else:
            super().handle(gesture)

    def tick(self) -> None:
        pace = Pace.of(self.app.settings)
        runners = [seat for seat in self.display.seating.mine if seat not in self.display.shown.finished]
        self.host.terms.pace = dataclasses.replace(
            pace, race=pace.race and self.desk.holders.each_has_a_button(runners)
        )
        super().tick()

    def rested(self) -> None:
        super().rested()
        if self.client.status.ended:
            self.display.looks.hide()
            tally = self._tally + Counter(self.display.shown.finished[:1])
            self.stage.push(Results(self, tally, partial(self._rematch, tally), self._leave))

    def laid_anew(self) -> None:
        while self.stage.top is not self:  # What lies over the table belongs to the moment that is left.
            self.stage.pop()
        self.effects.play(Cue.SHUFFLE)

    def undo(self) -> None:
        seat = self.client.status.undo
        question = _("Take back {name}’s last decision, and all that followed?")
        self._travel(False, "" if seat is None else question.format(name=self.display.names[seat]))

    def redo(self) -> None:
        self._travel(True, _("Bring back the moves that were taken back?") if self.client.status.redo else "")

    def _travel(self, redo: bool, question: str) -> None:
        def go() -> None:
            self.client.undo(redo)
            self.settle()

        if question and len(self.display.seating.mine) > 1:
            ask(self.app, _("Does everybody agree?"), question, _("We agree"), go)
        else:
            go()

    def _leave(self) -> None:
        self.host.leave()
        self.stage.unwind(1)

    def _rematch(self, tally: Counter[Seat]) -> None:
        header = self.host.match.header
        first = header.first if self.display.edition.beginner_takes_seat_1 else header.first % len(header.players) + 1
        # Who has sat where is remembered, so that a bot's name stays a bot's.
        takeovers = tuple(replace(takeover, after=0) for takeover in header.takeovers)
        record = replace(header, seed=new_seed(), first=first, position=None, undone=False, takeovers=takeovers)
        self._leave()
        self.stage.push(PlayScene(self.app, Match(record, lingers=True), self.desk.holders, tally=tally))
