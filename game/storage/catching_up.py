"""Gives an account to the results that have none, from their stored records."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.match.match import Match
from game.match.record import RecordError
from game.match.replay import replaying
from game.storage import chronicle
from game.storage.chores import Chore
from game.storage.chronicle import Account
from game.storage.results import account_of
from game.storage.save import FINISHED, UNFINISHED, Save, document_of
from game.storage.scribe import Scribe

_LOOKS_A_STEP, _MOVES_A_STEP, _ACCOUNTS_A_WRITE = 20, 40, 50


class CatchingUp(Chore):
    """It writes as it goes, so one that is broken off loses only the last few."""

    def __init__(self, scribe: Scribe, unread: Mapping[str, int]) -> None:
        super().__init__(self._reading(unread))
        self._scribe = scribe
        self.progress = 0.0
        self.found = 0

    def _reading(self, unread: Mapping[str, int]) -> Iterator[None]:
        accounts: dict[str, Account] = {}
        for count, (name, mark) in enumerate(unread.items(), 1):
            if save := _stored(self._scribe, name):
                yield from _read_into(accounts, name, mark, save)
                self.found += 1
            self.progress = count / len(unread)
            if accounts and (len(accounts) == _ACCOUNTS_A_WRITE or count == len(unread)):
                self._scribe.later(object(), partial(chronicle.write, self._scribe, accounts))
                accounts = {}
            if save or count % _LOOKS_A_STEP == 0:
                yield


def catch_up_on(scribe: Scribe, name: str, mark: int) -> None:
    """At once, so only from a job of the scribe's."""
    if save := _stored(scribe, name):
        accounts: dict[str, Account] = {}
        Chore(_read_into(accounts, name, mark, save)).finish()
        chronicle.write(scribe, accounts)


def _stored(scribe: Scribe, name: str) -> Save | None:
    """A match that is won stays among the unfinished while the others play on for places."""
    if Path(name).name != name:
        return None
    copies = (
        save for folder in (FINISHED, UNFINISHED) for _path, save in document_of(scribe, folder, name).read_each()
    )
    return next(copies, None)


def _read_into(accounts: dict[str, Account], name: str, mark: int, save: Save) -> Iterator[None]:
    account = Account()
    with suppress(RecordError):
        match = Match(save)
        for number in replaying(match, save):
            if number % _MOVES_A_STEP == 0:
                yield
        while not match.state.finished and match.let_pass():
            pass
        account = account_of(match)
    accounts[name] = replace(account, ended=save.saved, of_result=mark)
