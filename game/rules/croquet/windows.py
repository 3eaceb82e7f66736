"""Windows and chains: who is asked, what they may play, and how a chain resolves."""

from functools import cache

from game.rules.croquet.blue_cards import BLUE_REACTIONS
from game.rules.croquet.cards import CANCELS, CARDS, GREEN, Window
from game.rules.croquet.events import Cancelled, CardPlayed, TookEffect
from game.rules.croquet.moves import Play
from game.rules.croquet.objections import Objection
from game.rules.croquet.reaction import UNTARGETED, Targets
from game.rules.croquet.red_cards import RED_REACTIONS
from game.rules.croquet.table import Asks, Link, Table
from game.rules.protocol import Card, Seat

REACTIONS = RED_REACTIONS | BLUE_REACTIONS

_OPENERS = {window: frozenset(card for card in CARDS if window in CARDS[card].windows) for window in Window}
_ANSWERS = {card: frozenset(answer for answer in CANCELS if card in CANCELS[answer]) for card in CARDS}
_WHILE_LIFTED = frozenset({"went-around"})
_REACTION = Asks.REACTION


def open_window(table: Table, window: Window) -> None:
    table.window = window
    ask_round(table)


def ask_round(table: Table) -> None:
    """Starts the asking again. A seat with nothing to play is not asked."""
    timely, hands = _timely_cards(table), table.hands
    asked: tuple[Seat, ...] = ()
    for seat in asking_order(table.turn.seat, len(hands)):
        for card in hands[seat]:
            if card in timely and type(_targets(table, seat, card)) is not Objection:
                asked += (seat,)
                break
    table.asks, table.asked = _REACTION, asked


@cache
def asking_order(active: Seat, seats: int) -> tuple[Seat, ...]:
    """Clockwise from the active player's left, the active player last."""
    return tuple((active + step) % seats for step in range(1, seats + 1))


def plays(table: Table, seat: Seat) -> list[Play]:
    found = []
    for card in sorted(_timely_cards(table).intersection(table.hands[seat])):
        targets = _targets(table, seat, card)
        if targets is UNTARGETED:
            found.append(Play(card))
        elif not isinstance(targets, Objection):
            found += [Play(card, target) for target in targets]
    return found


def object_to_play(table: Table, seat: Seat, card: Card) -> Objection:
    if card in GREEN:
        return Objection.ONLY_A_SHOT
    if table.turn.concentrated:
        return Objection.CONCENTRATION
    if card in _timely_cards(table):
        targets = _targets(table, seat, card)
        return targets if isinstance(targets, Objection) else Objection.WRONG_TARGET
    if table.chain:
        return Objection.CANNOT_CANCEL if card in CANCELS else Objection.ONLY_ANSWERS
    if card in CANCELS:
        return Objection.NOTHING_TO_ANSWER
    return Objection.BALL_LIFTED if table.stroke.lifted else Objection.WRONG_WINDOW


def play(table: Table, move: Play) -> None:
    seat = table.asked[0]
    table.hands[seat].remove(move.card)
    table.played.append(move.card)
    table.events.append(CardPlayed(seat, move.card, move.target, table.chain[-1].card if table.chain else None))
    table.chain += (Link(seat, move.card, move.target),)
    ask_round(table)


def resolve_chain(table: Table) -> None:
    """From the end: the last card stands, and each card that stands cancels the one before it."""
    chain, table.chain = table.chain, ()
    for link in chain[-2::-2]:
        table.events.append(Cancelled(link.seat, link.card))
    if len(chain) % 2:
        first = chain[0]
        table.events.append(TookEffect(first.seat, first.card))
        REACTIONS[first.card].effect(table, first)
    if table.asks is _REACTION:
        ask_round(table)


def _timely_cards(table: Table) -> frozenset[Card]:
    """The cards whose moment this is, whoever holds them."""
    if table.chain:
        return _ANSWERS[table.chain[-1].card]
    if table.turn.concentrated or table.window is None:
        return frozenset()
    return _WHILE_LIFTED if table.stroke.lifted else _OPENERS[table.window]


def _targets(table: Table, seat: Seat, card: Card) -> Targets:
    if table.chain:
        return Objection.OWN_CARD if table.chain[-1].seat == seat else UNTARGETED
    return REACTIONS[card].needs(table, seat)
