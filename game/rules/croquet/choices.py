"""The legal moves at each kind of decision, and why another move is not among them."""

from collections.abc import Callable, Sequence

from game.rules.croquet import strokes, turns, windows
from game.rules.croquet.cards import GREEN
from game.rules.croquet.compass import COMPASS
from game.rules.croquet.moves import Decline, Discard, Divert, Place, Play, Shoot, Slowest, TakeCroquet
from game.rules.croquet.objections import Objection
from game.rules.croquet.table import Asks, Table
from game.rules.protocol import PASS, Move, Seat

_SHOTS = {card: tuple(Shoot(card, direction) for direction in COMPASS) for card in (None, *GREEN)}
_STEPS = tuple(Divert(direction) for direction in COMPASS)


def shots(table: Table) -> list[Shoot]:
    """The strokes that the active player could declare."""
    directions = strokes.shot_directions(table)
    found: list[Shoot] = []
    for card in sorted(GREEN.intersection(table.hands[table.turn.seat])) or (None,):
        aims = _SHOTS[card]
        found += aims if directions is COMPASS else [aims[direction] for direction in directions]
    return found


CHOICES: dict[Asks, Callable[[Table], Sequence[Move]]] = {
    Asks.PLACE: lambda table: [Place(side) for side in turns.free_sides(table)],
    Asks.SHOOT: shots,
    Asks.STEP: lambda _: _STEPS,
    Asks.CROQUET: lambda table: [Decline(), *map(TakeCroquet, strokes.croquet_fields(table))],
    Asks.DISCARD: lambda table: [Discard(card) for card in sorted(set(table.hands[table.discarder]))],
    Asks.REACTION: lambda table: [PASS, *windows.plays(table, table.asked[0])] if table.asked else [PASS],
    Asks.BEER: lambda table: [Slowest(seat) for seat in table.playing],
    Asks.OVER: lambda _: (),
}


def object_to(table: Table, actor: Seat | None, seat: Seat, move: Move) -> Objection:
    card = move.card if isinstance(move, Shoot | Play | Discard) else None
    if actor is None:
        return Objection.GAME_OVER
    if card and seat >= 0 and card not in table.hands[seat]:
        return Objection.NOT_IN_HAND
    if isinstance(move, Play) and seat >= 0:
        return windows.object_to_play(table, seat, move.card)
    if seat != actor and table.asks not in (Asks.REACTION, Asks.BEER):
        return Objection.NOT_YOUR_DECISION
    match move, table.asks:
        case Shoot() as shot, Asks.SHOOT:
            return _object_to_shot(table, shot)
        case TakeCroquet(direction), Asks.CROQUET if direction not in strokes.free_directions(table):
            return Objection.MUST_GO_NORTH
        case (TakeCroquet(), Asks.CROQUET) | (Place(), Asks.PLACE):
            return Objection.FIELD_NOT_FREE
    return Objection.OTHER_DECISION


def _object_to_shot(table: Table, shot: Shoot) -> Objection:
    if shot.card is None and not GREEN.isdisjoint(table.hands[table.turn.seat]):
        return Objection.HOLDS_GREEN
    if shot.card is not None and shot.card not in GREEN:
        return Objection.NOT_A_SHOT
    return Objection.DIRECTION_DECLARED if table.croqueting else Objection.MUST_GO_NORTH
