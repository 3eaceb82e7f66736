"""The garden picker. It follows the files, so a map saved in Tiled shows at once."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from pygame import FRect

from game.art.croquet.previews import PreviewPainter, is_painted
from game.gardens.catalogue import Entry, list_maps
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.garden_reader import FileWork, GardenReader
from game.scenes.dialogs.garden_tiles import draw_details, draw_tile, foot_of, sign_on
from game.scenes.dialogs.paging import Pager
from game.scenes.dialogs.remarks import RemarksSheet, remarks_on
from game.scenes.dialogs.sharing import Sharing
from game.scenes.dialogs.sheet import Offer, Sheet, button_row, tell
from game.scenes.dialogs.surprise import Surprises
from game.storage.folders import gardens_folder, show_folder
from game.ui.boxes import cut_bottom, cut_right, cut_top, grid
from game.ui.canvas import Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import PANEL, WHITE
from game.ui.sound import Cue
from game.ui.text import LABEL
from game.ui.widgets import Button, Hotspot, Widget

_WATCH_TICKS = 24
_DETAILS = 340


class Makers(NamedTuple):
    """The ways into the workshop, which lies above the dialogs and so is handed in."""

    new: Callable[["GardenPicker"], object]
    edit: Callable[["GardenPicker", Entry], object]


@runtime_checkable
class LeadsToWorkshop(Protocol):
    def makers(self) -> Makers: ...


def makers_of(app: App) -> Makers | None:
    """For a screen that lies below the workshop too: those of a menu beneath it on the stack."""
    return next((scene.makers() for scene in app.stage.scenes if isinstance(scene, LeadsToWorkshop)), None)


class GardenPicker(Sheet):
    def __init__(self, app: App, current: Path, choose: Callable[[Entry], None], makers: Makers | None = None) -> None:
        super().__init__(app)
        self._choose, self._makers, self._pager = choose, makers, Pager(8)
        self.folder = gardens_folder(app.scribe.home)
        self._reader = GardenReader()
        self._previews = PreviewPainter()
        self._paths: list[Path] = []
        self._listing: FileWork[list[Path]] | None = None
        self._laid_out: list[Entry] = []
        self._looked_at = self._given = current
        self.is_complete = False
        """Whether the last frame showed every garden of the page, with its picture."""
        self.look_at(current)

    def title(self) -> str:
        return _("Choose a garden")

    def hints(self) -> list[tuple[Verb, str]]:
        entry = self._reader.ready(self._looked_at)
        return [*([(Verb.READ, _("Read the warnings"))] if entry and remarks_on(entry) else []), *super().hints()]

    def entry(self, path: Path) -> Entry:
        return self._reader.entry(path)

    def widgets(self) -> Sequence[Widget]:
        widgets: list[Widget] = []
        for path, tile in self._tiles():
            buttons = self._buttons_on(tile) if path == self._looked_at else []
            spot = cut_top(tile, foot_of(tile).y - tile.y - 4)[0] if buttons else tile
            widgets += [Hotspot(str(path), spot, partial(self.pick, path), ringed=False), *buttons]
            if (entry := self._reader.ready(path)) and remarks_on(entry):
                read = partial(self._read_remarks, path)
                widgets.append(Hotspot(f"warnings-{path}", sign_on(tile), read, focusable=False))
        return [*widgets, *self._bottom_row()]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.READ:
            self._read_remarks(self._looked_at)
        elif not self._pager.handle(gesture):
            super().handle(gesture)
        self._looked_at = next((path for path in self._paths if str(path) == self.focus.key), self._looked_at)

    def tick(self) -> None:
        if self.stage.clock.ticks % _WATCH_TICKS == 0 and not self._reader.is_busy:
            self._listing = self._listing or FileWork(self._listed)
            if self._reader.keep_only(self._shown()):
                self.refresh()
        if self._listing and (paths := self._listing.poll()):
            self._listing = None
            if paths != self._paths:
                self._paths = paths
                self.refresh()

    def work_ahead(self) -> bool:
        """Maps are read and painted a little after each frame, so that the picker answers while they come."""
        return self._has_read_all() and self._previews.work(self.stage.scale, map(self.entry, self._shown()))

    def draw_body(self, canvas: Canvas) -> None:
        entries = map(self._reader.ready, self._shown())
        self.is_complete = all(entry and is_painted(canvas.scale, entry) for entry in entries)
        if not self.is_complete:
            self.stage.clock.wake(0.05)
        if entry := self._reader.ready(self._looked_at):
            draw_details(canvas, entry, cut_right(cut_bottom(self.body, 46, 8)[1], _DETAILS)[0])
        for place in self._places()[len(self._tiles()) :]:
            canvas.box(place, PANEL, 12, outline=2)
        for path, tile in self._tiles():
            has_buttons = path == self._looked_at and bool(self._buttons_on(tile))
            draw_tile(canvas, self._reader.ready(path), tile, path == self._given, has_buttons)
            if str(path) == self.focus.key:
                canvas.box(tile.inflate(8, 8), WHITE, 14, outline=3)

    def _has_read_all(self) -> bool:
        if not self._reader.fetch(self._shown()):
            return False
        entries = [self.entry(path) for path in self._shown()]
        if list(map(id, entries)) != list(map(id, self._laid_out)):
            self._laid_out = entries
            self.refresh()
        return True

    def _buttons_on(self, tile: FRect) -> list[Button]:
        """They lie on the garden's own tile, so that neither pointer nor focus crosses another on its way to them."""
        entry, offers = self._reader.ready(self._looked_at), []
        if entry and self._makers:
            offers.append(Offer("edit", _("Edit"), partial(self._makers.edit, self, entry)))
        if entry and entry.map:
            offers.append(Offer("share", _("Share"), lambda: self.stage.push(Sharing(self.app, entry))))
        return button_row(offers, foot_of(tile), 6, LABEL._replace(size=17))

    def _bottom_row(self) -> list[Widget]:
        offers = [
            *([Offer("new", _("New garden"), partial(self._makers.new, self), icon="hoop")] if self._makers else []),
            Offer("surprise", _("Surprise me"), self._offer_surprises, icon="star"),
            Offer("folder", _("Open my folder"), self._open_folder, icon="folder"),
        ]
        pages, row = cut_right(cut_bottom(self.body, 46)[0], _DETAILS, 20)
        return [*button_row(offers, row, 12), *self._pager.widgets(pages)]

    def _shown(self) -> list[Path]:
        return [self._looked_at, *self._pager.slice(self._paths)]

    def _tiles(self) -> list[tuple[Path, FRect]]:
        return list(zip(self._pager.slice(self._paths), self._places(), strict=False))

    def _places(self) -> list[FRect]:
        return grid(cut_bottom(cut_right(self.body, _DETAILS, 20)[1], 46, 14)[1], 4, 2, 12)

    def _listed(self) -> list[Path]:
        paths = list_maps([self.folder])
        is_listed = self._given in paths or self._given.resolve() in map(Path.resolve, paths)
        return paths if is_listed else [*paths, self._given]

    def look_at(self, path: Path) -> None:
        self._paths, self._listing = self._listed(), None
        real = path.resolve()
        index = next((index for index, listed in enumerate(self._paths) if listed.resolve() == real), 0)
        self._looked_at = self._paths[index]
        self._pager.page, self.focus.key = index // self._pager.size, str(self._looked_at)

    def pick(self, path: Path) -> None:
        self._reader.keep_only(self._shown())
        if (entry := self.entry(path)).map:
            self.stage.pop()
            self._choose(entry)
        else:
            self.stage.speaker.play(Cue.REFUSE)

    def _read_remarks(self, path: Path) -> None:
        if remarks_on(entry := self.entry(path)):
            self.stage.push(RemarksSheet(self.app, entry))

    def _offer_surprises(self) -> None:
        self.stage.push(Surprises(self.app, self.folder, self.pick))

    def _open_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            show_folder(self.folder)
        except OSError:
            tell(self.app, _("Open my folder"), _("Your own gardens go in {folder}").format(folder=self.folder))
