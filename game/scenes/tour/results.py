"""The end of an attempt: the stars that it won, and the ways on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.art.portraits import portrait
from game.art.tour import UNWON, draw_star
from game.cast import Mood, cast
from game.i18n import _, ngettext
from game.match.match import Match
from game.scenes.dialogs.herald import PastimeHerald
from game.scenes.dialogs.sheet import Offer, button_row, led_by_the_first
from game.scenes.play.finale import Finale
from game.scenes.play.playing import try_again
from game.scenes.review.sheet import ReviewSheet, review_offer
from game.scenes.table.scene import TableScene
from game.scenes.table.weather import CONFETTI
from game.scenes.tour.progress import island, reached, stars_in_words
from game.tour.goals import PLAYER
from game.tour.stops import TourStop, stop_after
from game.ui.boxes import columns, cut_bottom, cut_left, cut_top
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.clock import ease_past, part
from game.ui.palette import CREAM, MIST, PANEL, SUN
from game.ui.text import BODY, LEAD, TAG
from game.ui.widgets import Widget
from game.words.tour import goal_in_words

_SECONDS_A_STAR = 0.35
_BUTTONS, _ABOVE_THE_TITLE = 54, 76


class StopOutcome(NamedTuple):
    stop: TourStop
    match: Match
    helped: bool
    stars_before: set[int]


class StopResults(Finale):
    size = (1000, 580)

    def __init__(
        self,
        scene: TableScene,
        outcome: StopOutcome,
        herald: PastimeHerald,
        again: Callable[[], None],
        to_map: Callable[[TourStop, bool], None],
    ) -> None:
        super().__init__(scene.app)
        self._outcome, self._again, self._to_map = outcome, again, to_map
        self.herald = herald
        herald.look_again()
        self.stars = outcome.stop.stars_for(outcome.match.events, outcome.helped)
        self._winner = outcome.match.state.finished[0]
        self._following = stop_after(outcome.stop)
        self.is_lost = not self.stars
        self.stage.clock.wake(_SECONDS_A_STAR * (len(outcome.stop.goals) + 1))
        if self.stars:
            self.confetti.burst((self.panel.centerx, self.panel.y + 130), CONFETTI)

    def title(self) -> str:
        if not self.stars:
            return _("{name} wins this time").format(name=self._outcome.match.header.players[self._winner])
        if self._following is None:
            return _("You have won the summer tour!")
        return ngettext("You win a star!", "You win {count} stars!", len(self.stars)).format(count=len(self.stars))

    def back(self) -> None:
        self._to_map(self._outcome.stop, False)

    def widgets(self) -> Sequence[Widget]:
        offers = [Offer("again", _("Try again"), self._again, icon="again")]
        if self._following and self._following in reached(self.app):
            onward = Offer("next", _("Next stop"), partial(self._to_map, self._following, True), icon="play")
            offers.insert(0 if self.stars else 1, onward)
        offers.insert(
            0 if self.stars and not self._following else 2, Offer("map", _("To the map"), self.back, icon="flag")
        )
        offers.append(review_offer(self._review))
        return button_row(led_by_the_first(offers), cut_bottom(self.body, _BUTTONS)[0])

    def tick(self) -> None:
        self.herald.tick()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.herald.draw(canvas, self.panel.move(0, -_ABOVE_THE_TITLE))

    def work_ahead(self) -> bool:
        return island(self.app).prepare()

    def draw_body(self, canvas: Canvas) -> None:
        footer, goals = cut_bottom(cut_bottom(self.body, _BUTTONS, 16)[1], 96, 16)
        for number, cell in enumerate(columns(goals, len(self._outcome.stop.goals), 14), 1):
            self._draw_goal(canvas, number, cell)
        self._draw_rival(canvas, footer)

    def _review(self) -> None:
        record = self._outcome.match.record
        self.stage.push(ReviewSheet(self.app, record, partial(try_again, self.app), [PLAYER]))

    def _draw_goal(self, canvas: Canvas, number: int, cell: FRect) -> None:
        stop, match, helped, before = self._outcome
        goal, clock = stop.goals[number - 1], self.stage.clock
        canvas.box(cell, PANEL, 14)
        star, words = cut_top(cell.inflate(-24, -16), 160)
        remark, words = cut_bottom(words, 28)
        draw_star(canvas, star.center, 110, UNWON)
        grown = 1 if clock.calm else part(self.seconds_open / _SECONDS_A_STAR, number - 0.5, number + 0.5)
        if number in self.stars and grown:
            draw_star(canvas, star.center, 110, SUN, ease_past(grown))
        canvas.text(goal_in_words(goal), words, LEAD, CREAM if number in self.stars else MIST, CENTRE)
        if number in before:
            canvas.text(_("You had this star already"), remark, TAG, MIST, CENTRE)
        elif number in self.stars:
            canvas.text(_("New!"), remark, TAG, SUN, CENTRE)
        elif self.stars and not helped:
            canvas.text(_("This time: {count}").format(count=goal.so_far(match.events)), remark, TAG, MIST, CENTRE)

    def _draw_rival(self, canvas: Canvas, rect: FRect) -> None:
        header = self._outcome.match.header
        seat, mood = (PLAYER + 1, Mood.SULKING) if self.stars else (self._winner, Mood.GLOATING)
        likeness = list(self._outcome.stop.rivals)[seat - 1]
        face, words = cut_left(rect, rect.h, 18)
        line, outlook = cut_top(words, 38)
        canvas.sprite(portrait(likeness, canvas.px(face.w), mood), face.center)
        rival = cast().rivals[likeness]
        phrase = _(rival.lines[mood][header.seed % len(rival.lines[mood])])
        says = _("{name} says: {phrase}").format(name=rival.name, phrase=phrase)
        canvas.text(says if self.app.settings.chatty_rivals else rival.name, line, LEAD)
        canvas.text(self._outlook(), outlook, BODY, MIST, level=TOP)

    def _outlook(self) -> str:
        visits = self.app.tour.at(self._outcome.stop.name)
        if self.stars and self._outcome.helped:
            return _("The other two stars are for a win with no hint or undo.")
        if self._following and self._following not in reached(self.app):
            words = ngettext(
                "The cards are dealt afresh each time. One more try opens the next stop, win or lose.",
                "The cards are dealt afresh each time. A win opens the next stop, and so do {count} more tries.",
                visits.losses_left,
            )
            return words.format(count=visits.losses_left)
        if self._following and not visits.stars:
            return _("The next stop is open. You can come back to this one at any time.")
        return _("Your tour so far: {stars}.").format(stars=stars_in_words(self.app))
