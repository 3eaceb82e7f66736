"""Saving a draft, keeping it through a crash, and leaving the workshop."""

from collections.abc import Callable
from pathlib import Path

from game.gardens.faults import MapError
from game.gardens.text import shown_path
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.sheet import Answer, Dialog, Offer, tell
from game.scenes.workshop.bench import Bench
from game.storage.folders import gardens_folder
from game.ui.sound import Cue
from game.workshop.draft import Draft
from game.workshop.faults import verdict
from game.workshop.keeping import DraftKeeper
from game.workshop.origin import Origin
from game.workshop.saving import SavedDraft, save


class Filing:
    def __init__(self, app: App, keeper: DraftKeeper, origin: Origin | None, show: Callable[[Path], object]) -> None:
        """On leaving, `show` is given the garden that was last saved."""
        self._app, self._keeper, self._origin, self._show = app, keeper, origin, show
        self._kept: Draft | None = None
        self._path: Path | None = None
        self.safe: Draft | None = None
        """The draft as it was opened or last saved. None if only the workshop has it."""
        self.on_leaving: Callable[[], None] = lambda: None

    def offer(self, bench: Bench) -> Offer:
        is_saved = self._path is not None and bench.history.draft == self.safe
        label, icon = (_("Saved"), "check") if is_saved else (_("Save"), "folder")
        return Offer("save", label, lambda: self._save(bench.draft), not is_saved, icon)

    def keep(self, draft: Draft) -> None:
        if draft is not self._kept:
            self._kept = draft
            if draft == self.safe:
                self._keeper.forget()
            else:
                self._keeper.keep(draft, self._origin)

    def leave(self, draft: Draft) -> None:
        if draft == self.safe:
            self._go()
            return
        answers = [
            Answer("save", _("Save"), lambda: self._save(draft, is_leaving=True)),
            Answer("discard", _("Discard"), self._go),
            Answer("stay", _("Go on working")),
        ]
        text = _("“{title}” has changes that are not saved.").format(title=title_of(draft))
        self._app.stage.push(Dialog(self._app, _("Save the garden first?"), text, answers))

    def _save(self, draft: Draft, is_leaving: bool = False) -> None:
        app = self._app
        try:
            saved = save(draft, self._origin, gardens_folder(app.scribe.home))
        except MapError as error:
            tell(app, _("The garden could not be saved"), "\n".join(fault.message for fault in error.faults))
            return
        self.safe, self._origin, self._path = draft, saved.origin, saved.origin.path
        self._keeper.forget()
        app.stage.speaker.play(Cue.HOOP)
        go, stay = Answer("gardens", _("To the gardens"), self._go), Answer("stay", _("Go on working"))
        title = _("The garden is saved as a copy") if saved.why_copy else _("The garden is saved")
        app.stage.push(Dialog(app, title, _receipt(saved, draft), [go] if is_leaving else [go, stay]))

    def _go(self) -> None:
        self.on_leaving()
        self._keeper.forget()
        self._app.stage.pop()
        if self._path:
            self._show(self._path)


def title_of(draft: Draft) -> str:
    return draft.title or _("Untitled")


def _receipt(saved: SavedDraft, draft: Draft) -> str:
    place = _("It is in {file}").format(file=shown_path(saved.origin.path))
    faulty = _("It cannot be played until its faults are mended.") if verdict(draft).faults else ""
    return "\n".join(filter(None, (saved.why_copy, place, faulty)))
