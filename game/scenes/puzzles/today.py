"""Today's puzzle, with the streak and a line to share."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import FRect

from game.i18n import _, ngettext
from game.puzzles.daily import composition_of, puzzle_of
from game.scenes.app import App
from game.scenes.dialogs.herald import PastimeHerald
from game.scenes.dialogs.sheet import Offer, Sheet, button_row, led_by_the_first
from game.scenes.puzzles.glimpse import Glimpse
from game.scenes.puzzles.occasion import Occasion
from game.scenes.puzzles.table import PuzzleScene
from game.storage.puzzles import Effort
from game.ui.boxes import columns, cut_bottom, cut_left, cut_top
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, LAWN, MIST, MOSS, NIGHT, PANEL, SUN
from game.ui.text import BODY, HEADING, HERO, LEAD, SMALL, TAG
from game.ui.widgets import Widget
from game.words.dates import tell_date, weekday_of
from game.words.puzzles import line_to_share, tell_goal

_WEEK = 7


def local_date() -> date:
    return date.today()


def summary(app: App) -> str:
    progress, today = app.puzzles.progress, local_date()
    state = _("Solved!") if progress.on(today).solved else _("A new one is waiting.")
    streak = progress.streak(today).current
    run = ngettext("Streak: {count} day", "Streak: {count} days", streak).format(count=streak)
    return f"{state} {run}" if streak else state


class Today(Sheet):
    size = (1040, 640)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.day = self._today = local_date()
        """That of the puzzle which is shown. It stays past midnight, so that a late solver gets their line."""
        self._glimpse = Glimpse(app.stage)
        self.herald = PastimeHerald(app)
        app.puzzles.read()

    @property
    def line(self) -> str:
        return line_to_share(self.day, self._effort, self.app.puzzles.progress.streak(self.day).current)

    def title(self) -> str:
        return _("Today’s puzzle")

    def widgets(self) -> Sequence[Widget]:
        solved = self._effort.solved
        offers = [
            *([Offer("copy", _("Copy the line"), self._copy, icon="speech")] if solved else []),
            Offer("play", _("Play again") if solved else _("Play"), self._play, icon="again" if solved else "play"),
            *([Offer("new", _("New puzzle"), self._turn_the_page, icon="clock")] if self.day != self._today else []),
        ]
        return button_row(led_by_the_first(offers), cut_bottom(self._halves[1], 56)[0], 12)

    def resume(self) -> None:
        self.focus.key = "copy" if self._effort.solved else "play"
        self.herald.look_again()

    def tick(self) -> None:
        self.herald.tick()
        if (today := local_date()) != self._today:
            self._today = today
            self.refresh()

    def work_ahead(self) -> bool:
        composition = composition_of(self.day)
        if composition.puzzle:
            return self._glimpse.work()
        composition.work()
        self.stage.clock.wake()
        return False

    def draw_body(self, canvas: Canvas) -> None:
        (left, right), puzzle = self._halves, composition_of(self.day).puzzle
        canvas.box(left, PANEL, 16)
        heading, rest = cut_top(left.inflate(-24, -20), 36, 6)
        goal, picture = cut_bottom(rest, 60, 6)
        canvas.text(tell_date(self.day), heading, HEADING, CREAM, CENTRE)
        if puzzle:
            self._glimpse.draw(canvas, puzzle, picture)
            canvas.text(tell_goal(puzzle.goal), goal, LEAD, SUN, CENTRE)
        else:
            canvas.box(picture, MOSS, 10)
        figures, rest = cut_top(right, 150, 14)
        week, rest = cut_top(rest, 108, 14)
        self._draw_streak(canvas, figures)
        self._draw_week(canvas, week)
        self._draw_line(canvas, cut_bottom(rest, 56, 18)[1])
        self.herald.draw(canvas, self.panel)

    @property
    def _halves(self) -> tuple[FRect, FRect]:
        return cut_left(self.body, 400, 24)

    @property
    def _effort(self) -> Effort:
        return self.app.puzzles.progress.on(self.day)

    def _draw_streak(self, canvas: Canvas, rect: FRect) -> None:
        streak, labels = self.app.puzzles.progress.streak(self._today), (_("Days in a row"), _("Best streak"))
        for days, label, colour, place in zip(streak, labels, (SUN, CREAM), columns(rect, 2, 14), strict=True):
            canvas.box(place, PANEL, 16)
            words, figure = cut_bottom(place.inflate(-20, -24), 32)
            canvas.text(str(days), figure, HERO, colour, CENTRE)
            canvas.text(label, words, LEAD, MIST, CENTRE)

    def _draw_week(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, PANEL, 16)
        for index, place in enumerate(columns(rect.inflate(-20, -20), _WEEK, 0)):
            day = self.day - timedelta(_WEEK - 1 - index)
            name, mark = cut_top(place, 26)
            solved = self.app.puzzles.progress.on(day).solved
            canvas.text(weekday_of(day), name, TAG, SUN if day == self.day else MIST, CENTRE)
            canvas.disc(mark.center, 23, LAWN if solved else MOSS)
            if solved:
                canvas.icon("check", mark.center, 24, NIGHT)
            else:
                canvas.text(str(day.day), mark, LEAD, CREAM, CENTRE)
            if day == self.day:
                canvas.disc(mark.center, 28, SUN, outline=3)

    def _draw_line(self, canvas: Canvas, rect: FRect) -> None:
        if not self._effort.solved:
            words = _("Everybody gets the same puzzle today. Solve it to keep your streak, and get a line to share.")
            canvas.text(words, rect.inflate(-40, 0), BODY, MIST, CENTRE)
            return
        note, card = cut_bottom(rect, 28, 6)
        canvas.box(card, CREAM, 16)
        canvas.text(self.line, card.inflate(-36, -16), LEAD, INK, CENTRE)
        if self.day == self._today:
            canvas.text(_("The next puzzle comes at midnight."), note, SMALL, MIST, CENTRE)

    def _play(self) -> None:
        leave = partial(self.stage.unwind, len(self.stage.scenes))
        onward = [Offer("next", _("See your streak"), leave, True, "star")]
        way_out = Offer("leave", _("To the calendar"), leave, icon="close")
        spent = Effort() if self._effort.solved else self._effort
        keep = partial(self.app.puzzles.enter_day, self.day)
        occasion = Occasion(tell_date(self.day), onward, way_out, keep, self.herald, spent)
        self.stage.push(PuzzleScene(self.app, puzzle_of(self.day), occasion))

    def _turn_the_page(self) -> None:
        self.day, self.focus.key = self._today, "play"

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.line)
        except pygame.error:
            self.stage.toasts.show(_("There is no clipboard here. The line is on the screen, to be written down."))
        else:
            self.stage.toasts.show(_("The line is copied. Paste it wherever you like."))
