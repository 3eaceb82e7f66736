"""A stop's card: its idea, its rivals and its goals."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.art.croquet.previews import PreviewPainter, draw_preview
from game.art.portraits import portrait
from game.art.tour import UNWON, draw_star
from game.cast import cast
from game.gardens.catalogue import Entry
from game.gardens.titles import title_of
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.garden_reader import GardenReader
from game.scenes.dialogs.sheet import Offer, Sheet, button_row
from game.scenes.tour.progress import numbered_title, reached, stars_at
from game.scenes.tour.table import ToMap, begin, resume
from game.storage.save import Saved
from game.tour.stops import TourStop
from game.ui.boxes import box_at, columns, cut_bottom, cut_left, cut_top, rows
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.chores import advance
from game.ui.palette import CREAM, MIST, PANEL, SUN
from game.ui.text import BODY, HEADING, LEAD, SMALL, TAG
from game.ui.widgets import Widget
from game.words.levels import LEVEL_NAMES
from game.words.titles import TITLES
from game.words.tour import goal_in_words

_BUTTONS = 54


class StopCard(Sheet):
    size = (1000, 640)

    def __init__(self, app: App, stop: TourStop, to_map: ToMap) -> None:
        super().__init__(app)
        self.stop, self._to_map = stop, to_map
        self._garden: Entry | None = None
        self._picturing = self._picture_the_garden()
        self._is_open = stop in reached(app)
        self._unfinished = self._find_unfinished()

    def title(self) -> str:
        return numbered_title(self.stop)

    def widgets(self) -> Sequence[Widget]:
        offers = [Offer("play", _("Play"), self._begin, True, "play")] if self._is_open else []
        if self._unfinished:
            offers = [
                Offer("continue", _("Continue"), self._continue, True, "play"),
                Offer("again", _("Start again"), self._begin, icon="again"),
            ]
        offers.append(Offer("map", _("To the map"), self.back, icon="flag"))
        return button_row(offers, cut_bottom(self.body, _BUTTONS)[0])

    def work_ahead(self) -> bool:
        return advance(self._picturing)

    def draw_body(self, canvas: Canvas) -> None:
        scene, page = cut_left(cut_bottom(self.body, _BUTTONS, 16)[1], 330, 26)
        idea, page = cut_top(page, 84, 6)
        rivals, page = cut_top(page, 112, 10)
        terms, goals = cut_bottom(page, 62, 6)
        self._draw_setting(canvas, scene)
        canvas.text(_(self.stop.idea), idea, BODY._replace(size=20), level=TOP)
        self._draw_rivals(canvas, rivals)
        won = stars_at(self.app, self.stop)
        for number, (goal, row) in enumerate(zip(self.stop.goals, rows(goals, 3, 6), strict=True), 1):
            canvas.box(row, PANEL)
            draw_star(canvas, (row.x + 30, row.centery), 30, SUN if number in won else UNWON)
            canvas.text(goal_in_words(goal), cut_left(row, 60)[1], LEAD)
        if self._is_open:
            words = _("Every star takes a win, and is yours to keep. With a hint or undo, you can win only the first.")
        else:
            words = _("This stop opens when you have won the one before it, or lost there three times.")
        canvas.text(words, terms, SMALL, MIST if self._is_open else SUN)

    def _picture_the_garden(self) -> Iterator[None]:
        if self.stop.garden:
            reader, previews, path = GardenReader(), PreviewPainter(), self.stop.garden_file
            while not (reader.fetch([path]) and previews.work(self.stage.scale, [reader.entry(path)])):
                yield
            self._garden = reader.entry(path)
            self.stage.clock.wake()

    def _draw_setting(self, canvas: Canvas, rect: FRect) -> None:
        caption, picture = cut_bottom(rect, 62, 8)
        game = _(TITLES[self.stop.game])
        if self._garden:
            draw_preview(canvas, self._garden, picture)
        else:
            canvas.box(picture, PANEL)
        if not self.stop.garden:
            canvas.picture(f"emblems/{self.stop.game}", picture.inflate(-20, -20))
        name, place = rows(caption, 2, 0)
        canvas.text(game, name, HEADING, SUN, CENTRE)
        garden = title_of(self._garden) if self._garden else ""
        canvas.text(garden if self.stop.garden else _("On the picnic blanket"), place, BODY, MIST, CENTRE)

    def _draw_rivals(self, canvas: Canvas, rect: FRect) -> None:
        rivals = self.stop.rivals
        for (likeness, level), cell in zip(rivals.items(), columns(rect, len(rivals), 8), strict=True):
            rival, is_narrow = cast().rivals[likeness], len(rivals) > 2
            face, words = cut_top(cell, 64) if is_narrow else cut_left(cell, 88, 10)
            canvas.sprite(portrait(likeness, canvas.px(min(face.size))), face.center)
            if is_narrow:
                name, strength = rows(words, 2, 0)
                canvas.text(rival.name, name, LEAD, CREAM, CENTRE)
                canvas.text(_(LEVEL_NAMES[level]), strength, TAG, MIST, CENTRE)
            else:
                name, about = cut_top(box_at(words.center, words.w, 88), 34)
                canvas.text(f"{rival.name} · {_(LEVEL_NAMES[level])}", name, LEAD)
                canvas.text(_(rival.about), about, SMALL, MIST, level=TOP)

    def _find_unfinished(self) -> Saved | None:
        """Only a name that the shelf lists is opened, since the progress may have been edited."""
        self.app.saves.survey().finish()
        shelf, name = self.app.saves.shelf(), self.app.tour.at(self.stop.name).latest
        saved = next((shelf.read(each.name) for each in shelf.matches if each.name == name), None)
        return saved if saved and saved.save.attempt and saved.save.attempt.stop == self.stop.name else None

    def _begin(self) -> None:
        if self._unfinished:
            self.app.saves.shelf().delete(self._unfinished.name)
        begin(self.app, self.stop, self._to_map)

    def _continue(self) -> None:
        assert self._unfinished is not None
        resume(self.app, self.stop, self._unfinished, self._to_map)
