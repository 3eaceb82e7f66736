"""The events that every game has, each in a plain sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from game.i18n import _, ngettext
from game.rules.protocol import Drew, Event, Finished, Reshuffled, TurnSkipped


class News(NamedTuple):
    event: Event
    sentence: str


def tell_common(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Drew(seat, cards) if cards:
            sentence = ngettext("{name} draws a card.", "{name} draws {count} cards.", len(cards))
            return sentence.format(name=names[seat], count=len(cards))
        case Reshuffled():
            return _("The used cards are shuffled into a new draw pile.")
        case TurnSkipped(seat):
            return _("{name} loses a turn.").format(name=names[seat])
        case Finished(seat, place):
            sentence = _("{name} wins!") if place == 1 else _("{name} finishes as number {place}.")
            return sentence.format(name=names[seat], place=place)
    return None
