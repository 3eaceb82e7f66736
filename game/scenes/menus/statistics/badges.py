"""Every achievement, of both games, and the one that has the focus in full."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.achievements.catalogue import Achievement, achievements
from game.art.badges import badge
from game.i18n import _
from game.scenes.menus.statistics.page import StatisticsPage
from game.storage.ledger import Person
from game.ui.boxes import box_at, cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.palette import CREAM, MIST, PANEL, SUN
from game.ui.text import BODY, HEADING, SMALL, TAG
from game.ui.widgets import Widget, draw_bar
from game.words.titles import TITLES

_ACROSS, _DETAILS = 8, 104


@dataclass
class _Badge(Widget):
    person: Person
    achievement: Achievement

    def draw(self, canvas: Canvas, focused: bool) -> None:
        achievement, earned = self.achievement, self.achievement in self.person.earned
        title, picture = cut_bottom(self.rect.inflate(-6, -4), 32)
        canvas.sprite(badge(achievement.picture, achievement.game, canvas.px(picture.h), earned), picture.center)
        canvas.text(_(achievement.title), title, TAG._replace(size=14), CREAM if earned else MIST, CENTRE)
        if not earned and (count := self.person.progress[achievement]):
            draw_bar(canvas, box_at((picture.centerx, picture.bottom - 4), 56, 7), count / achievement.goal)


class Badges(StatisticsPage):
    _read: Achievement | None = None

    @property
    def is_empty(self) -> bool:
        return False

    def widgets(self, rect: FRect) -> Sequence[Widget]:
        return [_Badge(key, place, self.person, each) for key, each, place in self._places(rect)]

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        focused = (each for key, each, _place in self._places(rect) if key == self.stage.top.focus.key)
        self._read = next(focused, self._read) or next(reversed(self.person.earned), achievements()[0])
        draw_achievement(canvas, self.person, self._read, cut_bottom(rect, _DETAILS)[0], in_full=True)

    def _places(self, rect: FRect) -> list[tuple[str, Achievement, FRect]]:
        places = grid(cut_bottom(rect, _DETAILS, 10)[1], _ACROSS, -(-len(achievements()) // _ACROSS), 4)
        return [(f"badge-{index}", each, places[index]) for index, each in enumerate(achievements())]


def draw_achievement(
    canvas: Canvas, person: Person, achievement: Achievement, rect: FRect, in_full: bool = False
) -> None:
    earned, count = person.earned.get(achievement), person.progress[achievement]
    canvas.box(rect, PANEL, 14)
    picture, words = cut_left(rect.inflate(-28, -14), 84, 12)
    canvas.sprite(badge(achievement.picture, achievement.game, canvas.px(84), bool(earned)), picture.center)
    heading, words = cut_top(words, 30)
    foot, about = cut_bottom(words, 22)
    canvas.text(_(achievement.title), heading, HEADING, SUN)
    canvas.text(_(achievement.about), about, BODY if in_full else SMALL)
    if in_full:
        game = _(TITLES[achievement.game]) if achievement.game else _("Either game")
        canvas.text(_("Counts for every name") if achievement.is_of_a_pastime else game, heading, SMALL, MIST, RIGHT)
    if earned:
        canvas.text(_("Earned on {day}").format(day=earned.day) if earned.day else _("Earned"), foot, TAG, MIST)
    elif achievement.goal > 1:
        tally, track = cut_right(foot, 96, 8)
        draw_bar(canvas, track.inflate(0, 8 - track.h), count / achievement.goal)
        canvas.text(_("{count} of {goal}").format(count=count, goal=achievement.goal), tally, TAG, MIST, RIGHT)
