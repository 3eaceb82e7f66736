"""What the statistics know of each match beyond its result: when, where, against whom, and what was done.

Version 1.0 drops what it does not know when it rewrites `statistics.json`, so this has its own files, one a month.
"""

import re
import zlib
from collections.abc import Mapping
from functools import lru_cache, partial

import msgspec
from msgspec import Raw, Struct

from game.storage.documents import FORMAT, Document, Versioned
from game.storage.scribe import Scribe

_DATED = re.compile(r"(\d{4})(\d\d)(\d\d)-", re.ASCII)
_VOLUMES_OPEN = 3


class Participant(Struct, frozen=True, gc=False, array_like=True):
    name: str
    bot: str | None = None
    portrait: str = ""


class Account(Struct, frozen=True, gc=False, omit_defaults=True):
    players: tuple[Participant, ...] = ()
    """Empty for a record that does not replay."""
    winner: str = ""
    garden: str | None = None
    """Its title."""
    deeds: dict[str, dict[str, int]] = {}
    """By the name of the person."""
    ended: float = 0
    of_result: int = 0
    """The result's `mark`. Version 1.0 can take a win back and come to another, of which this is no account."""


class _Volume(Struct, frozen=True):
    format: int = FORMAT
    accounts: dict[str, Account] = {}


class _Unopened(Versioned, frozen=True):
    accounts: dict[str, Raw]


_open = msgspec.json.Decoder(Account).decode


def mark(result: Struct) -> int:
    return zlib.crc32(msgspec.json.encode(result, order="sorted"))


def day_in(match: str) -> str:
    """The day on which it began, if its name tells."""
    return "-".join(dated.groups()) if (dated := _DATED.match(match)) else ""


def _volume_of(match: str) -> str:
    return day_in(match)[:7] or "visits"


def _document(scribe: Scribe, volume: str) -> Document[_Volume]:
    return Document(scribe.home / "chronicle" / f"{volume}.json", _Volume, scribe)


class Reader:
    """Holds a few months at a time, as they were when it came to them, and opens one account at a time."""

    def __init__(self, scribe: Scribe) -> None:
        self._skim = lru_cache(_VOLUMES_OPEN)(partial(_skim, scribe))
        self._read = lru_cache(1)(partial(_read, scribe))

    def account(self, match: str, result: Struct) -> Account | None:
        volume = _volume_of(match)
        account: Account | None
        try:
            account = _open(self._skim(volume)[match]) if self._skim(volume) else self._read(volume)[match]
        except KeyError:
            return None
        except (ValueError, msgspec.DecodeError):
            account = self._read(volume).get(match)
        return account if account and account.of_result == mark(result) else None


def _skim(scribe: Scribe, volume: str) -> dict[str, Raw]:
    unopened = _document(scribe, volume).skim(_Unopened)
    return unopened.accounts if unopened else {}


def _read(scribe: Scribe, volume: str) -> dict[str, Account]:
    return (_document(scribe, volume).read() or _Volume()).accounts


def write(scribe: Scribe, accounts: Mapping[str, Account]) -> None:
    """At once, so only from a job of the scribe's."""
    volumes: dict[str, dict[str, Account]] = {}
    for match, account in accounts.items():
        volumes.setdefault(_volume_of(match), {})[match] = account
    for volume, new in volumes.items():
        _document(scribe, volume).update(partial(_with, new))


def _with(new: dict[str, Account], stored: _Volume | None) -> _Volume:
    return _Volume(accounts=(stored or _Volume()).accounts | new)
