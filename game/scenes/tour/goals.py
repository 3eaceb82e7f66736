"""A stop's goals beside the table, as they stand at the moment that is shown."""

from collections.abc import Sequence

from pygame import FRect

from game.art.tour import UNWON, draw_star
from game.rules.protocol import Event
from game.scenes.tour.progress import numbered_title
from game.tour.goals import WIN, Standing
from game.tour.stops import TourStop
from game.ui.boxes import cut_left, cut_right, cut_top, rows
from game.ui.canvas import RIGHT, Canvas
from game.ui.palette import CORAL, CREAM, MIST, PANEL, SUN
from game.ui.text import LABEL, SMALL, TAG
from game.ui.widgets import draw_panel
from game.words.tour import goal_in_words


def draw_goals(canvas: Canvas, rect: FRect, stop: TourStop, events: Sequence[Event], helped: bool) -> None:
    draw_panel(canvas, rect, 12)
    heading, page = cut_top(rect.inflate(-20, -12), 30, 2)
    canvas.text(numbered_title(stop), heading, LABEL, SUN)
    for goal, row in zip(stop.goals, rows(page, len(stop.goals), 2, 48), strict=True):
        standing = goal.standing(events, helped)
        is_done = standing is Standing.WON or (standing is Standing.HELD and not goal.is_a_limit)
        star, words = cut_left(row, 28, 6)
        tally = f"{goal.so_far(events)}/{goal.count}" if goal.count and goal != WIN else ""
        figure, words = cut_right(words, 40 if tally else 0)
        canvas.fill(PANEL, FRect(row.x, row.y - 1, row.w, 1))
        if standing is Standing.MISSED:
            canvas.icon("close", star.center, 20, CORAL)
        else:
            draw_star(canvas, star.center, 22, SUN if is_done else UNWON)
        canvas.text(goal_in_words(goal), words, SMALL, MIST if standing is Standing.MISSED else CREAM)
        if tally:
            canvas.text(tally, figure, TAG, CORAL if standing is Standing.MISSED else SUN, RIGHT)
