"""What a table waits for at one public moment, and the answers that it has gathered."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from game.rules.protocol import Move, Seat
from game.wire.messages import Beat, Lapsed
from game.wire.situation import Situation


@dataclass
class Asking:
    id: int
    situation: Situation
    events: int
    """How many had happened."""
    begun: bool = False
    """Whether the screens have caught up, and its time runs."""
    elapsed: int = 0
    deciders: list[Seat] = field(default_factory=list)
    waiting: dict[Seat, int | None] = field(default_factory=dict)
    """Who has a beat, and its length."""
    linger: int = 0
    holds: dict[Seat, int | None] = field(default_factory=dict)
    """Who has shouted "Wait!", and the ticks that are left of it."""
    shouted: set[Seat] = field(default_factory=set)
    answered: set[Seat] = field(default_factory=set)
    claims: dict[Seat, Move] = field(default_factory=dict)
    plans: dict[Seat, list[Move]] = field(default_factory=dict)

    @property
    def open(self) -> bool:
        """Whether the table still waits. A claim ends the aiming that it interrupts."""
        aiming = bool(self.deciders) and self.situation.asking and not self.claims
        return aiming or bool(self.holds or self.waiting) or self.elapsed < self.linger

    def tick(self) -> bool:
        """Tells whether somebody's time has run out."""
        if not self.begun:
            return False
        self.elapsed += 1
        before = len(self.waiting), len(self.holds)
        self.waiting = {seat: ticks for seat, ticks in self.waiting.items() if ticks is None or self.elapsed < ticks}
        self.holds = {seat: ticks and ticks - 1 for seat, ticks in self.holds.items() if ticks != 1}
        return before != (len(self.waiting), len(self.holds))

    def hold(self, seat: Seat, ticks: int | None) -> None:
        self.shouted.add(seat)
        self.answered.discard(seat)
        self.holds[seat] = ticks

    def answer(self, seat: Seat) -> None:
        """A claim and a pass look alike to the others."""
        self.answered.add(seat)
        self.holds.pop(seat, None)
        self.waiting.pop(seat, None)

    def plan(self, seat: Seat, moves: list[Move]) -> None:
        self.plans[seat] = moves
        self.deciders.remove(seat)
        self.answer(seat)

    def drop_forestalled(self, ahead_of: Callable[[Seat], Sequence[Seat]]) -> list[Lapsed]:
        """Spares a look in vain to those who wait behind a claim. Only if that ends the round, or it would tell."""
        claimers = {seat: [each for each in ahead_of(seat) if each in self.claims] for seat in self.holds}
        if not all(claimers.values()) or self.waiting.keys() - claimers:
            return []
        for seat in claimers:
            self.answer(seat)
        return [Lapsed(seat, None, first) for seat, (first, *_others) in claimers.items()]

    def beat(self, known: Collection[Seat]) -> Beat | None:
        lengths = {seat: ticks for seat, ticks in sorted(self.waiting.items()) if seat in known}
        timed = [ticks for ticks in lengths.values() if ticks is not None]
        return Beat(tuple(lengths), max(timed) if len(timed) == len(lengths) else None) if lengths else None
