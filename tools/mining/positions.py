"""Where the balls lie as turns begin in bots' games."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from game.art.croquet.grounds import garden_for_record
from game.gardens.catalogue import open_garden
from game.match.match import Match
from game.match.simulation import BotSeries
from game.match.thinking import question_for
from game.puzzles.candidates import Pitch
from game.rules.croquet.balls import Ball
from game.rules.croquet.state import Croquet
from game.rules.protocol import TABLE

Hoops: TypeAlias = tuple[tuple[int, int, str], ...]

_GAMES = 12


@cache
def pitch_of(garden: str, hoops: Hoops = ()) -> Pitch:
    data = garden_for_record(open_garden(garden, []))
    return Pitch(data | {"hoops": [{"at": [x, y], "facing": way} for x, y, way in hoops]} if hoops else data)


@cache
def positions_in(pitch: Pitch, seats: int) -> list[tuple[Ball, ...]]:
    """The ball whose turn it is comes first. All are on the course."""
    series = BotSeries("croquet", ("normal",) * seats, _GAMES, garden=pitch.data)
    return list(dict.fromkeys(balls for number in range(_GAMES) for balls in _turns(Match(series.header(number)))))


def _turns(match: Match) -> Iterator[tuple[Ball, ...]]:
    state, turns = match.state, 0
    assert isinstance(state, Croquet)
    while not state.finished:
        if state.turns > turns:
            turns, balls = state.turns, state.table.balls
            lying = tuple(ball for ball in balls[state.turn :] + balls[: state.turn] if ball and ball.on_course)
            if len(lying) == len(balls):
                yield lying
        match.submit(state.chance() if state.actor == TABLE else question_for(match, "normal").answer().move)
