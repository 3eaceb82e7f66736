"""The one filter between a match and a link. What it does not list stays with the host."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from game.rules import protocol
from game.rules.clover import events as clover
from game.rules.croquet import events as croquet
from game.rules.protocol import HIDDEN, Card, Event, Seat

_PUBLIC_EVENTS = frozenset(
    {
        *(protocol.Reshuffled, protocol.TurnBegan, protocol.TurnSkipped, protocol.Finished),
        *(croquet.Rolled, croquet.BallPut, croquet.ShotDeclared, croquet.RouteLaid, croquet.CroquetTaken),
        *(croquet.Reflected, croquet.CardPlayed, croquet.Cancelled, croquet.TookEffect, croquet.CardTaken),
        *(croquet.HoopRuled, croquet.ExtraShots, croquet.BeerFetched, croquet.Owing, croquet.TurnEnded),
        *(clover.Laid, clover.FieldRuns, clover.Reversed, clover.Threatened, clover.LuckShown, clover.DrewNothing),
    }
)
_PUBLIC_IN_A_GARDEN = ("size", "off", "tree", "start", "goal", "hoops", "water", "theme", "decor", "title")


def for_seats(event: Event, seats: Collection[Seat]) -> Event:
    """The event as the holder of these seats sees it. Cards are sorted: their order would tell when they were got."""
    if type(event) in _PUBLIC_EVENTS:
        return event
    match event:
        case protocol.Drew(seat, cards):
            return protocol.Drew(seat, _faces(cards, seat in seats))
        case croquet.Discarded(seat, cards):
            return croquet.Discarded(seat, _faces(cards))
        case clover.CardMoved():
            return _moved(event, seats)
        case clover.PassedOn(moves):
            return clover.PassedOn(tuple(_moved(move, seats) for move in moves))
        case clover.HandsMoved(step, hands):
            return clover.HandsMoved(step, tuple(_faces(hand, seat in seats) for seat, hand in enumerate(hands)))
        case clover.FacesTurned(face_up):
            return clover.FacesTurned(tuple(map(_faces, face_up)))
    raise TypeError(f"nobody has said who may see {type(event).__name__}")


def public_garden(garden: dict[str, Any] | None) -> dict[str, Any] | None:
    return garden and {key: garden[key] for key in _PUBLIC_IN_A_GARDEN if key in garden}


def _faces(cards: Iterable[Card], seen: bool = True) -> tuple[Card, ...]:
    return tuple(sorted(card if seen else HIDDEN for card in cards))


def _moved(move: clover.CardMoved, seats: Collection[Seat]) -> clover.CardMoved:
    return move if move.face_up or move.source in seats or move.target in seats else replace(move, card=HIDDEN)
