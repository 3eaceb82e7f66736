"""Who is here, who has which seat, and how a seat changes hands. It knows no socket and no link."""

from collections.abc import Mapping, Sequence

from game.host.names import proper_name
from game.net.guests import OPEN, Guests
from game.net.notes import Join
from game.net.venue import Venue
from game.net.visitor import Visitor
from game.rules.protocol import Seat
from game.wire.messages import Status


class Roster:
    def __init__(self, venue: Venue, marks: Mapping[str, str] | None, stewarded: bool) -> None:
        self.venue, self.guests = venue, Guests(marks)
        self.visitors: list[Visitor] = []
        self._stewarded = stewarded

    @property
    def names(self) -> Sequence[str]:
        return [member.name for member in self.venue.party.members]

    @property
    def away(self) -> list[str]:
        """The guests who have a seat, and no connection."""
        here = {OPEN, *(visitor.mark for visitor in self.visitors)}
        return [name for name, mark in self.guests.marks.items() if mark not in here]

    @property
    def steward(self) -> Visitor | None:
        """The first to be seated of those who are here."""
        seated = (self.visitor_of(name) for name in self.guests if self._stewarded)
        return next(filter(None, seated), None)

    @property
    def has_room(self) -> bool:
        return bool(self.guests.open) or self.venue.has_room

    @property
    def state(self) -> object:
        """Changes whenever something does that a visitor or the window may show of the gathering."""
        visitors = [(visitor.mark, visitor.asks_for) for visitor in self.visitors]
        return self.venue.game, self.venue.party, self.venue.finished, list(self.guests.marks.items()), visitors

    def visitor_of(self, name: str) -> Visitor | None:
        return next((each for each in self.visitors if each.mark == self.guests.marks.get(name)), None)

    def seats_of(self, visitor: Visitor) -> tuple[Seat, ...]:
        held = self.guests.held_with(visitor.mark)
        return tuple(seat for seat, name in enumerate(self.names) if name in held)

    def missed(self, status: Status) -> list[str]:
        """Those for whom the table waits in vain."""
        stopped = status.beat.waiting if status.beat and status.beat.length is None else ()
        awaited = {self.names[seat] for seat in (*status.deciders, *stopped)}
        return [name for name in self.guests if name in awaited and not self.visitor_of(name)]

    def seat(self, visitor: Visitor, join: Join) -> None:
        if (self.seats_of(visitor) and not visitor.is_window) or not self.has_room:
            return
        waiting = next((name for name in self.guests.open if name == join.name), next(iter(self.guests.open), None))
        name = proper_name(join.name, [each for each in self.names if each != waiting], waiting)
        if waiting is None:
            self.venue.admit(name, join.portrait)
        else:
            self.venue.hand_to_person(self.names.index(waiting), name, join.portrait)
            self.guests.release(waiting)
        self.guests.give(name, visitor.mark)

    def ask_for(self, visitor: Visitor, name: str) -> None:
        """For one who has lost their secret. Somebody must vouch for them, if anybody is there who can."""
        visitor.asks_for = name
        if self._stewarded and self.steward is None:
            self.hand_out(name)

    def hand_out(self, name: str) -> None:
        """The seat's secret is void. One who has asked for the seat gets it, or else the next to come."""
        asker = next((visitor for visitor in self.visitors if visitor.asks_for == name), None)
        self.guests.give(name, asker.mark if asker and not self.seats_of(asker) else OPEN)
        self.refuse(name)

    def refuse(self, name: str) -> None:
        """Those who have asked for a seat."""
        for visitor in self.visitors:
            visitor.asks_for = None if visitor.asks_for == name else visitor.asks_for

    def vacate(self, name: str) -> None:
        """A bot plays on, unless that would leave no person. Then the seat stays open."""
        self.guests.give(name, OPEN)
        if sum(not member.bot for member in self.venue.party.members) > 1:
            self.venue.hand_to_bot(self.names.index(name))

    def tidy(self) -> None:
        """Forgets the guests whose seats are gone, and the wishes for seats whose owners are back."""
        self.guests.keep_only({member.name for member in self.venue.party.members if not member.bot})
        for visitor in self.visitors:
            if visitor.asks_for and visitor.asks_for not in self.away:
                visitor.asks_for = None
