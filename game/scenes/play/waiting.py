"""What the table says while it waits for a vote, or for a phone that is not there."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.scenes.dialogs.sheet import Offer
from game.scenes.table.modes import Mode
from game.wire.client import Client
from game.wire.messages import Status, Vote


def proposal(status: Status, redo: bool, names: Sequence[str]) -> str:
    if redo or status.undo is None:
        return _("Bring back the moves that were taken back?")
    return _("Take back {name}’s last decision, and all that followed?").format(name=names[status.undo])


def voting(client: Client, vote: Vote, names: Sequence[str]) -> Mode:
    decline = partial(client.undo, vote.redo, agreed=False)
    question = proposal(client.status, vote.redo, names)
    if any(seat in client.seating.mine for seat in vote.waiting):
        offers = [Offer("agree", _("Agree"), partial(client.undo, vote.redo), True), Offer("decline", _("No"), decline)]
        return Mode(question, offers=offers, focus="decline")
    waiting = _("Yet to agree: {names}.").format(names=", ".join(names[seat] for seat in vote.waiting))
    return Mode(f"{question} {waiting}", offers=[Offer("decline", _("Cancel"), decline)], focus="decline")


def missing(name: str, is_free: bool, hand_out: Callable[[], None], let_a_bot: Callable[[], None] | None) -> Mode:
    words = (
        _("Waiting for a phone to take {name}’s seat.") if is_free else _("Waiting for {name}, who is not connected.")
    )
    offers = [Offer("hand-out", _("Show the code") if is_free else _("Hand out anew"), hand_out)]
    if let_a_bot:
        offers.insert(0, Offer("stand-in", _("Let a bot play"), let_a_bot))
    return Mode(words.format(name=name), offers=offers)
