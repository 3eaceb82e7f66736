"""What each blue card needs, and what it does."""

from game.rules.croquet.events import BeerFetched, CardTaken, Discarded
from game.rules.croquet.objections import Objection
from game.rules.croquet.reaction import UNTARGETED, Reaction, Targets
from game.rules.croquet.table import Asks, Link, Table
from game.rules.protocol import Card, Seat

ELEPHANT_CARDS = 2


def _a_lying_shot_card(table: Table, _: Seat) -> Targets:
    return Objection.NOTHING_TO_TAKE if table.stroke.lies_at is None else UNTARGETED


def _copy_shot(table: Table, link: Link) -> None:
    assert table.stroke.lies_at is not None
    _take(table, link.seat, table.stroke.lies_at)


def _a_card_played(table: Table, _: Seat) -> Targets:
    return UNTARGETED if table.played and table.played[-1] != "good-trick" else Objection.NOTHING_TO_TAKE


def _good_trick(table: Table, link: Link) -> None:
    _take(table, link.seat, table.played.index(link.card) - 1)


def _take(table: Table, seat: Seat, index: int) -> None:
    card = table.played.pop(index)
    table.hands[seat].append(card)
    table.events.append(CardTaken(seat, card, index))
    if index == table.stroke.lies_at:
        table.stroke.lies_at = None


def _beer(table: Table, _: Link) -> None:
    table.asks = Asks.BEER


def fetch_beer(table: Table, slowest: Seat) -> None:
    table.races += 1
    table.lost_turns[slowest] += 1
    table.events.append(BeerFetched(slowest))
    table.tell_owing(slowest)


def _own_turn(table: Table, seat: Seat) -> Targets:
    return UNTARGETED if seat == table.turn.seat else Objection.NOT_OWN_TURN


def _concentration(table: Table, _: Link) -> None:
    table.turn.concentrated = True


def _getting_hard(table: Table, _: Link) -> None:
    table.getting_hard = True


def _extra_turn(table: Table, link: Link) -> None:
    table.extra_turns[link.seat] += 1
    table.tell_owing(link.seat)


def _dog(table: Table, _: Link) -> None:
    table.discard_hand(table.turn.seat)


def _two_other_cards(table: Table, seat: Seat) -> Targets:
    return UNTARGETED if len(table.hands[seat]) > ELEPHANT_CARDS else Objection.TOO_FEW_CARDS


def _elephant(table: Table, link: Link) -> None:
    table.discarder = link.seat
    table.to_discard = table.to_redraw = min(ELEPHANT_CARDS, len(table.hands[link.seat]))
    if table.to_discard:
        table.asks = Asks.DISCARD


def feed_elephant(table: Table, card: Card) -> None:
    seat = table.discarder
    table.hands[seat].remove(card)
    table.discards.append(card)
    table.events.append(Discarded(seat, (card,)))
    table.to_discard -= 1
    if not table.to_discard:
        table.draw(seat, table.to_redraw)


BLUE_REACTIONS: dict[Card, Reaction] = {
    "copy-shot": Reaction(_copy_shot, _a_lying_shot_card),
    "good-trick": Reaction(_good_trick, _a_card_played),
    "beer": Reaction(_beer),
    "concentration": Reaction(_concentration, _own_turn),
    "getting-hard": Reaction(_getting_hard),
    "extra-turn": Reaction(_extra_turn),
    "dog": Reaction(_dog),
    "elephant": Reaction(_elephant, _two_other_cards),
}
