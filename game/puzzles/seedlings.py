"""The beginnings of daily puzzles: balls as they might lie in a close game, and cards that look like doing the trick.

A few legs of a ball's way are far quicker to follow than a proof, and weed out most of what chance brings.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from game.puzzles.candidates import Pitch
from game.puzzles.goals import PLAYER, Feat, PuzzleGoal
from game.rules.chance import one_of
from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import CARDS, DIVERSION, GREEN, Route, shot_route, straight
from game.rules.croquet.compass import COMPASS, OFFSETS, Direction, Field
from game.rules.croquet.events import Rolled, Stop
from game.rules.croquet.garden import Ground, Hoop
from game.rules.croquet.rolling import trace
from game.rules.protocol import Card

_SHOTS = sorted(GREEN - {DIVERSION})
_CLOSE, _NEAR, _FAR = range(-2, 3), range(-4, 5), range(-7, 8)
_AIMS, _SECOND_CARDS = 16, 6


class Cards(NamedTuple):
    hand: tuple[Card, ...] = ()
    top: tuple[Card, ...] = ()


Sequel: TypeAlias = Callable[[Pitch, Rolled, Random], Cards | None]
"""Takes a first shot's leg, and gives the other cards that it needs, or None if it leads nowhere."""


def seedling(pitch: Pitch, goal: PuzzleGoal, sequel: Sequel, chance: Random) -> tuple[tuple[Ball, Ball], Cards] | None:
    """The player and a rival want the same hoop."""
    hoops = len(pitch.targets) - 1
    progress = hoops - 1 if goal.feat is Feat.WIN else one_of(range(hoops - goal.count + 1), chance)
    hoop = pitch.targets[progress]
    assert isinstance(hoop, Hoop)
    rival = _around(hoop.at, _CLOSE if goal.feat is Feat.OFF_A_BALL else _FAR, chance)
    own = _around(hoop.at if goal.feat in (Feat.HOOPS, Feat.WIN, Feat.OFF_THE_POST) else rival, _NEAR, chance)
    if own == rival or not (_lies_before(pitch, hoop, own) and _lies_before(pitch, hoop, rival)):
        return None
    if goal.feat is Feat.INTO_THE_POND and not any(_around(rival, _NEAR, chance) in pitch.water for _ in _CLOSE):
        return None
    ball = Ball(own, progress)
    for _ in range(_AIMS):
        card = one_of(_SHOTS, chance)
        leg = trace(pitch.garden, pitch.targets, PLAYER, ball, shot_route(card, one_of(COMPASS, chance)), {rival: 1})
        if more := sequel(pitch, leg, chance):
            return (ball, Ball(rival, progress)), Cards((card, *more.hand), more.top)
    return None


def another_shot(pitch: Pitch, leg: Rolled, chance: Random) -> Cards | None:
    if not leg.hoops or leg.stop is not Stop.REST:
        return None
    cards = (one_of(_SHOTS, chance) for _ in range(_SECOND_CARDS))
    return next((Cards((card,)) for card in cards if _can_score(pitch, leg.ball, card)), None)


def a_claim(_pitch: Pitch, leg: Rolled, _chance: Random) -> Cards | None:
    return Cards() if leg.stop in (Stop.POST, Stop.BAR) else None


def a_croquet(_pitch: Pitch, leg: Rolled, _chance: Random) -> Cards | None:
    return Cards() if leg.stop is Stop.BALL else None


def a_bounce(stop: Stop, pitch: Pitch, leg: Rolled, chance: Random) -> Cards | None:
    if leg.stop is not stop or leg.hoops:
        return None
    tops = [card for card in _SHOTS if _scores(pitch, leg.ball, straight(*CARDS[card].icon))]
    return Cards(top=(one_of(tops, chance),)) if tops else None


def a_slope(way: Direction, pitch: Pitch, leg: Rolled, _chance: Random) -> Cards | None:
    return Cards() if leg.stop is Stop.REST and _scores(pitch, leg.ball, straight(way, 2)) else None


def _can_score(pitch: Pitch, ball: Ball, card: Card) -> bool:
    return any(_scores(pitch, ball, shot_route(card, direction)) for direction in COMPASS)


def _scores(pitch: Pitch, ball: Ball, route: Route) -> bool:
    return trace(pitch.garden, pitch.targets, PLAYER, ball, route, {}).ball.progress > ball.progress


def _around(field: Field, reach: range, chance: Random) -> Field:
    return field[0] + one_of(reach, chance), field[1] + one_of(reach, chance)


def _lies_before(pitch: Pitch, hoop: Hoop, field: Field) -> bool:
    east, south = OFFSETS[hoop.facing]
    beyond = (field[0] - hoop.at[0]) * east + (field[1] - hoop.at[1]) * south
    return beyond <= 1 and pitch.garden.course.get(field) is Ground.LAWN
