"""Try it: a match in a draft, against bots. Nothing of it is kept, and the workshop waits beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.art.croquet.grounds import unfiled_garden_for_record
from game.host import party as parties
from game.i18n import _, ngettext
from game.match.match import Match
from game.rules.croquet.garden import Garden
from game.scenes.app import App
from game.scenes.croquet.edition import CROQUET
from game.scenes.dialogs.sheet import Answer, Dialog, Offer, tell
from game.scenes.play import seating
from game.scenes.play.finale import Finale
from game.scenes.play.solo import SoloScene
from game.storage.settings import LastTable
from game.workshop.draft import Draft
from game.workshop.faults import verdict
from game.workshop.survey import SEATS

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
    party = seating.party_of(CROQUET, seating.resized(CROQUET, LastTable((person,)), SEATS))
    record = parties.deal(party, CROQUET.game, garden)[1]
    leave, again = partial(app.stage.unwind, depth), partial(_deal, app, garden, depth)
    app.stage.unwind(depth, TrialTable(app, Match(record, lingers=True), leave, again))


class TrialTable(SoloScene):
    def __init__(self, app: App, match: Match, leave: Callable[[], None], again: Callable[[], None]) -> None:
        self._leave, self._again = leave, again
        super().__init__(app, match)

    @property
    def way_out(self) -> Offer:
        return Offer("leave", _("To the workshop"), self._leave, icon="pencil")

    def tools(self) -> Sequence[Offer]:
        return [*super().tools(), self.undo_offer, self.way_out._replace(key="workshop")]

    def menu_offers(self) -> Sequence[Offer]:
        return [self.hint_offer, self.undo_offer, Offer("again", _("Start again"), self._again, icon="again")]

    def show_results(self) -> None:
        answers = [Answer("workshop", _("To the workshop"), self._leave), Answer("again", _("Play again"), self._again)]
        self.stage.push(TrialResults(self.app, self.host.match, answers))


class TrialResults(Dialog, Finale):
    def __init__(self, app: App, match: Match, answers: Sequence[Answer]) -> None:
        winner, turns = match.state.finished[0], match.state.turns
        self.is_lost = bool(match.header.levels[winner])
        title = _("{name} wins this time") if self.is_lost else _("{name} wins!")
        text = ngettext(
            "The game took {count} turn. It was only a try, so it is not saved or counted.",
            "The game took {count} turns. It was only a try, so it is not saved or counted.",
            turns,
        )
        super().__init__(app, title.format(name=match.header.players[winner]), text.format(count=turns), answers)

    def back(self) -> None:
        self._answer(self._answers[0])
