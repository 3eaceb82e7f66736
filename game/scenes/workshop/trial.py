"""Try it: a match in a draft, against bots. Nothing of it is kept, and the workshop waits beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.art.croquet.grounds import unfiled_garden_for_record
from game.host import party as parties
from game.host.director import Terms
from game.host.drivers import bots_of
from game.host.host import Host
from game.host.pace import Pace
from game.i18n import _, ngettext
from game.match.match import Match
from game.rules.croquet.garden import Garden
from game.scenes.app import App
from game.scenes.croquet.edition import CROQUET
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Answer, Dialog, Offer, tell
from game.scenes.play import seating
from game.scenes.puzzles.menu import PuzzleMenu
from game.scenes.table.holders import Holders
from game.scenes.table.seated import SeatedScene
from game.storage.party import Member, Party
from game.storage.settings import LastTable
from game.ui.gestures import Gesture, Verb
from game.ui.sound import Music, Tune
from game.workshop.draft import Draft
from game.workshop.faults import verdict
from game.workshop.survey import SEATS

_DEAF_SECONDS = 0.8
"""A press that comes sooner was meant for the table."""
_MOST_FAULTS_TOLD = 3


def playable_garden(app: App, draft: Draft) -> Garden | None:
    """If there is none, the player is told what to mend."""
    if faults := verdict(draft).faults:
        tell(app, _("Mend the garden first"), "\n".join(fault.message for fault in faults[:_MOST_FAULTS_TOLD]))
        return None
    return draft.garden()


def try_it(app: App, draft: Draft) -> None:
    if garden := playable_garden(app, draft):
        _deal(app, unfiled_garden_for_record(garden, draft.look(), draft.title), len(app.stage.scenes))


def _deal(app: App, garden: dict[str, Any], depth: int) -> None:
    """The player sits as they last did, with `normal` bots."""
    last = seating.remembered(CROQUET, app.settings.tables.get(CROQUET.game))
    person = next((chair for chair in last.chairs if not chair.bot), seating.usual_table(CROQUET).chairs[0])
    chairs = seating.resized(CROQUET, LastTable((person,)), SEATS).chairs
    members = (
        Member(seat, each.name, each.colour, each.bot, portrait=each.portrait) for seat, each in enumerate(chairs)
    )
    record = parties.deal(Party(tuple(members)), CROQUET.game, garden)[1]
    leave, again = partial(app.stage.unwind, depth), partial(_deal, app, garden, depth)
    app.stage.unwind(depth, TrialTable(app, Match(record, lingers=True), leave, again))


class TrialTable(SeatedScene):
    host: Host

    def __init__(self, app: App, match: Match, leave: Callable[[], None], again: Callable[[], None]) -> None:
        self._leave, self._again = leave, again
        self.host = Host(match, Terms(bots_of(match, app.thinker), Pace.of(app.settings)))
        holders = Holders.of_one_device(self.host.director.people, app.stage.input.last)
        super().__init__(app, CROQUET, app.wire(self.host.connect_window()), holders, match.header.garden)

    def tools(self) -> Sequence[Offer]:
        return [*super().tools(), Offer("undo", _("Undo"), self.undo, icon="undo"), self._way_back]

    def menu(self) -> PauseMenu:
        extras = [
            self._way_back,
            Offer("hint", _("Hint"), self.hint, icon="hint"),
            Offer("undo", _("Undo"), self.undo, icon="undo"),
            Offer("again", _("Start again"), self._again, icon="cards"),
        ]
        return PuzzleMenu(self.app, extras, self._leave)

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.UNDO:
            self.undo()
        else:
            super().handle(gesture)

    def resume(self) -> None:
        self.host.terms.pace = Pace.of(self.app.settings)
        super().resume()

    def undo(self) -> None:
        self.client.undo(False)
        self.settle()

    def rested(self) -> None:
        super().rested()
        if self.client.status.ended and self.stage.top is self:
            answers = [
                Answer("workshop", _("To the workshop"), self._leave),
                Answer("again", _("Play again"), self._again),
            ]
            self.stage.push(TrialResults(self.app, self.host.match, answers))

    @property
    def _way_back(self) -> Offer:
        return Offer("workshop", _("To the workshop"), self._leave, icon="pencil")


class TrialResults(Dialog):
    def __init__(self, app: App, match: Match, answers: Sequence[Answer]) -> None:
        winner, turns = match.state.finished[0], match.state.turns
        self._lost = bool(match.header.levels[winner])
        title = _("{name} wins this time") if self._lost else _("{name} wins!")
        text = ngettext(
            "The game took {count} turn. It was only a try, so it is not saved or counted.",
            "The game took {count} turns. It was only a try, so it is not saved or counted.",
            turns,
        )
        super().__init__(app, title.format(name=match.header.players[winner]), text.format(count=turns), answers)
        self._opened = self.stage.clock.now

    @property
    def listening(self) -> bool:
        return self.stage.clock.now - self._opened >= _DEAF_SECONDS

    def music(self) -> Music:
        return Music(Tune.LOST if self._lost else Tune.WON)

    def handle(self, gesture: Gesture) -> None:
        if self.listening or gesture.verb not in (Verb.CONFIRM, Verb.PRESS, Verb.BACK):
            super().handle(gesture)

    def back(self) -> None:
        self._answer(self._answers[0])
