"""How everybody stood, turn by turn."""

from typing import NamedTuple

from game.match.jobs import Steps
from game.match.record import Record, checked
from game.match.replay import replay
from game.review.gauges import GAUGES
from game.review.retracing import SeatedPerson, person_at, retrace, spread

MOST_MOMENTS = 100
_MOVES_A_STEP = 2000


class RaceHistory(NamedTuple):
    turns: list[int]
    """How many were over at each moment."""
    standings: list[list[float]]
    """For each seat, at each moment: targets made in Croquet, and cards held in Clover."""
    people: list[SeatedPerson]


def chart_the_race(record: Record) -> Steps[RaceHistory]:
    whole = replay(checked(record))
    standing, seats = GAUGES[record.game].standing, range(len(record.players))
    wanted = set(spread(range(whole.state.turns + 1), MOST_MOMENTS))
    moments: dict[int, list[float]] = {}
    people: set[SeatedPerson | None] = set()
    for count, (match, made) in enumerate(retrace(whole)):
        if made.seat in seats:
            people.add(person_at(record, made.seat, count))
        if (over := max(0, match.state.turns - 1)) in wanted and over not in moments:
            moments[over] = [standing(match.state, seat) for seat in seats]
        if count % _MOVES_A_STEP == _MOVES_A_STEP - 1:
            yield count / len(whole.made)
    moments[whole.state.turns] = [standing(whole.state, seat) for seat in seats]
    standings = [[moment[seat] for moment in moments.values()] for seat in seats]
    return RaceHistory(list(moments), standings, sorted(filter(None, people)))
