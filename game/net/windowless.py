"""A table with no window: it begins when its seats are taken, and its guests choose each next game."""

import dataclasses
import time
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from game.bots.registry import GAMES
from game.host import party as parties
from game.host.host import Host
from game.host.keeper import Keeper
from game.host.names import person_name, unlike
from game.host.pace import Pace
from game.host.party_match import PartyMatch
from game.match.match import Match
from game.match.thinking import Thinker
from game.net.gathering import Gathering
from game.net.invitation import Listening
from game.rules.protocol import Seat
from game.storage.party import GuestList, Party
from game.storage.saves import Saved, Saves
from game.storage.scribe import Scribe
from game.storage.statistics import Statistics
from game.wire.messages import TICKS_A_SECOND

_STAND_IN = "normal"
_MOST_BEHIND = 0.25
"""Seconds. After a longer stall the lost ticks are dropped, or a beat would be over before anybody saw it."""


class TablePlan(NamedTuple):
    game: str
    party: Party
    garden: dict[str, Any] | None
    """For Croquet, whenever that is played."""
    seed: int | None = None
    """Of the first game. The next get the numbers that follow."""
    match: Match | None = None
    """To go on with, in place of a first deal."""
    saved: Saved | None = None
    guests: GuestList | None = None


class Windowless:
    has_room = False

    def __init__(self, plan: TablePlan, listening: Listening, scribe: Scribe, thinker: Thinker, pace: Pace) -> None:
        self.game, self._party, self._plan = plan.game, plan.party, plan
        self._scribe, self._thinker, self._pace = scribe, thinker, pace
        self._saves, self._statistics = Saves(scribe), Statistics(scribe)
        self._seeds = None if plan.seed is None else count(plan.seed)
        self._playing: PartyMatch | None = None
        self._begun = False
        self._announced: object = None
        self.gathering = Gathering(listening, self, plan.guests, stewarded=True)
        if plan.match:
            self._take_up(plan.match, plan.party, plan.saved)
            self._name_everybody_apart()
        for member in self.party.members:
            if not member.bot and member.name not in self.gathering.guests:
                self.gathering.guests.give(member.name)

    @property
    def party(self) -> Party:
        if self._playing is None:
            return self._party
        return self._playing.party_after if self.finished else self._playing.party

    @property
    def host(self) -> Host | None:
        return self._playing.host if self._playing and self._begun else None

    @property
    def finished(self) -> bool:
        host = self.host
        return host is not None and host.director.ended and host.audience.caught_up(len(host.match.events))

    def admit(self, name: str, portrait: str) -> None:
        raise AssertionError("the seats of a table without a window are set when it is opened")

    def hand_to_person(self, seat: Seat, name: str, portrait: str) -> None:
        if self._playing is None:
            self._party = parties.with_portrait(parties.with_member(self._party, seat, name=name), seat, portrait)
        elif name != self.party.members[seat].name:
            self._playing.hand_over(seat, name, None, portrait)

    def hand_to_bot(self, seat: Seat) -> None:
        name = parties.bot_name(member.name for member in self.party.members)
        if self._playing is None:
            self._party = parties.with_member(self._party, seat, name=name, bot=_STAND_IN, portrait="")
        else:
            self._playing.hand_over(seat, name, _STAND_IN)

    def play_next(self, game: str) -> None:
        if self._playing and self.finished:
            self._playing.host.leave()
            self._deal(parties.moved_on(self.party), game)

    def run(self, on_win: Callable[[Match], object], on_notice: Callable[[str], object]) -> None:
        """Until the table is closed. With no person at it, that is after one game."""
        news, due = self.gathering.server.news, time.monotonic()
        while not self.gathering.closed:
            news.wait(max(0, due - time.monotonic()))
            self.gathering.listen()
            if (now := time.monotonic()) >= due:
                due = max(due + 1 / TICKS_A_SECOND, now - _MOST_BEHIND)
                self.tick(on_win)
            self.gathering.tell()
            while self._scribe.notices:
                on_notice(self._scribe.notices.popleft())

    def tick(self, on_win: Callable[[Match], object]) -> None:
        if not self._begun and not self.gathering.guests.open:
            self._begun = True
            if self._playing is None:
                self._deal(self._party, self.game)
        if not (self._playing and self._begun):
            return
        host = self._playing.host
        host.terms.pace = dataclasses.replace(self._pace, unhurried=parties.unhurried(self._playing.party))
        self._playing.keep_guests(self.gathering.guest_list)
        host.tick()
        if self.finished and self._announced is not host.match:
            self._announced = host.match
            self._scribe.flush()
            on_win(host.match)
            if not host.director.people:
                self.gathering.close()

    def close(self) -> None:
        self.gathering.close()
        if self._playing:
            self._playing.host.leave()
        self._thinker.close()
        self._scribe.flush()

    def _deal(self, party: Party, game: str) -> None:
        garden = self._plan.garden if GAMES[game].rules.has_garden else None
        party, record = parties.deal(party, game, garden, next(self._seeds) if self._seeds else None)
        self._take_up(Match(record, lingers=True), party)

    def _take_up(self, match: Match, party: Party, saved: Saved | None = None) -> None:
        keeper = Keeper(self._saves, self._statistics, match, saved)
        keeper.guests = self.gathering.guest_list
        self.game, self._playing = match.header.game, PartyMatch(match, party, keeper, self._thinker, self._pace)

    def _name_everybody_apart(self) -> None:
        """A record that was written by hand may have two of one name, or a seat with none."""
        assert self._playing is not None
        for seat, member in enumerate(self.party.members):
            names = [each.name for each in self.party.members]
            if not member.name.strip():
                self._playing.hand_over(seat, parties.bot_name(names) if member.bot else person_name(names), member.bot)
            elif not member.bot and names.count(member.name) > 1:
                self._playing.hand_over(seat, unlike(member.name, names), None)
