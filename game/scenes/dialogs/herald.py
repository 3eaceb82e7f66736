"""Announces what the latest matches have earned. It speaks once they are over, so play is never covered."""

from collections import deque

from pygame import FRect

from game.achievements.catalogue import Achievement
from game.art.badges import badge
from game.i18n import _
from game.plain import plain
from game.scenes.app import App
from game.storage.chores import Chore
from game.storage.ledger import Ledger
from game.storage.pastimes import pastime_progress
from game.ui.boxes import cut_left, cut_top
from game.ui.canvas import Canvas
from game.ui.clock import TICKS_A_SECOND, Glide
from game.ui.palette import CREAM, INK
from game.ui.sound import Cue
from game.ui.text import LABEL, SMALL

_SHOWN, _BETWEEN = 4 * TICKS_A_SECOND, TICKS_A_SECOND // 2
_SIZE = (470, 58)


class Herald:
    def __init__(self, app: App) -> None:
        self._app = app
        self._ledger = Ledger()
        self._adding_up: Chore | None = None
        self._entered = 0
        self._waiting: deque[tuple[str, Achievement]] = deque()
        self.telling: tuple[str, Achievement] | None = None
        self._left = 0
        self._slide = Glide(app.stage.clock, 0)

    def tick(self) -> None:
        self._look_for_news()
        self._left -= 1
        if self._left == 0:
            self._slide.to(0, seconds=0.3)
        elif self._left < -_BETWEEN:
            self.telling = self._waiting.popleft() if self._waiting else None
            if self.telling:
                self._app.announced.add(self.telling)
                self._app.stage.speaker.play(Cue.LUCKY)
                self._left = _SHOWN
                self._slide.to(1, seconds=0.3)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        """Beside the sheet's title."""
        self._draw_at(canvas, panel.right - 86 - _SIZE[0], panel.y)

    def draw_over(self, canvas: Canvas, board: FRect) -> None:
        self._draw_at(canvas, board.centerx - _SIZE[0] / 2, board.y)

    def _draw_at(self, canvas: Canvas, left: float, top: float) -> None:
        (shown,) = self._slide.values
        if not (self.telling and shown):
            return
        name, achievement = self.telling
        place = FRect((left, top + 12), _SIZE)
        with canvas.clipped(FRect(left, top, place.w, place.bottom - top)):
            place.y -= (1 - shown) * (place.h + 12)
            canvas.box(place, CREAM, 14)
            picture, words = cut_left(place.inflate(-16, -6), 52, 8)
            heading, about = cut_top(words, 26)
            canvas.sprite(badge(achievement.picture, achievement.game, canvas.px(52)), picture.center)
            earned = _("You have earned “{title}”") if achievement.is_of_a_pastime else _("{name} has earned “{title}”")
            canvas.text(earned.format(name=plain(name), title=_(achievement.title)), heading, LABEL, INK)
            canvas.text(_(achievement.about), about, SMALL._replace(size=15, least=12), INK)

    def _look_for_news(self) -> None:
        statistics = self._app.statistics
        if self._adding_up is None and len(statistics.entered) > self._entered:
            self._entered, self._ledger = len(statistics.entered), Ledger()
            self._adding_up = statistics.add_up(self._ledger)
        if self._adding_up and self._adding_up.work():
            self._waiting = deque(
                (name, achievement)
                for name, person in self._ledger.people.items()
                for achievement, earned in person.earned.items()
                if earned.match in statistics.entered and (name, achievement) not in self._app.announced
            )
            self._adding_up, self._ledger = None, Ledger()


class PastimeHerald(Herald):
    """Announces what the tour and the puzzles earn from now on."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.tour.read()
        app.puzzles.read()
        self._known = self._earned()

    def look_again(self) -> None:
        earned = self._earned()
        self._waiting.extend(("", each) for each in earned if each not in self._known)
        self._known = earned

    def _look_for_news(self) -> None:
        """They come only with `look_again`."""

    def _earned(self) -> list[Achievement]:
        progress = pastime_progress(self._app.tour, self._app.puzzles.progress)
        return [each for each, count in progress.items() if count == each.goal]
