"""The legal moves at each kind of decision, and why another move is not among them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from game.rules.clover.cards import CARDS, PILES
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show, Takes
from game.rules.clover.table import Asks, Table
from game.rules.protocol import NOBODY, PASS, Move, Seat

_SEATS = range(6)
_LAYS = {card: tuple(Lay(card, pile) for pile in PILES) for card in CARDS}
_GIFTS = {card: tuple(Give(card, seat) for seat in _SEATS) for card in CARDS}
_HAND_ONS = {card: HandOn(card) for card in CARDS}
_BLIND_PICKS = tuple(Pick(seat) for seat in _SEATS)
_DRAW = Draw()


class Objection(Enum):
    """From the most general to the most telling."""

    OTHER_DECISION = auto()
    GAME_OVER = auto()
    NOT_YOUR_DECISION = auto()
    NOT_IN_HAND = auto()
    COLOUR_SHOWS = auto()
    GREEN_ARROWS = auto()
    YELLOW_ARROWS = auto()
    NOTHING_TO_DRAW = auto()
    NOT_A_RIVAL = auto()
    GIFT_REFUSED = auto()
    HAND_IS_OPEN = auto()
    HAND_IS_CLOSED = auto()


def _plays(table: Table) -> list[Move]:
    piles = table.green_arrows or table.cross.piles
    found: list[Move] = []
    for card in sorted(table.cross.playable.intersection(table.hands[table.turn])):
        lays = _LAYS[card]
        found += lays if piles is PILES else [lays[pile] for pile in piles]
    if table.draw_pile or table.covered or not found:
        found.append(_DRAW)
    return found


def _picks(table: Table) -> list[Move]:
    found: list[Move] = []
    for seat, hand in enumerate(table.hands):
        if seat != table.turn:
            found += [Pick(seat, card) for card in sorted(set(hand))] if table.is_open(seat) else [_BLIND_PICKS[seat]]
    return found


def _gifts(table: Table) -> list[Move]:
    rivals = [seat for seat in range(len(table.hands)) if seat != table.turn and seat != table.refused_by]
    return [_GIFTS[card][seat] for card in sorted(set(table.hands[table.turn])) for seat in rivals]


def _hand_ons(table: Table) -> list[Move]:
    assert table.actor is not None
    return [_HAND_ONS[card] for card in sorted(set(table.hands[table.actor]))]


CHOICES: dict[Asks, Callable[[Table], Sequence[Move]]] = {
    Asks.PLAY: _plays,
    Asks.PICK: _picks,
    Asks.TAKES: lambda table: [Takes(card) for card in sorted(set(table.hands[table.rival]))],
    Asks.GIVE: _gifts,
    Asks.HAND_ON: _hand_ons,
    Asks.LUCK: lambda table: (PASS,) if table.actor == NOBODY else (PASS, Show()),
    Asks.OVER: lambda _: (),
}


def object_to(table: Table, seat: Seat, move: Move) -> Objection:
    if table.actor is None:
        return Objection.GAME_OVER
    if seat != table.actor and table.asks not in (Asks.LUCK, Asks.TAKES):
        return Objection.NOT_YOUR_DECISION
    if isinstance(move, Lay | Give | HandOn) and seat >= 0 and move.card not in table.hands[seat]:
        return Objection.NOT_IN_HAND
    match move, table.asks:
        case Lay(card), Asks.PLAY if card not in table.cross.playable:
            return Objection.COLOUR_SHOWS
        case Lay(), Asks.PLAY:
            return Objection.GREEN_ARROWS if table.green_arrows else Objection.YELLOW_ARROWS
        case Draw(), Asks.PLAY:
            return Objection.NOTHING_TO_DRAW
        case Give(_, rival), Asks.GIVE:
            return Objection.GIFT_REFUSED if rival == table.refused_by else Objection.NOT_A_RIVAL
        case Pick() as pick, Asks.PICK:
            return _object_to_pick(table, pick)
    return Objection.OTHER_DECISION


def _object_to_pick(table: Table, pick: Pick) -> Objection:
    if pick.seat == table.turn or pick.seat >= len(table.hands):
        return Objection.NOT_A_RIVAL
    if not table.is_open(pick.seat):
        return Objection.HAND_IS_CLOSED
    return Objection.NOT_IN_HAND if pick.card else Objection.HAND_IS_OPEN
