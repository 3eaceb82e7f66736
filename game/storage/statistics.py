"""The result of every match, and what they add up to for each name."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from msgspec import Raw, Struct, ValidationError
from msgspec.json import Decoder

from game.storage.chores import Chore
from game.storage.documents import FORMAT, Document, Versioned
from game.storage.scribe import Scribe

_RESULTS_A_STEP = 200
_BYTES_A_STEP = 200_000


class Score(Struct, frozen=True, gc=False):
    name: str
    won: bool
    rounds: int
    """How many turns the player had."""
    feats: dict[str, int] = {}


class Result(Struct, frozen=True, gc=False):
    game: str
    scores: tuple[Score, ...]
    undone: bool = False


class _Results(Struct, frozen=True):
    format: int = FORMAT
    results: dict[str, Result] = {}


class _Unopened(Versioned, frozen=True):
    """Years of results are opened one at a time: all at once they take a whole frame, and much memory."""

    results: dict[str, Raw]


_open = Decoder(Result).decode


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
        self._scribe.later(("result", match), lambda: self.write(match, result))

    def write(self, match: str, result: Result | None) -> None:
        """At once, so only from a job of the scribe's. None strikes the match out."""
        try:
            results = self._skim()
            for unopened in results.values():
                _open(unopened)
        except (ValueError, ValidationError):
            results = self._read()
        if result is None:
            results.pop(match, None)
        else:
            results[match] = result
        self._document.write(_Results(results=results))

    def careers(self, game: str) -> dict[str, Career]:
        games: dict[str, dict[str, Career]] = {}
        self.add_up(games).finish()
        return games.get(game, {})

    def add_up(self, games: dict[str, dict[str, Career]]) -> Chore:
        """Fills in each game's careers, by name."""
        self._scribe.flush()
        return Chore(self._adding_up(games))

    def _adding_up(self, games: dict[str, dict[str, Career]]) -> Iterator[None]:
        if self._is_long():
            yield
        try:
            yield from _add_up(games, map(_open, self._skim().values()))
        except (ValueError, ValidationError):
            games.clear()
            yield from _add_up(games, self._read().values())

    def _is_long(self) -> bool:
        try:
            return self._document.path.stat().st_size > _BYTES_A_STEP
        except OSError:
            return False

    def _skim(self) -> dict[str, Any]:
        unopened = self._document.skim(_Unopened)
        if unopened is None:
            raise ValueError("not as the game wrote it")
        return unopened.results

    def _read(self) -> dict[str, Result]:
        return (self._document.read() or _Results()).results


def _add_up(games: dict[str, dict[str, Career]], results: Iterable[Result]) -> Iterator[None]:
    for count, result in enumerate(results, 1):
        careers = games.setdefault(result.game, {})
        for score in result.scores:
            if score.name not in careers:
                careers[score.name] = Career()
            careers[score.name].add(score, result.undone)
        if count % _RESULTS_A_STEP == 0:
            yield
