"""The ways into the workshop from the garden picker. Work that was left unsaved is offered first."""

from collections.abc import Callable
from functools import partial

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.titles import translated
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.gardens import GardenPicker, Makers
from game.scenes.dialogs.sheet import Answer, Dialog, tell
from game.scenes.workshop.filing import Filing, title_of
from game.scenes.workshop.scene import Workshop
from game.workshop.draft import Draft
from game.workshop.keeping import DraftKeeper
from game.workshop.opening import open_draft, starter_draft
from game.workshop.origin import Origin, why_copy


def new_garden(picker: GardenPicker) -> None:
    _offer_what_was_left(picker, lambda: open_workshop(picker, starter_draft()))


def edit_garden(picker: GardenPicker, entry: Entry) -> None:
    _offer_what_was_left(picker, partial(_edit, picker, entry))


MAKERS = Makers(new=new_garden, edit=edit_garden)


def open_workshop(picker: GardenPicker, draft: Draft, origin: Origin | None = None, is_unsaved: bool = False) -> None:
    filing = Filing(picker.app, _keeper(picker.app), origin, picker.look_at)
    filing.safe = None if is_unsaved else draft
    picker.stage.push(Workshop(picker.app, draft, filing))


def _keeper(app: App) -> DraftKeeper:
    app.draft_keeper = app.draft_keeper or DraftKeeper(app.scribe)
    return app.draft_keeper


def _edit(picker: GardenPicker, entry: Entry) -> None:
    try:
        draft, origin = open_draft(entry.path)
    except MapError as error:
        tell(picker.app, _("That garden cannot be opened"), str(error))
        return
    title = translated(entry, draft.title)
    if title and why_copy(origin):
        title = _("{title} (copy)").format(title=title)
    open_workshop(picker, draft.worded(title=title, description=translated(entry, draft.description)), origin)
    if origin and origin.losses:
        tell(picker.app, _("You will work on a copy"), why_copy(origin))


def _offer_what_was_left(picker: GardenPicker, go_on: Callable[[], None]) -> None:
    keeper = _keeper(picker.app)
    keeper.close()
    if (left := keeper.recover()) is None:
        go_on()
        return

    def after(act: Callable[[], None]) -> None:
        act()
        go_on()

    answers = [
        Answer("recover", _("Go on with it"), partial(open_workshop, picker, left.draft, left.origin, is_unsaved=True)),
        Answer("discard", _("Discard"), partial(after, keeper.forget)),
        Answer("later", _("Not now"), partial(after, keeper.close)),
    ]
    text = _("“{title}” was not saved when the game last closed. Go on with it?").format(title=title_of(left.draft))
    picker.stage.push(Dialog(picker.app, _("An unfinished garden"), text, answers))
