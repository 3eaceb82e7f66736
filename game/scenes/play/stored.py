"""From a stored match to one that can be played on or watched."""

from collections.abc import Callable

from game.i18n import _
from game.match.match import Match
from game.match.record import RecordError
from game.match.replay import replay
from game.scenes.app import App
from game.scenes.dialogs.sheet import tell
from game.storage.saves import Saved
from game.words.registry import explain


def take_up(app: App, saved: Saved, retreat: Callable[[], object], finished: bool = False) -> Match | None:
    """None if it is damaged. Then what is sound of it is kept, and the player is told so after the `retreat`."""
    try:
        match = replay(saved.save, lingers=True)
    except RecordError as error:
        rescued = app.saves.rescue(saved.name, finished)
        retreat()
        if rescued:
            outcome = _("The match is whole up to move {number}, and now opens there.").format(
                number=len(rescued.moves)
            )
            tell(app, _("That match has been mended"), f"{explain(error)}\n{outcome}")
        else:
            tell(app, _("That match cannot be opened"), explain(error))
        return None
    match.skip_idle_rounds()
    return match
