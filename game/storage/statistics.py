"""The result of every match, and what they add up to for each name."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec import Struct

from game.storage.documents import FORMAT, Document
from game.storage.scribe import Scribe


class Score(Struct, frozen=True):
    name: str
    won: bool
    rounds: int
    """How many turns the player had."""
    feats: dict[str, int] = {}


class Result(Struct, frozen=True):
    game: str
    scores: tuple[Score, ...]
    undone: bool = False


class _Results(Struct, frozen=True):
    format: int = FORMAT
    results: dict[str, Result] = {}


@dataclass
class Career:
    played: int = 0
    won: int = 0
    undone: int = 0
    best_round: int | None = None
    """The fewest turns to a win."""
    feats: Counter[str] = field(default_factory=Counter)

    def add(self, score: Score, undone: bool) -> None:
        self.played += 1
        self.won += score.won
        self.undone += undone
        self.feats.update(score.feats)
        if score.won:
            self.best_round = min(score.rounds, self.best_round or score.rounds)


class Statistics:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._document = Document(scribe.home / "statistics.json", _Results, scribe)

    def enter(self, match: str, result: Result) -> None:
        """A match counts once, however often it is entered."""
        self._scribe.later(
            ("result", match), lambda: self._document.write(_Results(results=self._read() | {match: result}))
        )

    def careers(self, game: str) -> dict[str, Career]:
        self._scribe.flush()
        careers: dict[str, Career] = {}
        for result in self._read().values():
            for score in result.scores if result.game == game else ():
                careers.setdefault(score.name, Career()).add(score, result.undone)
        return careers

    def _read(self) -> dict[str, Result]:
        return (self._document.read() or _Results()).results
