"""The phone's small lawn: the balls, and routes as marks on fields."""

from collections.abc import Mapping
from typing import Any

import msgspec

from game.i18n import _
from game.net.page.model import Lawn, LawnBall, LawnMark, Played, Roll
from game.net.page.place import PhonePlace
from game.rules.croquet.balls import in_the_way, plan_itinerary
from game.rules.croquet.cards import Route
from game.rules.croquet.compass import Field
from game.rules.croquet.events import Rolled, Stop
from game.rules.croquet.garden import Hoop
from game.rules.croquet.garden_data import GardenData
from game.rules.croquet.rolling import trace
from game.rules.protocol import NOBODY, Seat
from game.wire.croquet.prospects import end_of
from game.wire.croquet.shown import CroquetShown
from game.words.croquet.aims import bearing

_EVENTS_WITH_ROLLS = 12
_CARDS_SHOWN = 5


class Course:
    def __init__(self, place: PhonePlace[CroquetShown]) -> None:
        welcome, self._place = place.client.welcome, place
        self.garden = msgspec.convert(welcome.garden, GardenData, strict=False).garden()
        self.itineraries = [plan_itinerary(self.garden, welcome.variants, seat) for seat in range(len(place.names))]

    def spot_of(self, seat: Seat) -> Field:
        """Where a ball is seen, or its peg while it is not in the garden."""
        shown = self._place.shown
        ball = shown.balls[seat]
        return (shown.in_hedge[seat] or ball.at) if ball else self.itineraries[seat].home

    def target_of(self, seat: Seat) -> Field | None:
        shown, targets = self._place.shown, self.itineraries[seat].targets
        ball = shown.balls[seat]
        target = None if seat in shown.finished else next(iter(targets[ball.progress if ball else 0 :]), None)
        return target.at if isinstance(target, Hoop) else target

    def foresee(self, seat: Seat, route: Route) -> Rolled:
        balls = self._place.shown.balls
        ball = balls[seat]
        assert ball is not None
        return trace(self.garden, self.itineraries[seat].targets, seat, ball, route, in_the_way(balls, seat))

    def declared_leg(self) -> Rolled | None:
        route = self._place.shown.route
        return self.foresee(*route) if route else None

    def lawn(self, garden: Mapping[str, Any], struck: Seat) -> Lawn:
        place, shown, declared = self._place, self._place.shown, self.declared_leg()
        whose = shown.turn or 0 if place.seat == NOBODY else place.seat
        first = max(0, len(place.client.events) - _EVENTS_WITH_ROLLS)
        rolled = [pair for pair in enumerate(place.client.events[first:], first) if isinstance(pair[1], Rolled)]
        target = self.target_of(whose)
        return Lawn(
            picture=place.pictures.garden(garden),
            size=self.garden.size,
            hoops=tuple(LawnMark(hoop.at, "ground", self._next_run(hoop, whose).facing) for hoop in self.garden.hoops),
            balls=tuple(
                LawnBall(seat, self.spot_of(seat), ball.hedge) for seat, ball in enumerate(shown.balls) if ball
            ),
            focus=self.spot_of(struck),
            target=target,
            marks=marks_of(declared) if declared else (),
            rolls=tuple(
                Roll(number, leg.seat, leg.start, _steps_of(leg)) for number, leg in rolled if isinstance(leg, Rolled)
            ),
            played=tuple(
                Played(place.face(lying.card), place.names[lying.seat], lying.cancelled)
                for lying in shown.played[-_CARDS_SHOWN:]
            ),
            description=self._describe(whose, target),
        )

    def _next_run(self, hoop: Hoop, seat: Seat) -> Hoop:
        ball, targets = self._place.shown.balls[seat], self.itineraries[seat].targets
        ahead = (*targets[ball.progress if ball else 0 :], *targets)
        return next(target for target in ahead if isinstance(target, Hoop) and target.at == hoop.at)

    def _describe(self, seat: Seat, target: Field | None) -> str:
        if target is None:
            return _("Garden")
        sentence = _("{name}’s next target lies {bearing}.")
        return sentence.format(name=self._place.names[seat], bearing=bearing(self.spot_of(seat), target))


def marks_of(leg: Rolled) -> tuple[LawnMark, ...]:
    scored = [LawnMark(leg.path[step], "score") for step in leg.hoops]
    if leg.made_peg or leg.stop is not Stop.REST:
        return *_steps_of(leg), *scored, LawnMark(end_of(leg), "score" if leg.made_peg else "hit")
    return *_steps_of(leg), *scored, *([LawnMark(leg.path[-1], "rest")] if leg.path else [])


def _steps_of(leg: Rolled) -> tuple[LawnMark, ...]:
    steps = zip(leg.path, leg.route, strict=False)
    return tuple(LawnMark(field, "air" if step.airborne else "ground", step.direction) for field, step in steps)
