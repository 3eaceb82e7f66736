"""A seat's chance of winning a table whose cards are all dealt, as `expert` judges it."""

from functools import cache, lru_cache
from math import exp

from game.bots.clover.laying import COLOURS
from game.bots.clover.weights import BIAS, WEIGHTS
from game.bots.network import Network
from game.rules.clover.cards import CARDS, LUCKY, PILES, Action, Colour, Pile
from game.rules.clover.table import Asks, Table
from game.rules.protocol import Card, Seat

_NETWORK = Network(WEIGHTS)
_MANY_CARDS, _MANY_PLAYABLE = 7, 2
_KINDS = {
    card: f"{kind.colour} arrows" if kind.arrows else kind.field or kind.clover or "plain"
    for card, kind in CARDS.items()
} | {LUCKY: "lucky"}
_CROSSES_KEPT = 2000
_DUTY_ASKED = {Asks.PICK: Action.PICK, Asks.GIVE: Action.GIVE, Asks.HAND_ON: Action.PASS}


def chance_of(seat: Seat, table: Table) -> float:
    if table.winner is not None:
        return table.winner == seat
    return 1 / (1 + exp(-BIAS - _NETWORK.score_each(_features(seat, table))))


def _features(seat: Seat, table: Table) -> list[str]:
    of_cross, blocks = _of_cross(table.showing, table.green_arrows or table.cross.piles)
    seats, playable = len(table.hands), table.cross.playable
    found = [*of_cross, *_of_turn(seats, _relation(seats, (table.turn - seat) * table.step), table.asks, table.duties)]
    for each, hand in enumerate(table.hands):
        who, free, colours = _relation(seats, (each - seat) * table.step), 0, set()
        for card in hand:
            colours.add(colour := COLOURS[card])
            free += card in playable
            found += _of_card(who, card, blocks.get(colour))
        found += _of_hand(who, len(hand), free, len(colours))
    return found


@lru_cache(_CROSSES_KEPT)
def _of_cross(showing: tuple[Card, ...], piles: tuple[Pile, ...]) -> tuple[list[str], dict[Colour | None, str]]:
    """Its features, and what blocks each colour that shows."""
    found, blocks = [f"{len(piles)} piles"], dict[Colour | None, str]()
    for pile, card in zip(PILES, showing, strict=True):
        field, is_free = CARDS[card].field, pile in piles
        if card == LUCKY:
            found.append("lucky shows")
            continue
        blocks[COLOURS[card]] = "arrows" if not is_free else field if field in (Action.PICK, Action.GIVE) else "a card"
        if field:
            found.append(f"{field} {'shows' if is_free else 'stays'}")
    return found, blocks


@cache
def _of_turn(seats: int, who: str, asks: Asks, to_come: tuple[tuple[Pile, Action], ...]) -> list[str]:
    duties = [_DUTY_ASKED.get(asks), *(duty for _, duty in to_come)]
    found = [f"{seats} seats", f"asks {asks}", f"{who} turn"]
    found += [f"{who} must {duty}" for duty in (Action.GIVE, Action.PICK) if duty in duties]
    return found + ["must pass"] * (Action.PASS in duties)


@cache
def _relation(seats: int, turns_later: int) -> str:
    return {0: "own", 1: "next", seats - 1: "last"}.get(turns_later % seats, "far")


@cache
def _of_card(who: str, card: Card, block: str | None) -> list[str]:
    return [f"{who} stuck {_KINDS[card]}", f"{who} stuck by {block}"] if block else [f"{who} free {_KINDS[card]}"]


@cache
def _of_hand(who: str, cards: int, free: int, colours: int) -> list[str]:
    found = [f"{who} {min(cards, _MANY_CARDS)} cards", f"{who} {min(free, _MANY_PLAYABLE)} free"]
    if free and cards <= _MANY_PLAYABLE:
        found.append(f"{who} free among {cards}")
    return found + [f"{who} colour twice"] * (cards - colours)
