"""What the host's refusals and other notices tell a player."""

from collections.abc import Sequence

from game.i18n import _
from game.rules.clover.moves import Show
from game.rules.croquet.moves import Play
from game.wire.commands import AskHint, Undo
from game.wire.messages import Lapsed, Refusal, RefusalReason
from game.words.kit import Words


def why_refused(refusal: Refusal, words: Words) -> str:
    """Nothing for a command that only came twice, or too late to matter."""
    command = refusal.command
    if refusal.objection:
        return words.against(refusal.objection)
    if isinstance(command, AskHint):
        return _("There is nothing for you to decide just now.")
    if isinstance(command, Undo) and refusal.reason is RefusalReason.NOTHING_TO_UNDO:
        return _("There is nothing to redo.") if command.redo else _("There is nothing to undo.")
    if refusal.reason is RefusalReason.SHOUTED_ALREADY:
        return _("One “Wait!” at a time. Shout again when play has moved on.")
    return ""


def why_lapsed(lapsed: Lapsed, names: Sequence[str]) -> str:
    if lapsed.move is None:
        sentence = _("{name}’s card comes first. Shout again, {late}, if you still want to play.")
    elif isinstance(lapsed.move, Play | Show):
        sentence = _("{name}’s card came first, so yours is still in your hand.")
    else:
        sentence = _("{name}’s card came before your shot, so no shot was made.")
    return sentence.format(name=names[lapsed.forestalled_by], late=names[lapsed.seat])
