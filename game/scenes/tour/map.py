"""The map of the summer tour."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.art.portraits import portrait
from game.art.tour import SEA, UNWON, draw_star
from game.cast import Mood
from game.i18n import _
from game.points import Point
from game.scenes.app import App
from game.scenes.table.callouts import outlined
from game.scenes.tour.card import StopCard
from game.scenes.tour.progress import island, numbered_title, reached, stars_at, stars_in_words
from game.scenes.tour.travel import OnTour, travel
from game.tour.stops import MAP_SIZE, TourStop, stops
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import Glide
from game.ui.gestures import Verb
from game.ui.glyphs import draw_hints
from game.ui.palette import CREAM, INK, MIST, MOSS, NIGHT, SAND, SHADE, SUN, WHITE
from game.ui.text import LABEL, LEAD, TAG
from game.ui.widgets import Button, Hotspot, Widget, draw_panel

_FACE = 56


def show_map(app: App, stop: TourStop, with_card: bool = False) -> None:
    """From a table, which is left."""
    travel(app, TourMap(app, stop))
    if with_card:
        app.stage.push(StopCard(app, stop, partial(show_map, app)))


class TourMap(OnTour):
    def __init__(self, app: App, at: TourStop | None = None) -> None:
        super().__init__(app)
        app.tour.read()
        self.focus.key = (at or reached(app)[-1]).name
        self._ring: Glide | None = None

    @property
    def _map(self) -> FRect:
        return box_at(self.stage.rect.center, *MAP_SIZE)

    def build(self) -> Sequence[Widget]:
        spots = [
            Hotspot(stop.name, box_at(self._place(stop), _FACE + 20), partial(self._open, stop), ringed=False)
            for stop in stops()
        ]
        corner = FRect(self.stage.rect.right - 60, 16, 44, 44)
        return [*spots, Button("close", corner, "", self.back, icon="close", focusable=False)]

    def prepare(self) -> bool:
        return island(self.app).prepare()

    def draw(self, canvas: Canvas) -> None:
        self.draw_covered(canvas)
        if stop := next((stop for stop in stops() if stop.name == self.focus.key), None):
            self._draw_focus(canvas, stop)
        super().draw(canvas)
        hints = FRect(self.stage.rect.right - 334, self.stage.rect.bottom - 46, 324, 36)
        draw_panel(canvas, hints, 14)
        pressable = [(Verb.CONFIRM, _("Choose")), (Verb.BACK, _("Back"))]
        draw_hints(canvas, self.stage.input, pressable, hints.inflate(-16, -8), CENTRE)

    def draw_covered(self, canvas: Canvas) -> None:
        open_stops = reached(self.app)
        if self._map != self.stage.rect:
            canvas.fill(SEA)
        canvas.sprite(island(self.app).picture(), self._map.center)
        for stop in stops():
            self._draw_stop(canvas, stop, stop in open_stops)
        heading = outlined(_("The summer tour"), canvas.px(46), SUN)
        canvas.sprite(heading, (20 + heading.width / canvas.scale / 2, 42))
        tally = FRect(26, 80, 230, 38)
        draw_panel(canvas, tally, 17)
        draw_star(canvas, (tally.x + 22, tally.centery), 22)
        canvas.text(stars_in_words(self.app), tally.inflate(-50, -4).move(17, 0), LEAD, CREAM, CENTRE)

    def _place(self, stop: TourStop) -> Point:
        return self._map.x + stop.at[0], self._map.y + stop.at[1]

    def _open(self, stop: TourStop) -> None:
        self.stage.push(StopCard(self.app, stop, partial(show_map, self.app)))

    def _draw_stop(self, canvas: Canvas, stop: TourStop, is_open: bool) -> None:
        (x, y), stars = self._place(stop), stars_at(self.app, stop)
        face = _FACE if is_open else _FACE - 8
        canvas.disc((x + 1, y + 4), face / 2 + 6, NIGHT, 70)
        canvas.disc((x, y), face / 2 + 6, INK)
        canvas.disc((x, y), face / 2 + 4, CREAM if stars else SUN if is_open else SAND)
        mood = Mood.SULKING if len(stars) == len(stop.goals) else Mood.CALM
        canvas.sprite(portrait(next(iter(stop.rivals)), canvas.px(face), mood), (x, y))
        badge = x - face / 2, y - face / 2 + 6
        if is_open:
            for index in range(len(stop.goals)):
                spot = x + 23 * (index - 1), y + face / 2 + (10 if index == 1 else 5)
                draw_star(canvas, spot, 20, SUN if index < len(stars) else UNWON)
        else:
            canvas.disc((x, y), face / 2, SHADE, 90)
            canvas.disc((x + 19, y + 19), 11, SHADE)
            canvas.icon("lock", (x + 19, y + 19), 13, MIST)
        if stop.game == "clover":
            canvas.disc((x + face / 2, badge[1]), 13, CREAM)
            canvas.picture("clover/lucky", box_at((x + face / 2, badge[1]), 22))
        canvas.disc(badge, 13, SHADE if is_open else MOSS)
        canvas.text(str(stops().index(stop) + 1), box_at(badge, 26, 22), TAG, CREAM, CENTRE)

    def _draw_focus(self, canvas: Canvas, stop: TourStop) -> None:
        self._ring = self._ring or Glide(self.stage.clock, *self._place(stop))
        self._ring.to(*self._place(stop), seconds=0.12)
        x, y = self._ring.values
        canvas.box(box_at((x, y + 5), _FACE + 32, _FACE + 38), WHITE, 24, outline=3)
        title = numbered_title(stop)
        label = box_at((x, y - _FACE - 14), canvas.text_width(title, LABEL) + 28, 38).clamp(self.stage.rect)
        canvas.polygon([(x - 10, label.bottom), (x + 10, label.bottom), (x, label.bottom + 11)], MOSS)
        draw_panel(canvas, label, 12)
        canvas.text(title, label, LABEL, CREAM, CENTRE)
