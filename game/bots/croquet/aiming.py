"""Where one ball can be sent, and what each result is worth."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from game.bots.croquet.chart import Chart
from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, Route, shot_route, straight
from game.rules.croquet.compass import COMPASS, Direction, Field
from game.rules.croquet.events import Rolled, Stop
from game.rules.croquet.garden import Hoop
from game.rules.croquet.reflections import AT_REST
from game.rules.croquet.rolling import trace
from game.rules.protocol import Card, Seat

REFLECTION_COST = 0.25
LUCKY_BOUNCE = 0.35
"""The share of reflection icons that send a ball on through the hoop that it is in."""
APPEAL_COST = 0.6
"""Playing `went-through` spends the card, and it may be cancelled."""

_DIVERSION_BEAM = 3
_STEPS = {direction: straight(direction, 1) for direction in COMPASS}


class Aim(NamedTuple):
    cost: float
    card: Card | None
    direction: Direction
    leg: Rolled
    """For a diversion, only its last step."""


by_cost = attrgetter("cost")


class Lie(NamedTuple):
    """A ball where it lies, with all that decides what a stroke does for it."""

    chart: Chart
    ball: Ball
    others: Mapping[Field, Seat]
    hostile: bool = False
    """Whether the striker wants the worst for the ball."""
    earns: bool = True
    """Whether a hoop earns an extra shot."""
    appeals: bool = False
    """Whether the striker holds `went-through`."""
    croquet_gain: float = 0.0

    def roll(self, route: Route, ball: Ball | None = None) -> Rolled:
        return trace(self.chart.garden, self.chart.targets, 0, ball or self.ball, route, self.others)

    def cost(self, leg: Rolled) -> float:
        """The turns left after a leg, less the extra shots earned. Lower is better for the striker."""
        ball, to_go = leg.ball, self.chart.to_go
        turns = to_go[ball]
        if leg.stop not in AT_REST:
            turns = self._after_a_hit(leg)
        if self.appeals and self._touches_hoop(leg):
            turns = min(turns, self._through(ball) + APPEAL_COST)
        if self.earns:
            turns -= ball.progress - self.ball.progress - leg.made_peg
        return -turns if self.hostile else turns

    def aims(self, card: Card | None, directions: Iterable[Direction] = COMPASS) -> list[Aim]:
        if card == DIVERSION:
            plan = self.divert(self.ball, DIVERSION_STEPS)
            return [plan._replace(direction=min(directions, key=lambda way: _angle(way, plan.direction)))]
        legs = [(direction, self.roll(shot_route(card, direction))) for direction in directions]
        return [Aim(self.cost(leg), card, direction, leg) for direction, leg in legs]

    def best(self, cards: Iterable[Card | None], directions: Iterable[Direction] = COMPASS) -> Aim:
        return min((aim for card in cards for aim in self.aims(card, directions)), key=by_cost)

    def divert(self, ball: Ball, steps: int) -> Aim:
        """The best way to take a diversion's last `steps` from `ball`. The aim's direction is the first of them."""
        return min(self.diversions(ball, steps), key=by_cost)

    def diversions(self, ball: Ball, steps: int, beam: int = _DIVERSION_BEAM) -> list[Aim]:
        """Promising ways to end a diversion."""
        ended: list[Aim] = []
        front: list[tuple[Ball, Direction | None]] = [(ball, None)]
        for _ in range(steps):
            rolling: dict[Ball, Aim] = {}
            for start, first in front:
                for direction, route in _STEPS.items():
                    leg = self.roll(route, start)
                    if leg.stop is not Stop.REST or leg.ball not in rolling:
                        aim = Aim(self.cost(leg), DIVERSION, direction if first is None else first, leg)
                        if leg.stop is Stop.REST:
                            rolling[leg.ball] = aim
                        else:
                            ended.append(aim)
            front = [(aim.leg.ball, aim.direction) for aim in sorted(rolling.values(), key=by_cost)[:beam]]
        return [*ended, *rolling.values()]

    def _after_a_hit(self, leg: Rolled) -> float:
        ball = leg.ball
        turns = self.chart.to_go[Ball(ball.at, ball.progress)] + REFLECTION_COST
        if ball.in_hoop:
            turns += LUCKY_BOUNCE * (self._through(ball) - turns)
        return turns - self.croquet_gain if leg.stop is Stop.BALL else turns

    def _through(self, ball: Ball) -> float:
        return self.chart.to_go[Ball(ball.at, ball.progress + 1, ball.hedge)] - self.earns

    def _touches_hoop(self, leg: Rolled) -> bool:
        hoop = None if leg.ball.lifted else self.chart.targets[leg.ball.progress]
        if not isinstance(hoop, Hoop):
            return False
        if leg.stop not in AT_REST and leg.ball.at in hoop.fields:
            return True
        return any(step.airborne and field in hoop.fields for field, step in zip(leg.path, leg.route, strict=False))


def _angle(one: Direction, other: Direction) -> int:
    return min((one - other) % len(COMPASS), (other - one) % len(COMPASS))
