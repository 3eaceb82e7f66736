"""What a round of asking is about, in a sentence."""

from collections.abc import Sequence

from game.i18n import _
from game.rules.clover.cards import Action
from game.wire.clover.situation import CloverSituation


def describe(situation: CloverSituation, names: Sequence[str]) -> str:
    if situation.threat is Action.SKIP:
        return _("{name} is about to be skipped.").format(name=names[situation.rival])
    if situation.threat is Action.GIVE:
        return _("{name} offers {other} a card.").format(name=names[situation.turn], other=names[situation.rival])
    return _("Cards are about to be turned face up.")
