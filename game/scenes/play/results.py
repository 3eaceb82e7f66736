"""Who won, and what now."""

from collections import Counter
from collections.abc import Callable, Sequence

from pygame import FRect

from game.i18n import _, ngettext
from game.rules.protocol import Seat
from game.scenes.app import Screen
from game.scenes.dialogs.sheet import Sheet
from game.scenes.table.clips import CONFETTI
from game.scenes.table.scene import TableScene
from game.ui.boxes import box_at, columns, cut_bottom, cut_left, cut_right, rows
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.gestures import Verb
from game.ui.palette import CREAM, INK, MIST, PANEL, SUN
from game.ui.particles import Particles
from game.ui.text import HEADING, SMALL, TAG
from game.ui.widgets import Button, Widget


class _LastLook(Screen):
    """The table as the game left it."""

    def build(self) -> Sequence[Widget]:
        offers = self._table_scene.display.layout.offers
        return [Button("results", offers, _("To the results"), self.back, primary=True)]

    def draw(self, canvas: Canvas) -> None:
        self._table_scene.draw(canvas)
        super().draw(canvas)

    @property
    def _table_scene(self) -> TableScene:
        return next(scene for scene in reversed(self.stage.scenes) if isinstance(scene, TableScene))


class Results(Sheet):
    def __init__(
        self, scene: TableScene, tally: Counter[Seat], rematch: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(scene.app)
        display, self._client = scene.display, scene.client
        self._display, self.tally, self._rematch, self._leave = display, tally, rematch, leave
        self._finished = list(display.shown.finished)
        self.size = (940, 216 + 64 * max(4, len(display.names)))
        self._confetti = Particles(self.stage.clock)
        self._confetti.burst((self.panel.x + 150, self.panel.centery - 60), CONFETTI)

    def title(self) -> str:
        return _("{name} wins!").format(name=self._display.names[self._finished[0]])

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.CONFIRM, _("Choose"))]

    def back(self) -> None:
        self._leave()

    def widgets(self) -> Sequence[Widget]:
        choices = [
            ("rematch", _("Rematch"), self._rematch),
            ("look", _("See the table"), self._look),
            ("title", _("To the title"), self._leave),
        ]
        if not self._client.status.situation.over:
            choices.insert(1, ("play-on", _("Play on for places"), self._play_on))
        places = columns(cut_bottom(self.body, 54)[0], len(choices), 14)
        return [
            Button(key, place, label, act, primary=key == "rematch")
            for (key, label, act), place in zip(choices, places, strict=True)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        art, board = cut_left(cut_bottom(self.body, 54, 20)[1], 230, 20)
        canvas.picture("cast/trophy", box_at(art.center, 210, min(art.h, 250)))
        others = [seat for seat in range(len(self._display.names)) if seat not in self._finished]
        for seat, row in zip([*self._finished, *others], rows(board, len(self._display.names), 8, 80), strict=True):
            self._draw_row(canvas, seat, row)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def _play_on(self) -> None:
        self._client.play_on()
        self.stage.pop()

    def _look(self) -> None:
        self.stage.push(_LastLook(self.app))

    def _draw_row(self, canvas: Canvas, seat: Seat, row: FRect) -> None:
        display, won = self._display, seat == self._finished[0]
        ink, faint = (INK, INK) if won else (CREAM, MIST)
        canvas.box(row, SUN if won else PANEL, 14)
        place, rest = cut_left(row.inflate(-20, 0), 34)
        token, rest = cut_left(rest, 52, 4)
        wins, rest = cut_right(rest, 84, 8)
        name, summary = cut_left(rest, rest.w * 0.45)
        canvas.text(str(self._finished.index(seat) + 1) if seat in self._finished else "–", place, HEADING, ink, CENTRE)
        display.draw_token(canvas, seat, token.center, 40)
        canvas.text(display.names[seat], name, HEADING, ink)
        canvas.text(
            display.edition.words.sum_up(self._client.events, display.shown, seat), summary, SMALL, faint, RIGHT
        )
        count = self.tally[seat]
        canvas.text(ngettext("{count} win", "{count} wins", count).format(count=count), wins, TAG, ink, RIGHT)
