"""Any garden as a draft, as far as it can be read."""

from pathlib import Path

from game.gardens.faults import Fault, LimitError, MapError, UnreadableError
from game.gardens.loading import load_plan
from game.gardens.packs import files_of, is_pack
from game.gardens.starter import STARTER
from game.gardens.text import decoded
from game.gardens.tiled.documents import parse
from game.i18n import _
from game.workshop import losses
from game.workshop.draft import Draft
from game.workshop.drafting import draft_of
from game.workshop.origin import Loss, Opened, Origin, digest_of


def open_draft(path: Path) -> Opened:
    """Of a map in any form, or a pack. Raises `MapError` if not even its size can be made out."""
    try:
        return _opened(path.absolute())
    except (UnreadableError, LimitError) as error:
        raise MapError(path, [Fault(str(error))]) from error


def starter_draft() -> Draft:
    return open_draft(STARTER).draft.worded(title=_("My garden"), description="")


def _opened(path: Path) -> Opened:
    files, map_path = files_of(path)
    # Read before the draft is, so that a save in between shows as a change.
    data = files.read(map_path)
    plan, is_whole = load_plan(map_path, files)
    draft, text = draft_of(plan), decoded(data)
    root = parse(text, map_path.name)
    lost = {*losses.in_the_text(text), *losses.in_the_tilesets(root, map_path, files)}
    lost |= {*losses.in_the_elements(root, plan), *losses.in_the_plan(plan, draft)}
    lost |= {loss for loss, holds in ((Loss.PACK, is_pack(path)), (Loss.UNREADABLE, not is_whole)) if holds}
    return Opened(draft, Origin(path, digest_of(data), tuple(loss for loss in Loss if loss in lost)))
