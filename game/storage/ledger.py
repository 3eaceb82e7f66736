"""What the results add up to, for each name. Nothing here is stored."""

import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from sys import intern
from typing import NamedTuple

from msgspec import Struct

from game.achievements.catalogue import Achievement, achievements
from game.storage.chronicle import Account, Participant, day_in, mark
from game.storage.results import Result, Scorecard

_LATEST_TIME = 4e9


@dataclass
class Career:
    played: int = 0
    won: int = 0
    undone: int = 0
    best_round: int | None = None
    """The fewest turns to a win."""
    feats: Counter[str] = field(default_factory=Counter)

    def add(self, score: Scorecard, undone: bool) -> None:
        self.played += 1
        self.won += score.won
        self.undone += undone
        self.feats.update(score.feats)
        if score.won:
            self.best_round = min(score.rounds, self.best_round or score.rounds)


@dataclass
class Rivalry:
    rival: Participant
    """As they were at the last meeting."""
    played: int = 0
    won: int = 0
    lost: int = 0
    """The matches that this rival won."""


class Outing(Struct, frozen=True, gc=False):
    day: str
    """Empty if it is not known."""
    won: bool
    rounds: int


@dataclass
class History:
    """Of one person in one game."""

    career: Career = field(default_factory=Career)
    outings: list[Outing] = field(default_factory=list)
    gardens: defaultdict[str, Career] = field(default_factory=lambda: defaultdict(Career))
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    rounds: int = 0
    streak: int = 0
    best_streak: int = 0

    def add(self, score: Scorecard, undone: bool, account: Account, day: str) -> None:
        self.career.add(score, undone)
        self.outings.append(Outing(day, score.won, score.rounds))
        self.rounds += score.rounds
        self.streak = self.streak + 1 if score.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if account.garden is not None:
            self.gardens[account.garden].add(score, undone)
        for player in account.players:
            if player.name != score.name:
                rivalry = self.rivals.setdefault(player.name, Rivalry(player))
                rivalry.rival = player if player.portrait else rivalry.rival
                rivalry.played += 1
                rivalry.won += score.won
                rivalry.lost += player.name == account.winner


class Earned(NamedTuple):
    match: str
    day: str


@dataclass
class Person:
    name: str
    portrait: str = ""
    games: defaultdict[str, History] = field(default_factory=lambda: defaultdict(History))
    last_game: str = ""
    progress: Counter[Achievement] = field(default_factory=Counter)
    earned: dict[Achievement, Earned] = field(default_factory=dict)
    """In the order of earning."""
    _ahead: list[Achievement] = field(default_factory=lambda: list(achievements()))
    _beaten: set[str] = field(default_factory=set)

    def add(self, match: str, result: Result, score: Scorecard, account: Account, day: str) -> None:
        history, self.last_game = self.games[result.game], result.game
        history.add(score, result.undone, account, day)
        self.portrait = next((each.portrait for each in account.players if each.name == self.name), "") or self.portrait
        deeds = score.feats | account.deeds.get(self.name, {})
        if score.won:
            self._beaten.update(player.portrait for player in account.players if player.bot)
            deeds["won"], deeds["wins-in-a-row"], deeds["rivals-beaten"] = 1, history.streak, len(self._beaten)
            deeds["gardens-won"] = sum(career.won > 0 for career in history.gardens.values())
        self._credit(deeds, result.game, Earned(match, day))

    def share_in(self, progress: Mapping[Achievement, int]) -> None:
        """What was done under no name, and on no known day."""
        for each, count in progress.items():
            self.progress[each] = count
            if count == each.goal:
                self.earned[each] = Earned("", "")

    def _credit(self, deeds: Mapping[str, int], game: str, occasion: Earned) -> None:
        for each in [each for each in self._ahead if each.deed in deeds and each.game in (None, game)]:
            before, count = self.progress[each], deeds[each.deed]
            self.progress[each] = min(each.goal, max(before, count + before * each.adds_up))
            if self.progress[each] == each.goal:
                self.earned[each] = occasion
                self._ahead.remove(each)


@dataclass
class Ledger:
    people: dict[str, Person] = field(default_factory=dict)
    """Whoever played last comes last."""
    unread: dict[str, int] = field(default_factory=dict)
    """The matches that have no account, each with its result's mark."""

    def add(self, match: str, result: Result, account: Account | None) -> None:
        """In the order of playing, which is that of `statistics.json` whatever the clock said."""
        if account is None and result.scores:
            self.unread[match] = mark(result)
        if account is None or not account.players:
            winner = next((score.name for score in result.scores if score.won), "")
            account = Account(tuple(Participant(score.name) for score in result.scores), winner)
        dated = 0 < account.ended < _LATEST_TIME
        day = intern(time.strftime("%Y-%m-%d", time.localtime(account.ended)) if dated else day_in(match))
        for score in reversed(result.scores):
            person = self.people.pop(score.name) if score.name in self.people else Person(score.name)
            self.people[score.name] = person
            person.add(match, result, score, account, day)
