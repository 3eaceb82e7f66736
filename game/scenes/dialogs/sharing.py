"""Share: a garden is packed as one file, and the player is told where that is."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.text import shown_path
from game.gardens.titles import title_of
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.garden_reader import FileWork
from game.scenes.dialogs.garden_sheet import GardenSheet
from game.scenes.dialogs.sheet import Offer
from game.storage.folders import folders_to_share_in, show_file
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CORAL, CREAM, MIST, SUN
from game.ui.text import BODY, HEADING, SMALL


class Sharing(GardenSheet):
    def __init__(self, app: App, entry: Entry) -> None:
        from game.gardens.swapping import share

        super().__init__(app, entry)
        folders = folders_to_share_in(app.scribe.home)
        self._packing = FileWork(lambda: share(entry.path, title_of(entry), folders))
        self.pack: Path | None = None
        self._trouble = ""

    def title(self) -> str:
        return _("Share a garden")

    def offers(self) -> Sequence[Offer]:
        show = [Offer("show", _("Show the file"), self._show, primary=True, icon="folder")] if self.pack else []
        return [*show, Offer("ok", _("Close"), self.back)] if self.pack or self._trouble else []

    def follow_up(self) -> bool:
        if self.pack or self._trouble:
            return True
        try:
            self.pack = self._packing.poll()
        except MapError as error:
            self._trouble = str(error)
        if self.pack or self._trouble:
            self.refresh()
        return False

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        if self.pack is None:
            canvas.text(self._trouble or _("Packing…"), room, BODY, CORAL if self._trouble else MIST, level=TOP)
            return
        name, room = cut_top(room, 36, 2)
        canvas.text(shown_path(self.pack.name), name, HEADING, SUN)
        place = _("The file is in {folder}").format(folder=shown_path(self.pack.parent))
        room = cut_top(room, canvas.text(place, cut_top(room, 84)[0], SMALL, MIST, level=TOP).h, 16)[1]
        advice = _("It holds the whole garden. Send it to a friend, who drops it on the game’s window.")
        room = cut_top(room, canvas.text(advice, room, BODY, CREAM, level=TOP).h, 16)[1]
        canvas.text(self._trouble, room, SMALL, CORAL, level=TOP)

    def _show(self) -> None:
        assert self.pack is not None
        try:
            show_file(self.pack)
        except OSError:
            self._trouble = _("The folder could not be opened from here.")
