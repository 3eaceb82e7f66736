"""A folder of matches, listed from an index so that only new and changed files are read."""

import io
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial
from operator import attrgetter

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.bots.registry import GAMES
from game.storage.save import Saved, document_of
from game.storage.scribe import Scribe

_LOOKS_A_STEP, _READS_A_STEP = 200, 10
_READS_WORTH_AN_INDEX = 30
_END_OF_TIME = 1e11

_Stamp = tuple[int, int]


class Summary(Struct, frozen=True, array_like=True, gc=False):
    name: str
    written: int
    size: int
    order: float
    saved: float
    game: str
    players: tuple[str, ...]
    turns: int
    winner: int | None


class Shelf:
    def __init__(self, scribe: Scribe, folder: str) -> None:
        self._scribe, self._folder = scribe, folder
        self._index = scribe.home / "index" / folder
        self._known: dict[str, Summary] = {}
        self._names: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._index_is_read = False
        self._unindexed = 0
        self.matches: list[Summary] = []
        """The latest first, as of the last survey."""
        self.progress = 0.0
        """The share of its reading that a survey has done."""

    def survey(self) -> Iterator[None]:
        """Brings `matches` up to date, in the steps of a chore. One that is broken off is not wasted."""
        self.progress = 0
        if not self._index_is_read:
            yield from self._read_index()
            self._index_is_read = True
        present, changed = yield from self._look()
        to_read = len(changed)
        for count in range(1, to_read + 1):
            self._summarise(*changed.popitem())
            self.progress = count / to_read
            if count % _READS_A_STEP == 0:
                yield
        matches = [summary for name, summary in self._known.items() if name in present]
        if len(matches) > _LOOKS_A_STEP:
            yield
        matches.sort(key=attrgetter("order"), reverse=True)
        if len(matches) > _LOOKS_A_STEP:
            yield
        self.matches = matches
        if self._unindexed >= _READS_WORTH_AN_INDEX:
            self._unindexed = 0
            self._scribe.later(self._index, partial(self._write_index, list(self.matches)))

    def read(self, name: str) -> Saved | None:
        """A match that turns out to be gone, or damaged beyond use, leaves the list."""
        if save := document_of(self._scribe, self._folder, name).read():
            return Saved(name, save)
        self._forget(name)
        return None

    def delete(self, name: str) -> None:
        self._forget(name)
        self._scribe.later(object(), document_of(self._scribe, self._folder, name).remove)

    def _forget(self, name: str) -> None:
        if self._known.pop(name, None):
            self.matches = [summary for summary in self.matches if summary.name != name]

    def _look(self) -> Generator[None, None, tuple[set[str], dict[str, _Stamp]]]:
        """The names of all matches, and the stamps of those that must be read."""
        present: set[str] = set()
        spares_alone: set[str] = set()
        changed: dict[str, _Stamp] = {}
        with suppress(OSError), os.scandir(self._scribe.home / self._folder) as files:
            for count, file in enumerate(files, 1):
                if file.name.endswith(".json"):
                    present.add(name := file.name.removesuffix(".json"))
                    spares_alone.discard(name)
                    known, stamp = self._known.get(name), _stamp(file)
                    if known is None or (known.written, known.size) != stamp:
                        changed[name] = stamp
                elif file.name.endswith(".json.bak") and (name := file.name.removesuffix(".json.bak")) not in present:
                    spares_alone.add(name)
                if count % _LOOKS_A_STEP == 0:
                    yield
        present |= spares_alone
        changed |= dict.fromkeys(spares_alone, (0, 0))
        return present, changed

    def _summarise(self, name: str, stamp: _Stamp) -> None:
        if (save := document_of(self._scribe, self._folder, name).read()) is None:
            self._known.pop(name, None)
            return
        order, saved = _moment(save.order or save.saved), _moment(save.saved)
        self._note(Summary(name, *stamp, order, saved, save.game, save.players, save.turns, save.winner))
        self._unindexed += 1

    def _note(self, summary: Summary) -> None:
        """The same few people play most matches, so their names are held once."""
        players = self._names.setdefault(summary.players, summary.players)
        self._known[summary.name] = replace(summary, game=sys.intern(summary.game), players=players)

    def _read_index(self) -> Iterator[None]:
        """It is only ever a short cut: whatever it lacks is read from the matches."""
        decode = msgspec.json.Decoder(Summary).decode
        with suppress(OSError, ValueError, msgspec.DecodeError):
            for count, line in enumerate(io.BytesIO(self._index.read_bytes()), 1):
                if (summary := decode(line)).game in GAMES:
                    self._note(summary)
                if count % _LOOKS_A_STEP == 0:
                    yield

    def _write_index(self, matches: list[Summary]) -> None:
        with suppress(OSError, ValueError):
            self._index.parent.mkdir(exist_ok=True)
            with self._index.open("wb") as file:
                for summary in matches:  # One by one, so that the window's thread is not kept waiting.
                    file.write(msgspec.json.encode(summary) + b"\n")


def _stamp(file: os.DirEntry[str]) -> _Stamp:
    try:
        status = file.stat()
    except OSError:  # Another window has just moved it.
        return 0, 0
    return status.st_mtime_ns, status.st_size


def _moment(seconds: float) -> float:
    return seconds if 0 <= seconds < _END_OF_TIME else 0
