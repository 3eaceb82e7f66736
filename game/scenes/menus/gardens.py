"""The garden picker. It follows the files, so a map saved in Tiled shows at once."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.gardens.catalogue import Entry, list_maps
from game.gardens.faults import MapError
from game.gardens.starter import write_starter
from game.i18n import _, ngettext
from game.scenes.app import App
from game.scenes.menus.paging import Pager
from game.scenes.menus.previews import draw_preview, is_painted, spoken, title_of
from game.scenes.menus.sheet import Sheet, tell
from game.storage.folders import gardens_folder, show_folder
from game.ui.actions import Action
from game.ui.boxes import columns, cut_bottom, cut_right, cut_top, grid
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.palette import CORAL, CREAM, MIST, NIGHT, PANEL, SUN
from game.ui.sound import Cue
from game.ui.text import HEADING, LABEL, SMALL
from game.ui.widgets import Button, Spot, Widget

_WATCH_TICKS = 24
_DETAILS = 360


class GardenPicker(Sheet):
    def __init__(self, app: App, current: Path, choose: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._choose, self._pager = choose, Pager(8)
        self._folder = gardens_folder(app.scribe.home)
        self._entries: dict[Path, Entry] = {}
        self._paths: list[Path] = []
        self._looked_at = self._given = current
        self._look_at(current)

    def title(self) -> str:
        return _("Choose a garden")

    def entry(self, path: Path) -> Entry:
        if path not in self._entries:
            self._entries[path] = Entry.read(path)
        return self._entries[path]

    def widgets(self) -> Sequence[Widget]:
        tiles = [Spot(str(path), tile, partial(self._pick, path)) for path, tile in self._tiles()]
        folder, new, pages = columns(cut_bottom(cut_right(self.body, _DETAILS, 20)[1], 46)[0], 3, 12)
        return [
            *tiles,
            Button("folder", folder, _("Open my folder"), self._open_folder, "folder"),
            Button("new", new, _("New garden"), self._new_garden, "hoop"),
            *self._pager.widgets(pages),
        ]

    def handle(self, action: Action) -> None:
        if not self._pager.handle(action):
            super().handle(action)
        self._looked_at = next((path for path in self._paths if str(path) == self.focus.key), self._looked_at)

    def tick(self) -> None:
        if self.stage.clock.ticks % _WATCH_TICKS == 0:
            wanted = {self._looked_at, *self._pager.slice(self._paths)}
            kept = {path: entry for path, entry in self._entries.items() if path in wanted and not entry.stale()}
            paths = self._listed()
            if (paths, len(kept)) != (self._paths, len(self._entries)):
                self._paths, self._entries = paths, kept
                self.refresh()

    def draw_body(self, canvas: Canvas) -> None:
        """At most one picture is painted in a frame, so that the picker answers while they come."""
        shown = [self.entry(path) for path in (self._looked_at, *self._pager.slice(self._paths))]
        waiting = [entry for entry in shown if not is_painted(canvas, entry)][1:]
        if waiting:
            self.stage.clock.wake(0.05)
        self._draw_details(canvas, shown[0], cut_right(self.body, _DETAILS)[0])
        for place in self._places()[len(self._tiles()) :]:
            canvas.box(place, PANEL, 12, outline=2)
        for path, tile in self._tiles():
            self._draw_tile(canvas, self.entry(path), tile, self.entry(path) not in waiting)

    def _draw_tile(self, canvas: Canvas, entry: Entry, tile: FRect, ready: bool) -> None:
        canvas.box(tile, PANEL, 12)
        picture, words = cut_top(tile.inflate(-12, -12), tile.h - 84, 3)
        canvas.box(picture, NIGHT)
        if ready:
            draw_preview(canvas, entry, picture)
        heading, words = cut_top(words, 26)
        author, hoops = cut_top(words, 21)
        canvas.text(
            title_of(entry), heading, LABEL._replace(size=18), SUN if entry.path == self._given else CREAM, CENTRE
        )
        if entry.map:
            number = len(entry.map.garden.hoops)
            canvas.text(entry.map.author, author, SMALL._replace(size=14), MIST, CENTRE)
            canvas.text(
                ngettext("{count} hoop", "{count} hoops", number).format(count=number), hoops, SMALL, CREAM, CENTRE
            )
        else:
            canvas.text(_("Cannot be played"), words, SMALL, CORAL, CENTRE)

    def _draw_details(self, canvas: Canvas, entry: Entry, rect: FRect) -> None:
        picture, words = cut_top(rect, rect.w if entry.map else rect.w * 0.7, 8)
        draw_preview(canvas, entry, picture if entry.map else picture.inflate(picture.h - picture.w, 0))
        heading, words = cut_top(words, 34, 2)
        canvas.text(title_of(entry), heading, HEADING, SUN)
        if entry.map:
            text = "\n".join([spoken(entry, entry.map.description), *entry.map.warnings])
            canvas.text(text, words, SMALL._replace(size=18), CREAM, level=TOP)
        elif entry.error:
            canvas.text("\n".join(fault.message for fault in entry.error.faults), words, SMALL, CORAL, level=TOP)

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
        if self.entry(path).map:
            self.stage.pop()
            self._choose(path)
        else:
            self.stage.speaker.play(Cue.REFUSE)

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
