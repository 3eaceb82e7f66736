"""A career at a glance."""

import math

from pygame import FRect, Surface

from game.achievements.catalogue import Achievement, achievements
from game.i18n import _
from game.scenes.menus.statistics.badges import draw_achievement
from game.scenes.menus.statistics.page import StatisticsPage, figure, percent, won_of
from game.scenes.registry import EDITIONS
from game.ui import shapes
from game.ui.boxes import columns, cut_bottom, cut_left, cut_top, rows
from game.ui.cache import cached
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, MIST, MOSS, NIGHT, PANEL, SUN
from game.ui.text import HEADING, HERO, LEAD, SMALL, TITLE

_LATEST, _GOALS = 15, 2


class Overview(StatisticsPage):
    def draw(self, canvas: Canvas, rect: FRect) -> None:
        top, rest = cut_top(rect, 280, 12)
        ring, figures = cut_left(top, 260, 12)
        latest, goals = cut_top(rest, 96, 10)
        self._draw_ring(canvas, ring)
        self._draw_figures(canvas, figures)
        self._draw_latest(canvas, latest)
        self._draw_goals(canvas, goals)

    def _draw_ring(self, canvas: Canvas, rect: FRect) -> None:
        career = self.history.career
        share = career.won / career.played
        canvas.box(rect, PANEL, 14)
        words, dial = cut_bottom(rect.inflate(-20, -24), 40)
        canvas.sprite(_ring(round(360 * share), canvas.px(204)), dial.center)
        canvas.text(percent(share), dial.inflate(-122, -140), HERO._replace(size=48, least=30), CREAM, CENTRE)
        canvas.text(won_of(career.won, career.played), words, HEADING, CREAM, CENTRE)

    def _draw_figures(self, canvas: Canvas, rect: FRect) -> None:
        history, career = self.history, self.history.career
        turns = round(history.rounds / career.played)
        feats = [(_(words), career.feats[feat]) for feat, words in EDITIONS[self.game].words.feats.items()]
        lines: list[list[tuple[str, int | None]]] = [
            [(_("Played"), career.played), (_("Best round, in turns"), career.best_round), (_("Turns a match"), turns)],
            [
                (_("Wins in a row now"), history.streak),
                (_("Most wins in a row"), history.best_streak),
                (_("With undo"), career.undone),
            ],
        ]
        lines += [[*feats]] if feats else []
        for line, row in zip(lines, rows(rect, len(lines), 12), strict=True):
            for (words, count), tile in zip(line, columns(row, len(line), 12), strict=True):
                canvas.box(tile, PANEL, 14)
                label, number = cut_bottom(tile.inflate(-12, 72 - tile.h), 26)
                canvas.text(figure(count) if count is not None else "–", number, TITLE, SUN, CENTRE)
                canvas.text(words, label, SMALL, MIST, CENTRE)

    def _draw_latest(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, PANEL, 14)
        heading, strip = cut_top(rect.inflate(-32, -16), 30)
        canvas.text(_("The latest matches"), heading, LEAD, MIST)
        places = columns(strip, _LATEST, 0)
        outings = self.history.outings[-_LATEST:]
        for place in places[len(outings) :]:
            canvas.disc(place.center, 19, MOSS, outline=2)
        for outing, place in zip(outings, places, strict=False):
            canvas.disc(place.center, 20, SUN if outing.won else MOSS)
            canvas.icon(
                "crown" if outing.won else "close", place.center, 22 if outing.won else 14, INK if outing.won else MIST
            )

    def _draw_goals(self, canvas: Canvas, rect: FRect) -> None:
        heading, strip = cut_top(rect, 34, 4)
        ahead = self._within_reach()
        canvas.text(_("Try this next") if ahead else _("All earned"), heading.inflate(-32, 0), LEAD, MIST)
        shown = ahead or list(self.person.earned)[-_GOALS:]
        for achievement, place in zip(shown, columns(strip, _GOALS, 12), strict=False):
            draw_achievement(canvas, self.person, achievement, place)

    def _within_reach(self) -> list[Achievement]:
        person = self.person
        ahead = (each for each in achievements() if each.game in (None, self.game) and each not in person.earned)
        return sorted(ahead, key=lambda each: -person.progress[each] / each.goal)[:_GOALS]


@cached
def _ring(degrees: int, side: int) -> Surface:
    angle = math.radians(min(degrees, 359.9))
    end = f"{50 + 43 * math.sin(angle):.3f} {50 - 43 * math.cos(angle):.3f}"
    arc = f'<path d="M50 7A43 43 0 {int(degrees > 180)} 1 {end}" stroke="{shapes.ink(SUN)}" stroke-linecap="round"/>'
    track = f'<circle cx="50" cy="50" r="43" stroke="{shapes.ink(NIGHT)}"/>'
    body = f'<g fill="none" stroke-width="11">{track}{arc if degrees else ""}</g>'
    return shapes.from_svg(body, (side, side), (100, 100))
