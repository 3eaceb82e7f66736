"""The deeds of Croquet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.achievements.showing import DeedCounter, Showing
from game.rules.croquet.balls import BACK_AND_FORTH
from game.rules.croquet.events import (
    Cancelled,
    CardPlayed,
    HoopRuled,
    Reflected,
    Rolled,
    ShotDeclared,
    Stop,
    TookEffect,
)
from game.rules.croquet.feats import count_feats
from game.rules.protocol import Card, Event, Finished, TurnBegan

_LONG_QUARREL = 3


def _spans(showing: Showing, opening: type[TurnBegan | ShotDeclared]) -> Iterator[Sequence[Event]]:
    """The person's own turns or strokes, each from the event that opens it."""
    events = showing.events
    starts = [index for index, event in enumerate(events) if isinstance(event, (opening, TurnBegan))]
    for start, end in pairwise([*starts, len(events)]):
        if isinstance(first := events[start], opening) and first.seat == showing.seat:
            yield events[start:end]


def _scoring_strokes(showing: Showing) -> Iterator[Sequence[Event]]:
    return (stroke for stroke in _spans(showing, ShotDeclared) if count_feats(stroke, showing.seat)["hoops"] > 0)


def _legs(events: Sequence[Event]) -> list[Rolled]:
    return [event for event in events if isinstance(event, Rolled)]


def _hoops_in_a_turn(showing: Showing) -> int:
    return max((count_feats(turn, showing.seat)["hoops"] for turn in _spans(showing, TurnBegan)), default=0)


def _hoops_with(cards: Sequence[Card | None], showing: Showing) -> int:
    return sum(isinstance(shot, ShotDeclared) and shot.card in cards for shot, *_rest in _scoring_strokes(showing))


def _hoops_off_a_post(showing: Showing) -> int:
    return sum(
        first.stop is Stop.POST and second.seat == first.seat == showing.seat and bool(second.hoops)
        for stroke in _scoring_strokes(showing)
        for first, second in pairwise(_legs(stroke))
    )


def _rivals_sent_off(showing: Showing) -> int:
    """Only in a croquet is another's ball the first to roll."""
    return sum(
        any(leg.stop is Stop.HEDGE and leg.seat == legs[0].seat != showing.seat for leg in legs)
        for legs in map(_legs, _spans(showing, ShotDeclared))
    )


def _flights_over_the_tree(showing: Showing) -> int:
    tree = {tuple(field) for field in (showing.header.garden or {}).get("tree", ())}
    return sum(
        leg.seat == showing.seat
        and leg.stop is not Stop.ON_TREE
        and any(step.airborne and field in tree for step, field in zip(leg.route, leg.path, strict=False))
        for stroke in _spans(showing, ShotDeclared)
        for leg in _legs(stroke)
    )


def _reflections_in_a_stroke(showing: Showing) -> int:
    strokes = _spans(showing, ShotDeclared)
    return max((sum(isinstance(event, Reflected) for event in stroke) for stroke in strokes), default=0)


def _last_words(showing: Showing) -> int:
    count = length = 0
    for event, following in pairwise(showing.events):
        if isinstance(event, CardPlayed):
            length = length + 1 if event.answers else 1
            count += event.seat == showing.seat and length >= _LONG_QUARREL and isinstance(following, Cancelled)
    return count


def _dogs(showing: Showing) -> int:
    return showing.events.count(TookEffect(showing.seat, "dog"))


def _lead_overcome(showing: Showing) -> int:
    if not showing.won_from_the_deal:
        return 0
    progress: Counter[int] = Counter()
    lead = 0
    for event in showing.events:
        if isinstance(event, Finished):
            break
        if isinstance(event, Rolled | HoopRuled):
            progress[event.seat] = event.ball.progress
        elif isinstance(event, TurnBegan):
            lead = max(lead, max(progress.values(), default=0) - progress[showing.seat])
    return lead


DEEDS: dict[str, DeedCounter] = {
    "hoops-in-a-turn": _hoops_in_a_turn,
    "quiet-hoops": partial(_hoops_with, [None]),
    "backward-hoops": partial(_hoops_with, ["backhand", "backspin"]),
    "hoops-off-a-post": _hoops_off_a_post,
    "rivals-sent-off": _rivals_sent_off,
    "flights-over-the-tree": _flights_over_the_tree,
    "reflections-in-a-stroke": _reflections_in_a_stroke,
    "last-words": _last_words,
    "dogs": _dogs,
    "lead-overcome": _lead_overcome,
    "won-back-and-forth": lambda showing: showing.won and BACK_AND_FORTH in showing.header.variants,
}
