"""Keeps an attempt at a stop of the tour: as any match, and what it comes to in the tour's progress."""

from game.host.keeper import Keeper
from game.match.match import Match
from game.storage.save import Attempt, Saved
from game.storage.saves import Saves
from game.storage.statistics import Statistics
from game.storage.tour import TourProgress, Visits
from game.tour.stops import TourStop


class TourKeeper(Keeper):
    attempt: Attempt

    def __init__(
        self,
        saves: Saves,
        statistics: Statistics,
        progress: TourProgress,
        stop: TourStop,
        match: Match,
        resumed: Saved | None = None,
    ) -> None:
        super().__init__(saves, statistics, match, resumed, counted=False)  # A stop's odds are uneven on purpose.
        self.attempt = (resumed and resumed.save.attempt) or Attempt(stop.name)
        self._progress, self._stop = progress, stop
        self._noted: Visits | None = None

    def helped(self, match: Match) -> bool:
        return self.attempt.hinted or match.header.undone

    def keep(self, match: Match, leaving: bool = False) -> None:
        """The stars are written first: a kill between the two leaves a match that can be won again."""
        news = Visits(latest=self.name)
        if match.state.finished:
            stars = self._stop.stars_for(match.events, self.helped(match))
            news = Visits(stars) if stars else Visits(lost=frozenset({self.name}))
        if news != self._noted:
            self._noted = news
            self._progress.add(self._stop.name, news)
        super().keep(match, leaving)
