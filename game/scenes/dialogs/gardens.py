"""The garden picker. It follows the files, so a map saved in Tiled shows at once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.art.croquet.previews import draw_preview, is_painted, painting, spoken, title_of
from game.gardens.catalogue import Entry, list_maps
from game.gardens.faults import MapError
from game.gardens.starter import write_starter
from game.i18n import _, ngettext
from game.scenes.app import App
from game.scenes.dialogs.garden_reader import GardenReader
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.remarks import Remarks, colour_of, draw_first_remarks, remarks_on
from game.scenes.dialogs.sheet import Sheet, tell
from game.storage.folders import gardens_folder, show_folder
from game.ui.boxes import box_at, columns, cut_bottom, cut_right, cut_top, grid
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import CORAL, CREAM, MIST, NIGHT, PANEL, SUN
from game.ui.sound import Cue
from game.ui.text import HEADING, LABEL, SMALL
from game.ui.widgets import Button, Spot, Widget

_WATCH_TICKS = 24
_DETAILS = 360
_DONE = object()


class GardenPicker(Sheet):
    def __init__(self, app: App, current: Path, choose: Callable[[Entry], None]) -> None:
        super().__init__(app)
        self._choose, self._pager = choose, Pager(8)
        self._folder = gardens_folder(app.scribe.home)
        self._reader = GardenReader()
        self._chore: Iterator[None] = iter(())
        self._paths: list[Path] = []
        self._with_signs: list[Path] = []
        self._looked_at = self._given = current
        self.is_complete = False
        """Whether the last frame showed every garden of the page, with its picture."""
        self._look_at(current)

    def title(self) -> str:
        return _("Choose a garden")

    def hints(self) -> list[tuple[Verb, str]]:
        entry = self._reader.ready(self._looked_at)
        return [*([(Verb.READ, _("Read the warnings"))] if entry and remarks_on(entry) else []), *super().hints()]

    def entry(self, path: Path) -> Entry:
        return self._reader.entry(path)

    def widgets(self) -> Sequence[Widget]:
        tiles = [Spot(str(path), tile, partial(self._pick, path)) for path, tile in self._tiles()]
        signs = [
            Spot(f"warnings-{path}", _sign_on(tile), partial(self._read_remarks, path), focusable=False)
            for path, tile in self._tiles()
            if (entry := self._reader.ready(path)) and remarks_on(entry)
        ]
        folder, new, pages = columns(cut_bottom(cut_right(self.body, _DETAILS, 20)[1], 46)[0], 3, 12)
        return [
            *tiles,
            *signs,
            Button("folder", folder, _("Open my folder"), self._open_folder, "folder"),
            Button("new", new, _("New garden"), self._new_garden, "hoop"),
            *self._pager.widgets(pages),
        ]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.READ:
            self._read_remarks(self._looked_at)
        elif not self._pager.handle(gesture):
            super().handle(gesture)
        self._looked_at = next((path for path in self._paths if str(path) == self.focus.key), self._looked_at)

    def tick(self) -> None:
        if self.stage.clock.ticks % _WATCH_TICKS == 0 and not self._reader.is_busy:
            forgot, paths = self._reader.keep_only(self._shown()), self._listed()
            if forgot or paths != self._paths:
                self._paths = paths
                self.refresh()

    def work_ahead(self) -> bool:
        """Maps are read and painted a little after each frame, so that the picker answers while they come."""
        return self._has_read_all() and self._paint_a_little()

    def draw_body(self, canvas: Canvas) -> None:
        entries = map(self._reader.ready, self._shown())
        self.is_complete = all(entry and is_painted(canvas.scale, entry) for entry in entries)
        if not self.is_complete:
            self.stage.clock.wake(0.05)
        if entry := self._reader.ready(self._looked_at):
            _draw_details(canvas, entry, cut_right(self.body, _DETAILS)[0])
        for place in self._places()[len(self._tiles()) :]:
            canvas.box(place, PANEL, 12, outline=2)
        for path, tile in self._tiles():
            self._draw_tile(canvas, path, tile)

    def _has_read_all(self) -> bool:
        if not self._reader.fetch(self._shown()):
            return False
        if self._with_signs != (with_signs := [path for path in self._shown() if remarks_on(self.entry(path))]):
            self._with_signs = with_signs
            self.refresh()
        return True

    def _paint_a_little(self) -> bool:
        """True once all that shows is painted."""
        if next(self._chore, _DONE) is _DONE:
            waiting = [entry for entry in map(self.entry, self._shown()) if not is_painted(self.stage.scale, entry)]
            if not waiting:
                return True
            self._chore = painting(self.stage.scale, waiting[0])
        return False

    def _draw_tile(self, canvas: Canvas, path: Path, tile: FRect) -> None:
        canvas.box(tile, PANEL, 12)
        picture, words = cut_top(tile.inflate(-12, -12), tile.h - 84, 3)
        heading, words = cut_top(words, 26)
        author, hoops = cut_top(words, 21)
        entry = self._reader.ready(path)
        _draw_picture(canvas, entry, picture)
        if entry is None:
            return
        canvas.text(title_of(entry), heading, LABEL._replace(size=18), SUN if path == self._given else CREAM, CENTRE)
        if entry.map:
            number = len(entry.map.garden.hoops)
            canvas.text(entry.map.author, author, SMALL._replace(size=14), MIST, CENTRE)
            canvas.text(
                ngettext("{count} hoop", "{count} hoops", number).format(count=number), hoops, SMALL, CREAM, CENTRE
            )
        else:
            canvas.text(_("Cannot be played"), words, SMALL, CORAL, CENTRE)
        if remarks_on(entry):
            canvas.disc(_sign_on(tile).center, 18, NIGHT)
            canvas.icon("warning", _sign_on(tile).move(0, -1).center, 22, colour_of(entry))

    def _shown(self) -> list[Path]:
        return [self._looked_at, *self._pager.slice(self._paths)]

    def _tiles(self) -> list[tuple[Path, FRect]]:
        return list(zip(self._pager.slice(self._paths), self._places(), strict=False))

    def _places(self) -> list[FRect]:
        return grid(cut_bottom(cut_right(self.body, _DETAILS, 20)[1], 46, 14)[1], 4, 2, 12)

    def _listed(self) -> list[Path]:
        paths = list_maps([self._folder])
        return paths if self._given.resolve() in map(Path.resolve, paths) else [*paths, self._given]

    def _look_at(self, path: Path) -> None:
        self._paths = self._listed()
        index = [listed.resolve() for listed in self._paths].index(path.resolve())
        self._looked_at = self._paths[index]
        self._pager.page, self.focus.key = index // self._pager.size, str(self._looked_at)

    def _pick(self, path: Path) -> None:
        self._reader.keep_only(self._shown())
        if (entry := self.entry(path)).map:
            self.stage.pop()
            self._choose(entry)
        else:
            self.stage.speaker.play(Cue.REFUSE)

    def _read_remarks(self, path: Path) -> None:
        if remarks_on(entry := self.entry(path)):
            self.stage.push(Remarks(self.app, entry))

    def _new_garden(self) -> None:
        path = next(path for number in count(1) if not (path := self._folder / f"my-garden-{number}.tmx").exists())
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_starter(path)
        except (OSError, MapError) as error:
            tell(self.app, _("New garden"), str(error))
            return
        self._look_at(path)
        tell(
            self.app,
            _("New garden"),
            _("Open {file} in the Tiled map editor. Each save shows here at once.").format(file=path),
        )

    def _open_folder(self) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            show_folder(self._folder)
        except OSError:
            tell(self.app, _("Open my folder"), _("Your own gardens go in {folder}").format(folder=self._folder))


def _sign_on(tile: FRect) -> FRect:
    return box_at((tile.right - 28, tile.y + 28), 44, 44)


def _draw_picture(canvas: Canvas, entry: Entry | None, rect: FRect) -> None:
    if entry and is_painted(canvas.scale, entry):
        draw_preview(canvas, entry, rect)
    else:
        canvas.box(rect, NIGHT)
        canvas.icon("hoop", rect.center, 44, PANEL)


def _draw_details(canvas: Canvas, entry: Entry, rect: FRect) -> None:
    """The picture gives way to any warnings."""
    picture, words = cut_top(rect, rect.w * (0.6 if remarks_on(entry) else 1), 8)
    _draw_picture(canvas, entry, picture.inflate(picture.h - picture.w, 0))
    heading, words = cut_top(words, 34, 2)
    canvas.text(title_of(entry), heading, HEADING, SUN)
    if entry.map and entry.map.description:
        room = cut_top(words, 68)[0] if entry.map.warnings else words
        taken = canvas.text(spoken(entry, entry.map.description), room, SMALL._replace(size=18), CREAM, level=TOP)
        words = cut_top(words, taken.h, 10)[1]
    draw_first_remarks(canvas, entry, words)
