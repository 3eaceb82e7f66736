"""How long a puzzle takes to prove, and today's to compose. Processor time, so a busy machine matters less."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from statistics import median
from time import process_time

from game.match.jobs import finish
from game.puzzles.daily import puzzle_of
from game.puzzles.puzzle import trick_shots
from tools.benchmarks.figure import Figure, at_most


def measure() -> list[Figure]:
    proofs = [_milliseconds(partial(finish, puzzle.coach().first_shots())) for puzzle in trick_shots()]
    days = [_milliseconds(partial(puzzle_of, date(2027, 1, 1) + timedelta(days))) for days in range(365)]
    return [
        at_most("proving a trick shot, median", median(proofs), 1000, "ms"),
        at_most("proving a trick shot, longest", max(proofs), 1000, "ms"),
        at_most("composing a day's puzzle, median of 2027", median(days), 1000, "ms"),
        at_most("composing a day's puzzle, longest of 2027", max(days), 1000, "ms"),
    ]


def _milliseconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)
