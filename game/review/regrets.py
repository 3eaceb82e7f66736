"""A person's costliest decisions: a glance at each, and a close look at the most suspect."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from game.bots.protocol import RECALL, Sight
from game.bots.registry import GAMES
from game.match.jobs import Steps
from game.match.match import Match
from game.match.record import Record, checked
from game.match.replay import replay
from game.review.diversions import joined
from game.review.gauges import GAUGES
from game.review.retracing import SeatedPerson, person_at, retrace, spread
from game.review.verdicts import CLOSE_LOOK_STEPS, LEAST_COST, MoveVerdict, look_closely, suspicion
from game.rules.protocol import Move

SHOWN = 3
MOST_DECISIONS = 80
"""Of a longer match, this many are looked at, spread evenly over it."""
_SHORTLIST = 6
_GLANCING = 0.5
"""Its share of the progress."""


class Decision(NamedTuple):
    moves_before: int
    turn: int
    sight: Sight[Any]
    played: Move


class Regret(NamedTuple):
    decision: Decision
    verdict: MoveVerdict


class Findings(NamedTuple):
    regrets: list[Regret]
    """The costliest first."""
    looked_at: int
    decisions: int


def find_regrets(record: Record, person: SeatedPerson) -> Steps[Findings]:
    whole, gauge = replay(checked(record)), GAUGES[record.game]
    yield 0
    every = list(_choices(whole, person))
    yield 0
    decisions = list(_decisions(whole, person, set(spread(every, MOST_DECISIONS))))
    suspects = []
    for count, decision in enumerate(decisions):
        yield _GLANCING * count / len(decisions)
        if (seeming := suspicion(gauge, decision.sight, decision.played)) >= LEAST_COST / 2:
            suspects.append((seeming, decision))
    shortlist = [decision for _, decision in sorted(suspects, key=lambda suspect: -suspect[0])[:_SHORTLIST]]
    regrets, steps = [], 0
    for decision in shortlist:
        for verdict in look_closely(gauge, decision.sight, decision.played):
            steps += 1
            yield _GLANCING + (1 - _GLANCING) * steps / (len(shortlist) * CLOSE_LOOK_STEPS)
            if verdict:
                regrets.append(Regret(decision, verdict))
    regrets.sort(key=lambda regret: (-regret.verdict.points, -regret.verdict.cost))
    return Findings(regrets[:SHOWN], len(decisions), len(every))


def _choices(whole: Match, person: SeatedPerson) -> Iterator[int]:
    """The count of moves before each that the bots can play out, until somebody has won."""
    can_be_played_out, seat = GAMES[whole.header.game].calls_for_search, person.seat
    for match, made in retrace(whole):
        state = match.state
        if state.finished:
            return
        if made.seat != seat or person_at(whole.header, seat, len(match.made)) != person:
            continue
        if can_be_played_out(Sight(state.view(seat), state.moves(), ())):
            yield len(match.made)


def _decisions(whole: Match, person: SeatedPerson, wanted: set[int]) -> Iterator[Decision]:
    for count, (match, made) in enumerate(retrace(whole)):
        if count in wanted:
            sight = match.sight(person.seat)
            recalled = sight._replace(history=tuple(sight.history[-RECALL:]))
            rest = takewhile(lambda move: move.continues, (later.move for later in whole.made[count + 1 :]))
            yield Decision(count, match.state.turns, recalled, joined([made.move, *rest]))
