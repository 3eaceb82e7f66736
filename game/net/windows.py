"""Serves a window on another computer: it gets the host's own messages, and news of the gathering."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.bots.registry import GAMES
from game.host.connections import LocalLink
from game.host.ranking import ranking
from game.net.notes import Company, Done, Fetch, GiveCommand, Keepsake, Label, Say, Told, VisitorNote, Wish
from game.net.visitor import Visitor
from game.rules.protocol import Seat

if TYPE_CHECKING:
    from game.net.gathering import Gathering


class GuestWindow:
    def __init__(self, gathering: Gathering, visitor: Visitor) -> None:
        self._gathering, self._visitor = gathering, visitor
        self._link: LocalLink | None = None
        self._told: object = None
        self._commands = 0
        self._label: Label | None = None
        self._heard: dict[Seat, float] = {}

    def take_link(self, link: LocalLink | None) -> None:
        self._link, self._label = link, None

    def hear(self, note: VisitorNote) -> None:
        if isinstance(note, GiveCommand):
            self._commands += 1
            if self._link:
                self._link.send(note.command)
        elif isinstance(note, Wish):
            self._grant(note)
        elif isinstance(note, Say) and note.seat in self._gathering.seats_of(self._visitor):
            self._gathering.talk.say(note.seat, note.phrase)
        elif isinstance(note, Fetch) and (parcel := self._gathering.depot.parcel(note)):
            self._visitor.line.send(parcel)

    def give(self, keepsake: Keepsake) -> None:
        self._visitor.line.send(keepsake)

    def tell(self) -> None:
        """The company comes first, so that a window knows which match a welcome is to."""
        gathering, line, host = self._gathering, self._visitor.line, self._gathering.venue.host
        if (state := (gathering.state, gathering.matches, host and host.terms.pace.speed)) != self._told:
            self._told = state
            line.send(self._company())
        for message in self._link.poll() if self._link else ():
            line.send(Told(message))
        for _command in range(self._commands):
            line.send(Done())
        self._commands = 0
        for said in gathering.talk.news(self._heard):
            line.send(said)
        if (label := gathering.depot.label_for(host.match.header.garden if host else None)) and label != self._label:
            line.send(label)
        self._label = label

    def _grant(self, wish: Wish) -> None:
        gathering, visitor, subject = self._gathering, self._visitor, wish.subject
        seated = bool(gathering.seats_of(visitor))
        if wish.what == "leave":
            gathering.leave(visitor)
        elif wish.what == "play" and seated and subject in GAMES and gathering.venue.finished:
            gathering.venue.play_next(subject)
        elif wish.what == "seat" and not seated and subject in gathering.away:
            gathering.ask_for(visitor, subject)
        elif visitor is gathering.steward:
            self._steward(wish)

    def _steward(self, wish: Wish) -> None:
        gathering, name = self._gathering, wish.subject
        by_name = {"hand-out": gathering.hand_out, "refuse": gathering.refuse, "bot": gathering.vacate}
        if wish.what == "close":
            gathering.close()
        elif wish.what == "turn-out" and (guest := gathering.visitor_of(name)):
            gathering.turn_out(guest)
        elif wish.what in by_name and name in gathering.guests:
            by_name[wish.what](name)

    def _company(self) -> Company:
        gathering, visitor, venue = self._gathering, self._visitor, self._gathering.venue
        is_steward, speed = visitor is gathering.steward, venue.host.terms.pace.speed if venue.host else 1
        askers = gathering.visitors if is_steward else [visitor]
        return Company(
            game=venue.game,
            party=venue.party,
            match=gathering.matches if venue.host else None,
            mine=tuple(gathering.guests.held_with(visitor.mark)),
            free=tuple(gathering.guests.open),
            away=tuple(gathering.away),
            has_room=gathering.has_room,
            is_steward=is_steward,
            asked_for=next((each.asks_for for each in askers if each.asks_for), None),
            places=ranking(venue.host.match) if venue.host and venue.finished else None,
            speed=speed if math.isfinite(speed) else None,
        )
