"""The result of every match, in the file that version 1.0 keeps too, and its account in the chronicle."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Raw, Struct, ValidationError
from msgspec.json import Decoder
from msgspec.structs import replace

from game.storage import chronicle
from game.storage.catching_up import catch_up_on
from game.storage.chores import Chore
from game.storage.chronicle import Account
from game.storage.documents import FORMAT, Document, Versioned
from game.storage.ledger import Ledger
from game.storage.results import Result
from game.storage.scribe import Scribe

_RESULTS_A_STEP = 40
_BYTES_A_STEP = 200_000


class _Results(Struct, frozen=True):
    format: int = FORMAT
    results: dict[str, Result] = {}


class _Unopened(Versioned, frozen=True):
    """Years of results are opened one at a time: all at once they take a whole frame, and much memory."""

    results: dict[str, Raw]


_open = Decoder(Result).decode


class Statistics:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._document = Document(scribe.home / "statistics.json", _Results, scribe)
        self.entered: list[str] = []
        """The matches that this window has written, for whoever announces what they earned."""

    def enter(self, match: str, result: Result) -> None:
        """A match counts once, however often it is entered."""
        self._scribe.later(("result", match), lambda: self.write(match, result))

    def write(self, match: str, result: Result | None, account: Account | None = None) -> None:
        """At once, so only from a job of the scribe's. None strikes the match out."""
        if result and account:
            account = replace(account, ended=time.time(), of_result=chronicle.mark(result))
            chronicle.write(self._scribe, {match: account})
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
        self.entered.append(match)

    def outlive(self, match: str) -> None:
        """Before a record is deleted: takes from it whatever has not been taken yet."""

        def catch_up() -> None:
            result = self._result(match)
            if result and not chronicle.Reader(self._scribe).account(match, result):
                catch_up_on(self._scribe, match, chronicle.mark(result))

        self._scribe.later(object(), catch_up)

    def add_up(self, ledger: Ledger) -> Chore:
        """Fills in the ledger from what has been written so far."""
        return Chore(self._adding_up(ledger))

    def _adding_up(self, ledger: Ledger) -> Iterator[None]:
        if self._is_long():
            yield
        try:
            unopened = self._skim()
            if len(unopened) > _RESULTS_A_STEP:
                yield
            yield from self._enter_in(ledger, ((match, _open(raw)) for match, raw in unopened.items()))
        except (ValueError, ValidationError):
            ledger.people.clear()
            yield from self._enter_in(ledger, self._read().items())

    def _enter_in(self, ledger: Ledger, results: Iterable[tuple[str, Result]]) -> Iterator[None]:
        reader = chronicle.Reader(self._scribe)
        for count, (match, result) in enumerate(results, 1):
            ledger.add(match, result, reader.account(match, result))
            if count % _RESULTS_A_STEP == 0:
                yield

    def _result(self, match: str) -> Result | None:
        try:
            return _open(self._skim()[match])
        except KeyError:
            return None
        except (ValueError, ValidationError):
            return self._read().get(match)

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
