"""Makes the moves of a record."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game.i18n import _
from game.match.match import Match
from game.match.record import Record, RecordError
from game.rules.protocol import TABLE, Move, Rules, Seat


class Written(NamedTuple):
    """A move as a record has it."""

    seat: Seat
    move: Move
    window: str | None


def read_line(rules: Rules, seats: int, line: str) -> Written | None:
    words = line.lower().split()
    window = words.pop()[1:] if words and words[-1].startswith("@") else None
    actors = {"table": TABLE} | {str(seat + 1): seat for seat in range(seats)}
    move = rules.read_move(words[1:])
    if move is None or words[0] not in actors or window not in (None, *rules.windows):
        return None
    return Written(actors[words[0]], move, window)


def replay(record: Record, lingers: bool = False) -> Match:
    """The match right after the record's last move."""
    match = Match(record, lingers)
    for _number in replaying(match, record):
        pass
    return match


def replaying(match: Match, record: Record) -> Iterator[int]:
    """Makes the moves one at a time, on a match that is laid for them, and gives the number of each."""
    for number, line in enumerate(record.moves, 1):
        written = read_line(match.rules, len(record.players), line)
        if written is None:
            message = _("Move {number}, “{move}”, is not a move of this game.")
            raise RecordError(message.format(number=number, move=line[:60]), number)
        if objection := _make(match, written, fill_in=not record.complete):
            message = _("Move {number}, “{move}”, is not legal.")
            raise RecordError(message.format(number=number, move=line[:60]), number, objection)
        yield number


def is_due(match: Match, written: Written) -> bool:
    state = match.state
    return state.actor == written.seat and written.window in (None, state.window) and written.move in state.moves()


def _make(match: Match, written: Written, fill_in: bool) -> Enum | None:
    """Makes the move at the first moment at which it is legal, or gives the most telling objection on the way."""
    objections = []
    match.skip_idle_rounds()
    while not is_due(match, written):
        objections.append(match.state.objection(written.seat, written.move))
        if not (fill_in and match.let_pass()):
            return max(objections, key=lambda objection: objection.value)
    match.submit(written.move)
    return None
