"""Which trick shots are solved, and how each day's puzzle went."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from game.storage.documents import FORMAT, Document
from game.storage.party import Count
from game.storage.scribe import Scribe


class Effort(Struct, frozen=True, gc=False):
    tries: Count = 0
    hints: Count = 0
    solved: bool = False

    def joined(self, later: "Effort") -> "Effort":
        """Once a puzzle is solved, playing it again changes nothing."""
        return self if self.solved else Effort(max(self.tries, later.tries), max(self.hints, later.hints), later.solved)


class Streak(NamedTuple):
    current: int
    best: int


class Progress(Struct, frozen=True):
    format: int = FORMAT
    tricks: tuple[str, ...] = ()
    """The names of those that are solved."""
    days: dict[date, Effort] = {}

    def on(self, day: date) -> Effort:
        return self.days.get(day, Effort())

    def joined(self, later: "Progress") -> "Progress":
        days = {day: self.on(day).joined(effort) for day, effort in later.days.items()}
        return Progress(tricks=tuple(dict.fromkeys((*self.tricks, *later.tricks))), days=self.days | days)

    def streak(self, today: date) -> Streak:
        """Only dates are stored, so a clock that is wrong for a while loses nothing. Today may still be to solve."""
        runs = _runs({day.toordinal() for day, effort in self.days.items() if effort.solved})
        current = next((run for run in runs if run.start <= today.toordinal() <= run.stop), ())
        return Streak(len(current), max(map(len, runs), default=0))


def _runs(numbers: Collection[int]) -> list[range]:
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]


class PuzzleStore:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._path = scribe.home / "puzzles.json"
        self.progress = Progress()
        """As of the last `read`, with all that this window has entered."""

    def read(self) -> Progress:
        self.progress = self._joined_to(self._document().read())
        return self.progress

    def enter_trick(self, name: str) -> None:
        self._enter(Progress(tricks=(name,)))

    def enter_day(self, day: date, effort: Effort) -> None:
        self._enter(Progress(days={day: effort}))

    def _enter(self, news: Progress) -> None:
        self.progress = self.progress.joined(news)
        self._scribe.later(self._path, lambda: self._document().update(self._joined_to))

    def _joined_to(self, stored: Progress | None) -> Progress:
        return (stored or Progress()).joined(self.progress)

    def _document(self) -> Document[Progress]:
        return Document(self._path, Progress, self._scribe)
