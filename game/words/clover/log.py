"""Each event of Clover in a plain sentence."""

from collections.abc import Sequence

from game.i18n import N_, _, ngettext
from game.rules.clover import events
from game.rules.clover.cards import Action
from game.rules.protocol import HIDDEN, Event, Seat
from game.wire.shown import Shown
from game.words.clover.cards import title_of
from game.words.log import tell_common

_LUCK = {
    Action.SKIP: N_("{name} shows the lucky clover, and is not skipped."),
    Action.GIVE: N_("{name} shows the lucky clover, and refuses the gift."),
    Action.OPEN: N_("{name} shows the lucky clover, and keeps their hand closed."),
}


def sum_up(_events: Sequence[Event], shown: Shown, seat: Seat) -> str:
    count = len(shown.hands[seat])
    return ngettext("{count} card left", "{count} cards left", count).format(count=count)


def tell(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Laid(seat, card):
            return _("{name} plays “{card}”.").format(name=names[seat], card=title_of(card))
        case events.CardMoved():
            return _moved(event, names)
        case events.PassedOn():
            return _("Everybody passes a card on.")
        case events.HandsMoved():
            return _("All hands move on by one seat.")
        case events.Reversed(clockwise):
            return _("Play now goes clockwise.") if clockwise else _("Play now goes anticlockwise.")
        case events.LuckShown(seat, against):
            return _(_LUCK[against]).format(name=names[seat])
        case events.DrewNothing(seat):
            return _("{name} cannot play, and there is nothing to draw.").format(name=names[seat])
    return tell_common(event, names)


def confide(event: Event, seat: Seat, names: Sequence[str]) -> str | None:
    """What a seat has been handed. A card that it picked itself is no news."""
    for move in event.moves if isinstance(event, events.PassedOn) else [event]:
        if isinstance(move, events.CardMoved) and move.target == seat and move.action is not Action.PICK:
            return _("You got “{card}” from {name}.").format(card=title_of(move.card), name=names[move.source])
    return None


def _moved(event: events.CardMoved, names: Sequence[str]) -> str:
    seen = event.card != HIDDEN
    if event.action is Action.PICK:
        sentence = _("{target} takes “{card}” from {source}.") if seen else _("{target} takes a card from {source}.")
    else:
        sentence = _("{source} gives “{card}” to {target}.") if seen else _("{source} gives a card to {target}.")
    return sentence.format(source=names[event.source], target=names[event.target], card=seen and title_of(event.card))
