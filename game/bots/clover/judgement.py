"""A seat's chance of winning a table whose cards are all dealt, as `expert` judges it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import exp

from game.bots.clover.laying import COLOURS
from game.bots.clover.weights import BIAS, WEIGHTS
from game.bots.network import Network
from game.rules.clover.cards import CARDS, LUCKY, PILES, Action, Colour
from game.rules.clover.table import Asks, Table
from game.rules.protocol import Seat

_NETWORK = Network(WEIGHTS)
_MANY_CARDS, _MANY_PLAYABLE = 7, 2
_KINDS = {
    card: f"{kind.colour} arrows" if kind.arrows else kind.field or kind.clover or "plain"
    for card, kind in CARDS.items()
} | {LUCKY: "lucky"}
_DUTY_ASKED = {Asks.PICK: Action.PICK, Asks.GIVE: Action.GIVE, Asks.HAND_ON: Action.PASS}


def chance_of(seat: Seat, table: Table) -> float:
    if table.winner is not None:
        return table.winner == seat
    return 1 / (1 + exp(-BIAS - _NETWORK.score(Counter(_features(seat, table)))))


def _features(seat: Seat, table: Table) -> Iterator[str]:
    piles = table.green_arrows or table.cross.piles
    blocks: dict[Colour | None, str] = {}
    for pile, card in zip(PILES, table.showing, strict=True):
        field, is_free = CARDS[card].field, pile in piles
        blocks[COLOURS[card]] = "arrows" if not is_free else field if field in (Action.PICK, Action.GIVE) else "a card"
        if field:
            yield f"{field} {'shows' if is_free else 'stays'}"
        elif card == LUCKY:
            yield "lucky shows"
    yield from (f"{len(piles)} piles", f"{len(table.hands)} seats", f"asks {table.asks}")
    duties = [_DUTY_ASKED.get(table.asks), *(duty for _, duty in table.duties)]
    if Action.PASS in duties:
        yield "must pass"
    for each in range(len(table.hands)):
        who = _relation(table, seat, each)
        yield from _of_hand(who, table, each, blocks)
        if each == table.turn:
            yield f"{who} turn"
            yield from (f"{who} must {duty}" for duty in (Action.GIVE, Action.PICK) if duty in duties)


def _relation(table: Table, seat: Seat, other: Seat) -> str:
    if other == seat:
        return "own"
    return "next" if other == table.after(seat) else "last" if table.after(other) == seat else "far"


def _of_hand(who: str, table: Table, seat: Seat, blocks: Mapping[Colour | None, str]) -> list[str]:
    hand, playable = table.hands[seat], table.cross.playable
    free = [f"{who} free {_KINDS[card]}" for card in hand if card in playable]
    found = [*free, f"{who} {min(len(hand), _MANY_CARDS)} cards", f"{who} {min(len(free), _MANY_PLAYABLE)} free"]
    if free and len(hand) <= _MANY_PLAYABLE:
        found.append(f"{who} free among {len(hand)}")
    for card in hand:
        if card not in playable:
            found += (f"{who} stuck {_KINDS[card]}", f"{who} stuck by {blocks[COLOURS[card]]}")
    return found + [f"{who} colour twice"] * (len(hand) - len({COLOURS[card] for card in hand}))
