"""Has the bots test a draft in the background, for as long as its course stays the same."""

from functools import partial

from pygame import FRect

from game.art.croquet.drafts.viewport import Viewport
from game.art.croquet.heat import HeatMap
from game.i18n import _
from game.match.jobs import Errand
from game.scenes.app import App
from game.scenes.dialogs.sheet import Offer
from game.scenes.workshop.report import draw_report
from game.scenes.workshop.trial import playable_garden
from game.ui.canvas import Canvas
from game.workshop.draft import Draft
from game.workshop.survey import PlayedGame, Survey, play


class Testing:
    def __init__(self, app: App) -> None:
        self._app = app
        self.survey: Survey | None = None
        self.shows_heat = True
        self._draft: Draft | None = None
        self._game: Errand[PlayedGame] | None = None
        self._heat: HeatMap | None = None

    @property
    def begun(self) -> bool:
        return self.survey is not None

    def offer(self, draft: Draft) -> Offer:
        if self.survey is None:
            return Offer("test", _("Let bots test"), partial(self.start, draft), icon="bot")
        return Offer("test", _("Hide the dots") if self.shows_heat else _("Show the dots"), self._switch, icon="eye")

    def start(self, draft: Draft) -> None:
        self.stop()
        if garden := playable_garden(self._app, draft):
            self.survey, self._draft, self.shows_heat = Survey(garden), draft, True
            self._play_next(self.survey)

    def stop(self) -> None:
        if self._game:
            self._game.cancel()
        self.survey = self._draft = self._game = self._heat = None

    def tick(self, draft: Draft) -> bool:
        """Whether the offer has changed. Only one game is ever under way, so without ticks the bots soon rest."""
        if self.survey is None:
            return False
        if draft is not self._draft and draft.garden() != self.survey.garden:
            self.stop()
            return True
        self._draft = draft
        if self._game and (played := self._game.poll()):
            self._take(self.survey, played)
        elif self._game and self._game.progress != self.survey.under_way and self._game.wanted:
            self.survey.under_way = self._game.progress
            self._app.stage.clock.wake()
        return False

    def draw_report(self, canvas: Canvas, rect: FRect) -> None:
        if self.survey:
            draw_report(canvas, rect, self.survey, self.shows_heat)

    def draw_heat(self, canvas: Canvas, viewport: Viewport) -> None:
        if self._heat and self.shows_heat:
            self._heat.draw(canvas, viewport)

    def _take(self, survey: Survey, played: PlayedGame) -> None:
        survey.add(played)
        if survey.done or survey.tally.games.bit_count() == 1:  # Ever more seldom, as the dots settle.
            self._heat = HeatMap(survey.garden, survey.visits)
        self._game = None
        if not survey.done:
            self._play_next(survey)
        self._app.stage.clock.wake()

    def _play_next(self, survey: Survey) -> None:
        self._game = self._app.thinker.start(partial(play, survey.series, survey.tally.games))

    def _switch(self) -> None:
        self.shows_heat = not self.shows_heat
