"""An attempt at a stop: the usual table, with the goals beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from game.art.croquet.grounds import garden_for_record
from game.cast import cast
from game.gardens.catalogue import Entry
from game.host.names import person_name, unlike
from game.host.tour_keeper import TourKeeper
from game.i18n import _
from game.match.match import Match
from game.match.record import new_seed
from game.scenes.app import App
from game.scenes.dialogs.herald import PastimeHerald
from game.scenes.dialogs.sheet import Offer, ask, tell
from game.scenes.play import seating
from game.scenes.play.solo import SoloScene
from game.scenes.play.stored import take_up
from game.scenes.registry import EDITIONS
from game.scenes.tour.goals import draw_goals
from game.scenes.tour.progress import stars_at
from game.scenes.tour.results import StopOutcome, StopResults
from game.scenes.tour.travel import OnTour, travel
from game.storage.save import Saved
from game.tour.goals import PLAYER
from game.tour.stops import TourStop
from game.ui.boxes import cut_top
from game.ui.canvas import Canvas

_GOALS_HEIGHT, _LEAST_LOG = 194, 70


class ToMap(Protocol):
    def __call__(self, stop: TourStop, with_card: bool = False) -> None: ...


def begin(app: App, stop: TourStop, to_map: ToMap) -> None:
    """Under the name and portrait that the player last had at this game's table."""
    garden = Entry.read(stop.garden_file) if stop.garden else None
    if garden and garden.map is None:
        tell(app, _("That match cannot be opened"), str(garden.error))
        return
    chairs = seating.remembered(EDITIONS[stop.game], app.settings.tables.get(stop.game)).chairs
    name, likeness = next(((each.name, each.portrait) for each in chairs if not each.bot), (person_name(()), ""))
    name = unlike(name, [cast().rivals[rival].name for rival in stop.rivals])
    record = stop.deal(new_seed(), garden_for_record(garden.map) if garden and garden.map else None, name, likeness)
    travel(app, StopTable(app, stop, Match(record, lingers=True), to_map))


def resume(app: App, stop: TourStop, saved: Saved, to_map: ToMap) -> None:
    if match := take_up(app, saved, partial(to_map, stop)):
        travel(app, StopTable(app, stop, match, to_map, saved))


class StopTable(SoloScene, OnTour):
    def __init__(self, app: App, stop: TourStop, match: Match, to_map: ToMap, saved: Saved | None = None) -> None:
        app.tour.read()
        self.stop, self._to_map, self._stars_before = stop, to_map, stars_at(app, stop)
        self._herald = PastimeHerald(app)
        self._keeper = TourKeeper(app.saves, app.statistics, app.tour, stop, match, saved)
        super().__init__(app, match, self._keeper)

    @property
    def helped(self) -> bool:
        return self._keeper.helped(self.host.match)

    def tools(self) -> Sequence[Offer]:
        return [*super().tools(), self.hint_offer, self.undo_offer]

    @property
    def way_out(self) -> Offer:
        return Offer("leave", _("To the map"), self.leave, icon="flag")

    def leave(self) -> None:
        self.host.leave()
        self._to_map(self.stop)

    def menu_offers(self) -> Sequence[Offer]:
        again = Offer("again", _("Start again"), self._offer_to_start_again, icon="again")
        return [self.hint_offer, self.undo_offer, again]

    def hint(self) -> None:
        if self.desk.awaits(PLAYER):
            self._at_a_price(_("Take a hint?"), _("Hint"), self._take_a_hint)
        else:
            super().hint()

    def undo(self) -> None:
        if self.client.status.undo is None:
            super().undo()
        else:
            self._at_a_price(_("Take back your last decision?"), _("Undo"), super().undo)

    def show_results(self) -> None:
        self.host.leave()
        outcome = StopOutcome(self.stop, self.host.match, self.helped, self._stars_before)
        again = partial(begin, self.app, self.stop, self._to_map)
        self.stage.push(StopResults(self, outcome, self._herald, again, self._to_map))

    def draw_side(self, canvas: Canvas) -> None:
        whole = self.display.layout.log
        goals, log = cut_top(whole, _GOALS_HEIGHT, 12)
        draw_goals(canvas, goals if log.h >= _LEAST_LOG else whole, self.stop, self.display.timeline.told, self.helped)
        if log.h >= _LEAST_LOG:
            self.handling.log.draw(canvas, log)

    def _at_a_price(self, question: str, yes: str, act: Callable[[], None]) -> None:
        if self.helped:
            act()
        else:
            price = _("Then this attempt can win only the first star. That is enough to open the next stop.")
            ask(self.app, question, price, yes, act)

    def _take_a_hint(self) -> None:
        self._keeper.attempt = replace(self._keeper.attempt, hinted=True)
        self._keeper.keep(self.host.match)
        super().hint()

    def _offer_to_start_again(self) -> None:
        text = _("This attempt is given up, and the cards are dealt afresh.")
        ask(self.app, _("Start again?"), text, _("Start again"), self._start_again)

    def _start_again(self) -> None:
        self.app.scribe.flush()
        self.app.saves.shelf().delete(self._keeper.name)
        begin(self.app, self.stop, self._to_map)
