"""What the window says and asks about those who play on phones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.plain import brief
from game.scenes.app import App
from game.scenes.dialogs.sheet import FULL, Answer, Dialog, Offer, tell

if TYPE_CHECKING:
    from game.net.gathering import Gathering
    from game.net.venue import Venue
    from game.rules.protocol import Seat


def whereabouts(app: App, name: str) -> tuple[str, str]:
    """An icon and a few words, for a person's seat."""
    reception = app.reception
    if not reception.is_guest(name):
        return "person", _("At this screen")
    if reception.is_free(name):
        return "cross", _("Free for a phone")
    if not reception.is_here(name):
        return "warning", _("Not connected")
    return "screen" if reception.is_at_a_window(name) else "phone", _("At the table")


def open_table(app: App, venue: Venue) -> Gathering | None:
    """Unless it is open already. If it cannot be, the player is told why."""
    if app.reception.gathering is None and (why_not := app.reception.open(venue)):
        tell(app, _("Phones cannot join"), why_not)
    return app.reception.gathering


def invite(app: App, gathering: Gathering, offer_for: Callable[[Seat], Offer | None]) -> None:
    from game.scenes.dialogs.invitation import Invitation  # With it comes the network.

    app.stage.push(Invitation(app, gathering, offer_for))


def ask_about(app: App, name: str, hand_out: Callable[[], object], more: Sequence[Answer] = ()) -> None:
    """What is to become of a guest's seat."""
    answers = [
        Answer("anew", _("Hand out anew"), hand_out),
        Answer("here", _("Play here"), partial(app.reception.release, name)),
        *more,
        Answer("no", _("Cancel")),
    ]
    text = _("A seat that is handed out anew goes to the next phone that joins. The old phone can no longer use it.")
    dialog = Dialog(app, _("{name}’s seat").format(name=brief(name)), text, answers)
    dialog.size = (min(FULL[0], 240 * len(answers) + 56), dialog.size[1])
    app.stage.push(dialog)


class Vouching(Dialog):
    """A visitor without a seat's secret says that the seat is theirs."""

    def __init__(
        self,
        app: App,
        name: str,
        give: Callable[[], object],
        refuse: Callable[[], object],
        is_asked: Callable[[], bool],
    ) -> None:
        """It goes away once the seat is no longer asked for."""
        answers = [Answer("yes", _("Give them the seat"), lambda: is_asked() and give()), Answer("no", _("No"), refuse)]
        text = _("Somebody on another device says that they are {name}. With the seat they get to see its cards.")
        super().__init__(app, _("Is that {name}?").format(name=brief(name)), text.format(name=brief(name)), answers)
        self._is_asked = is_asked
        self.focus.key = "no"  # It comes unasked, and a press may have been meant for the table.

    def tick(self) -> None:
        if not self._is_asked():
            self.stage.pop()


def vouch_for_visitors(app: App) -> None:
    """One at a time."""
    gathering, names = app.reception.gathering, _asked_for(app)
    if gathering and names and not any(isinstance(scene, Vouching) for scene in app.stage.scenes):
        give, refuse = partial(gathering.hand_out, names[0]), partial(gathering.refuse, names[0])
        app.stage.push(Vouching(app, names[0], give, refuse, lambda: names[0] in _asked_for(app)))


def _asked_for(app: App) -> list[str]:
    gathering = app.reception.gathering
    return [visitor.asks_for for visitor in gathering.visitors if visitor.asks_for] if gathering else []
