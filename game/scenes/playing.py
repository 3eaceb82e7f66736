"""A match that people play: saved after every move, with hints, undo and a result."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.i18n import _
from game.match.advice import advise
from game.match.director import Director, Pace
from game.match.match import Match
from game.match.undo import History
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.menus.pause import Pause
from game.scenes.menus.results import Results
from game.scenes.menus.sheet import ask
from game.scenes.registry import EDITIONS
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Offer
from game.scenes.table.seated import SeatedScene
from game.storage.keeper import Keeper
from game.storage.saves import Saved
from game.storage.settings import Settings
from game.ui.actions import Action, Verb
from game.ui.sound import Cue

_BEAT_TICKS = {"short": 36, "normal": 60, "long": 120, "endless": None}


class PlayScene(SeatedScene):
    def __init__(
        self,
        app: App,
        match: Match,
        holders: Holders | None = None,
        saved: Saved | None = None,
        tally: Counter[Seat] | None = None,
    ) -> None:
        director = Director(match, app.thinker, _pace(app.settings), hold_first_beat=bool(match.made))
        holders = holders or Holders.of_one_device(director.people, app.stage.input.last)
        super().__init__(app, EDITIONS[match.header.game], director, holders)
        self._keeper = Keeper(app.saves, app.statistics, match, saved)
        self._history = History(director.people)
        self._tally = Counter(tally)
        self._playing_on = False
        if "hard" in director.levels:
            app.thinker.warm_up()
        if match.made:
            self.table.timeline.skip()
        self._keep()

    def tools(self) -> Sequence[Offer]:
        return [
            *super().tools(),
            Offer("hint", _("Hint"), self.hint, icon="hint"),
            Offer("undo", _("Undo"), self.undo, icon="undo"),
        ]

    def menu(self) -> Pause:
        match = self.table.match
        extras = [Offer("hint", _("Hint"), self.hint, icon="hint")]
        if self._history.last_decision(match) is not None:
            extras.append(Offer("undo", _("Undo"), self.undo, icon="undo"))
        if self._history.can_redo(match):
            extras.append(Offer("redo", _("Redo"), self.redo, icon="step-on"))
        if len(self.table.director.people) > 1:
            extras.append(Offer("seat", _("Take a seat"), self.offer_seats, icon="pad"))
        if self._keeper.saving:
            parting = _("The match is saved. “Continue” on the title brings it back.")
        else:
            parting = _("Only the first 200,000 moves of this match are saved.")
        return Pause(self.app, self.table.edition, extras, parting)

    def handle(self, action: Action) -> None:
        commands = {Verb.HINT: self.hint, Verb.UNDO: self.undo, Verb.REDO: self.redo}
        if action.verb in commands and self.table.holders.allows(action.device, self.table.mode.seat):
            commands[action.verb]()
        else:
            super().handle(action)
        self._keep()

    def tick(self) -> None:
        self.table.director.pace = _pace(self.app.settings)
        super().tick()
        self._keep()

    def rested(self) -> None:
        match = self.table.match
        if match.over or (match.state.finished and not self._playing_on):
            self._playing_on = True
            self.table.looks.hide()
            tally = self._tally + Counter(match.state.finished[:1])
            self.stage.push(Results(self.table, tally, partial(self._rematch, tally), self._leave))

    def hint(self) -> None:
        table, seat = self.table, self.table.looks.viewer
        if seat is None or not table.awaits(seat):
            table.say(_("There is nothing for you to decide just now."))
            return
        moves, reason = advise(table.director, seat)
        table.hold_the_beat()
        self.point_out(seat, moves)
        table.play(Cue.NOTICE)
        table.say(_(table.edition.words.reasons[reason]) if reason else "")

    def undo(self) -> None:
        match, count = self.table.match, self._history.last_decision(self.table.match)
        if count is None:
            self.table.say(_("There is nothing to undo."))
        else:
            question = _("Take back {name}’s last decision, and all that followed?")
            self._if_all_agree(question.format(name=self.table.names[match.made[count].seat]), self._history.undo)

    def redo(self) -> None:
        if self._history.can_redo(self.table.match):
            self._if_all_agree(_("Bring back the moves that were taken back?"), self._history.redo)
        else:
            self.table.say(_("There is nothing to redo."))

    def _if_all_agree(self, question: str, travel: Callable[[Match], Match | None]) -> None:
        def go() -> None:
            if match := travel(self.table.match):
                while self.stage.top is not self:  # What lies over the table belongs to the moment that is left.
                    self.stage.pop()
                self._playing_on = self._playing_on and bool(match.state.finished)
                self.jump_to(Director(match, self.app.thinker, _pace(self.app.settings), hold_first_beat=True))
                self.table.play(Cue.SHUFFLE)

        if len(self.table.director.people) > 1:
            ask(self.app, _("Does everybody agree?"), question, _("We agree"), go)
        else:
            go()

    def _keep(self) -> None:
        self._keeper.keep(self.table.match)

    def _leave(self) -> None:
        self._keeper.keep(self.table.match, leaving=True)
        self.stage.unwind(1)

    def _rematch(self, tally: Counter[Seat]) -> None:
        header = self.table.match.header
        first = header.first if self.table.edition.has_balls else header.first % len(header.players) + 1
        # Who has sat where is remembered, so that a bot's name stays a bot's.
        takeovers = tuple(replace(takeover, after=0) for takeover in header.takeovers)
        record = replace(
            header, seed=secrets.randbits(32), first=first, position=None, undone=False, takeovers=takeovers
        )
        self._leave()
        self.stage.push(PlayScene(self.app, Match(record, lingers=True), self.table.holders, tally=tally))


def _pace(settings: Settings) -> Pace:
    return Pace(_BEAT_TICKS[settings.beat], settings.stops)
