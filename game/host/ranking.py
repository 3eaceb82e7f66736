"""A place for everybody, also for those who had not finished when play stopped."""

from collections.abc import Callable
from typing import Any

from game.match.match import Match
from game.rules.protocol import Seat

_HOW_FAR_BEHIND: dict[str, Callable[[dict[str, Any], Seat], int]] = {
    "croquet": lambda summary, seat: -ball["progress"] if (ball := summary["balls"][seat]) else 0,
    "clover": lambda summary, seat: len(summary["hands"][seat]),
}


def ranking(match: Match) -> dict[Seat, int]:
    """Each seat's place from 1, the best first. Those who have come equally far share one."""
    finished, summary = list(match.state.finished), match.state.summary()
    behind = _HOW_FAR_BEHIND[match.header.game]
    marks = {
        seat: (0, finished.index(seat)) if seat in finished else (1, behind(summary, seat))
        for seat in range(len(match.header.players))
    }
    in_order = sorted(marks.values())
    return {seat: in_order.index(marks[seat]) + 1 for seat in sorted(marks, key=marks.__getitem__)}
