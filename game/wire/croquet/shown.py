"""The picture of a Croquet table, and how each event moves it on."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules.croquet import events
from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import Route
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.view import View
from game.rules.protocol import Card, Event, Finished, Reshuffled, Seat, TurnBegan
from game.wire.shown import Shown, advance_common, give, put, take

QUIET: Card = "quiet"
"""Stands for the Little Quiet One, which is no card, where it lies among the cards played."""


class Lying(Struct, frozen=True):
    """A card that has been played in this turn."""

    seat: Seat
    card: Card
    direction: Direction | None = None
    target: int | None = None
    cancelled: bool = False


class CroquetShown(Shown, frozen=True, kw_only=True):
    balls: tuple[Ball | None, ...]
    in_hedge: tuple[Field | None, ...]
    """Where off the course a ball was seen to stop."""
    owing: tuple[events.Owing, ...]
    played: tuple[Lying, ...] = ()
    unresolved: int = 0
    """How many of the last cards played make up the chain."""
    discards: tuple[Card, ...] = ()
    route: tuple[Seat, Route] | None = None
    extra_shots: int = 0
    getting_hard: bool = False
    concentrated: bool = False
    cut_short: bool = False
    laid_face_up: tuple[Card, ...] = ()
    """The cards that lay face up on the draw pile when play began, the lowest first."""
    face_down: int = 0
    """How many cards lie beneath them."""

    @property
    def face_up_draw(self) -> tuple[Card, ...]:
        """The cards that still lie face up on the draw pile, the next to be turned up first."""
        return self.laid_face_up[: max(0, self.draw_pile - self.face_down)][::-1]

    @property
    def chain(self) -> tuple[Lying, ...]:
        return self.played[len(self.played) - self.unresolved :]

    @property
    def cards_played(self) -> list[Card]:
        return [lying.card for lying in self.played if lying.card != QUIET]


def opening(view: View) -> CroquetShown:
    """The table before the deal."""
    table, seats = view.table, range(len(view.table.hands))
    face_down = len(table.draw_pile) - table.face_up_draw
    return CroquetShown(
        viewer=view.seat,
        hands=((),) * len(seats),
        draw_pile=len(table.draw_pile) + sum(map(len, table.hands)),
        balls=tuple(table.balls),
        in_hedge=(None,) * len(seats),
        owing=tuple(events.Owing(seat, 0, 0, draw=False) for seat in seats),
        face_up_hands=table.face_up_hands,
        laid_face_up=tuple(table.draw_pile[face_down:]),
        face_down=face_down if table.face_up_draw else 0,
    )


def advance(shown: CroquetShown, event: Event) -> CroquetShown:
    step = _STEPS.get(type(event))
    return advance_common(step(shown, event) if step else shown, event)


def _with_ball(shown: CroquetShown, seat: Seat, ball: Ball | None, in_hedge: Field | None = None) -> CroquetShown:
    return replace(shown, balls=put(shown.balls, seat, ball), in_hedge=put(shown.in_hedge, seat, in_hedge))


def _rolled(shown: CroquetShown, leg: events.Rolled) -> CroquetShown:
    return replace(_with_ball(shown, leg.seat, leg.ball, leg.path[-1] if leg.ball.hedge else None), route=None)


def _put(shown: CroquetShown, event: events.BallPut) -> CroquetShown:
    spent = event.why is events.Why.FETCHED
    return replace(_with_ball(shown, event.seat, event.ball), extra_shots=max(0, shown.extra_shots - spent))


def _declared(shown: CroquetShown, shot: events.ShotDeclared) -> CroquetShown:
    return replace(
        take(shown, shot.seat, [shot.card] if shot.card else []),
        played=(*shown.played, Lying(shot.seat, shot.card or QUIET, shot.direction)),
        getting_hard=shown.getting_hard and not shot.frees_direction,
        extra_shots=max(0, shown.extra_shots - shot.frees_direction),
    )


def _played(shown: CroquetShown, event: events.CardPlayed) -> CroquetShown:
    played = (*shown.played, Lying(event.seat, event.card, target=event.target))
    return replace(take(shown, event.seat, [event.card]), played=played, unresolved=shown.unresolved + 1)


def cancelled_index(shown: CroquetShown, event: events.Cancelled) -> int:
    """The latest such card that stands, and whose answer stands too."""
    standing = [
        index
        for index, (lying, answer) in enumerate(zip(shown.played, shown.played[1:], strict=False))
        if (lying.seat, lying.card) == (event.seat, event.card) and not (lying.cancelled or answer.cancelled)
    ]
    return standing[-1]


def _cancelled(shown: CroquetShown, event: events.Cancelled) -> CroquetShown:
    index = cancelled_index(shown, event)
    played = put(shown.played, index, replace(shown.played[index], cancelled=True))
    return replace(shown, played=played, unresolved=0 if index == len(played) - shown.unresolved else shown.unresolved)


def _took_effect(shown: CroquetShown, event: events.TookEffect) -> CroquetShown:
    return replace(
        shown,
        unresolved=0,
        getting_hard=shown.getting_hard or event.card == "getting-hard",
        concentrated=shown.concentrated or event.card == "concentration",
        cut_short=shown.cut_short or event.card == "not-your-turn",
    )


def taken_index(shown: CroquetShown, event: events.CardTaken) -> int:
    """The rules do not count a Little Quiet One among the cards played."""
    return [index for index, lying in enumerate(shown.played) if lying.card != QUIET][event.index]


def _taken(shown: CroquetShown, event: events.CardTaken) -> CroquetShown:
    index = taken_index(shown, event)
    return replace(give(shown, event.seat, [event.card]), played=shown.played[:index] + shown.played[index + 1 :])


def _discarded(shown: CroquetShown, event: events.Discarded) -> CroquetShown:
    return replace(take(shown, event.seat, event.cards), discards=shown.discards + event.cards)


def _reflected(shown: CroquetShown, event: events.Reflected) -> CroquetShown:
    return replace(shown, draw_pile=shown.draw_pile - 1, discards=(*shown.discards, event.card))


def _turn_ended(shown: CroquetShown, _: events.TurnEnded) -> CroquetShown:
    return replace(shown, discards=(*shown.discards, *shown.cards_played), played=(), route=None)


_STEPS: dict[type[Event], Callable[[CroquetShown, Any], CroquetShown]] = {
    events.Rolled: _rolled,
    events.BallPut: _put,
    events.ShotDeclared: _declared,
    events.CardPlayed: _played,
    events.Cancelled: _cancelled,
    events.TookEffect: _took_effect,
    events.CardTaken: _taken,
    events.Discarded: _discarded,
    events.Reflected: _reflected,
    events.TurnEnded: _turn_ended,
    events.RouteLaid: lambda shown, event: replace(shown, route=(event.seat, event.route) if event.route else None),
    events.CroquetTaken: lambda shown, _: replace(shown, getting_hard=False),
    events.HoopRuled: lambda shown, event: replace(shown, balls=put(shown.balls, event.seat, event.ball)),
    events.ExtraShots: lambda shown, event: replace(shown, extra_shots=shown.extra_shots + event.count),
    events.Owing: lambda shown, event: replace(shown, owing=put(shown.owing, event.seat, event)),
    Reshuffled: lambda shown, event: replace(shown, draw_pile=event.size, discards=(), laid_face_up=()),
    TurnBegan: lambda shown, _: replace(shown, concentrated=False, cut_short=False, extra_shots=0),
    Finished: lambda shown, event: _with_ball(shown, event.seat, None),
}
