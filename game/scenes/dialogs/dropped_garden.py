"""A map or pack that was dropped on the window: checked, shown, and offered to play or to keep."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.swapping import add_garden, twin_of
from game.gardens.text import shown
from game.gardens.titles import title_of
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.garden_reader import FileWork
from game.scenes.dialogs.garden_sheet import GardenSheet
from game.scenes.dialogs.garden_tiles import draw_about
from game.scenes.dialogs.gardens import GardenPicker
from game.scenes.dialogs.remarks import RemarksSheet, remarks_on
from game.scenes.dialogs.sheet import Offer, tell
from game.storage.folders import gardens_folder
from game.ui.boxes import cut_bottom, cut_left
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CREAM, MIST, PANEL, SUN
from game.ui.text import BODY


class DroppedGarden(GardenSheet):
    def __init__(self, app: App, path: Path, play: Callable[[Entry], None] | None) -> None:
        """Without `play`, the garden can only be kept for later."""
        super().__init__(app, None)
        self._path, self._play, self._folder = path, play, gardens_folder(app.scribe.home)
        self._work: FileWork[tuple[Entry, Entry | None]] | None = FileWork(self._check)
        self._own: Entry | None = None
        """The same garden among the player's."""
        self._is_added = False

    @property
    def is_ready(self) -> bool:
        return self._work is None

    def title(self) -> str:
        return _("This garden cannot be played") if self.entry and self.entry.error else _("A garden has arrived")

    def offers(self) -> Sequence[Offer]:
        entry, offers = self.entry, []
        if entry is None or not self.is_ready:
            return []
        if entry.map and self._play:
            offers.append(Offer("play", _("Play"), partial(self._play, self._own or entry), True, "play"))
        if entry.map and not self._own:
            offers.append(Offer("add", _("Add to my gardens"), partial(self._add, entry), not offers, "folder"))
        if len(remarks_on(entry)) > 1:
            read = partial(self.stage.push, RemarksSheet(self.app, entry))
            offers.append(Offer("read", _("Warnings") if entry.map else _("Read it all"), read, icon="warning"))
        return [*offers, Offer("ok", _("Close"), self.back)]

    def back(self) -> None:
        super().back()
        if self._own and isinstance(picker := self.stage.top, GardenPicker):
            picker.look_at(self._own.path)

    def follow_up(self) -> bool:
        if self._work is None:
            return True
        try:
            if found := self._work.poll():
                (self.entry, self._own), self._work = found, None
                self.refresh()
        except MapError as error:
            self._work, self._is_added = None, False
            self.refresh()
            tell(self.app, _("Add to my gardens"), str(error))
        return False

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        if self.entry is None:
            canvas.text(_("Checking {file}…").format(file=shown(self._path.name)), room, BODY, MIST, level=TOP)
            return
        if note := self._note():
            strip, room = cut_bottom(room, 60, 8)
            canvas.box(strip, PANEL, 12)
            sign, words = cut_left(strip.inflate(-16, -6), 36, 6)
            canvas.icon("check" if self._own else "clock", sign.center, 24, SUN)
            canvas.text(note, words, BODY._replace(size=19), CREAM)
        draw_about(canvas, self.entry, room)

    def _note(self) -> str:
        if self._own:
            return _("It is now among your gardens.") if self._is_added else _("You have this garden already.")
        if self._is_added:
            return _("Adding…")
        return _("Add it now, and play it later.") if self.entry and self.entry.map and not self._play else ""

    def _check(self) -> tuple[Entry, Entry | None]:
        entry = Entry.read(self._path)
        twin = twin_of(self._path, self._folder) if entry.map else None
        return entry, _playable(twin) if twin else None

    def _add(self, entry: Entry) -> None:
        def add() -> tuple[Entry, Entry | None]:
            path = twin_of(entry.path, self._folder) or add_garden(entry.path, title_of(entry), self._folder)
            return entry, _playable(path)

        self._work, self._is_added = FileWork(add), True


def _playable(path: Path) -> Entry | None:
    entry = Entry.read(path)
    return entry if entry.map else None
