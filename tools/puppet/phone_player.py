"""The owner of a phone: a bot chooses their moves, and they tap them in."""

from collections.abc import Callable, Collection, Sequence

from game.host.guides import FreePlay
from game.host.host import Host
from game.rules.clover import moves as clover
from game.rules.croquet import moves as croquet
from game.rules.croquet.cards import DIVERSION, shot_route
from game.rules.croquet.compass import Direction
from game.rules.protocol import PASS, Card, Move, Seat
from tools.puppet.phone import Phone

_REACTION = 250
"""Milliseconds."""


class PhonePlayer:
    def __init__(self, phone: Phone, host: Callable[[], Host | None], patient: bool = False) -> None:
        """One who is `patient` lets timed beats run out. The table must be in this process."""
        self.phone, self._host, self._patient = phone, host, patient
        self._weighed: object = None

    def act(self, queued: Collection[Card] = ()) -> None:
        """Does what the table asks of the seat, if anything. `queued` are queued as soon as they are in the hand."""
        phone, host = self.phone, self._host()
        phone.read()
        if host is None or not phone.connected or (seat := phone.seat) is None:
            return
        link = next((each for each in host.audience if seat in each.seats and not each.local), None)
        if link is None or link.status is self._weighed:
            return
        phone.settle()
        self._weighed = link.status
        if phone.connected and phone.page.stage == "table":
            self._answer(host, seat, queued)

    def _answer(self, host: Host, seat: Seat, queued: Collection[Card]) -> None:
        phone, director = self.phone, host.director
        page, choices = phone.page, phone.choices
        if key := next((key for key in ("agree", "ready") if key in choices), None):
            phone.tap(key)
        elif page.race:
            if page.race.called and page.race.key in choices:
                phone.tap(page.race.key, _REACTION + seat)
        elif seat in director.asking.deciders:
            self.make(FreePlay("normal").advise(director.match, seat, director.decision_of(seat)).moves)
        elif (moves := self._interruption(host, seat)) != [PASS]:
            self.make(moves)
        elif "pass" in choices and not (self._patient and page.countdown and not page.wanted):
            phone.tap("pass")
        else:
            self._queue(queued)

    def _interruption(self, host: Host, seat: Seat) -> list[Move]:
        director = host.director
        if not any(card.lit for card in self.phone.page.hand) or director.queues.play(director.match.state, seat):
            return [PASS]
        return FreePlay("normal").advise(director.match, seat, None).moves

    def _queue(self, cards: Collection[Card]) -> None:
        idle = {card.key for card in self.phone.page.hand if not card.lit and not card.tag}
        for card in (card for card in cards if f"card-{card}-0" in idle):
            self._tap([f"card-{card}-0", f"queue-{card}-play"])

    def make(self, moves: Sequence[Move]) -> None:
        self._tap([key for move in moves for key in _keys_of(move)])
        if isinstance(moves[-1], croquet.Divert):
            self._tap(["confirm"])

    def _tap(self, keys: Sequence[str]) -> None:
        """Gives up if the game moves on meanwhile."""
        phone = self.phone
        for key in keys:
            if not phone.connected or key not in {*phone.choices, *(card.key for card in phone.page.hand)}:
                self._weighed = None
                return
            phone.tap(key)


def _keys_of(move: Move) -> list[str]:
    match move:
        case croquet.Place(way) | croquet.TakeCroquet(way):
            return [f"aim-{way.name}", "confirm"]
        case croquet.Divert(way):
            return [f"aim-{way.name}"]
        case croquet.Shoot(card, way):
            seen = way.turned(shot_route(card, Direction.N)[0].direction) if card != DIVERSION else None
            return [*([f"card-{card}-0"] if card else []), *([] if seen is None else [f"aim-{seen.name}", "confirm"])]
        case croquet.Play(card, int(target)):
            return [f"card-{card}-0", f"aim-{target}", "confirm"]
        case croquet.Play(card) | croquet.Discard(card) | clover.HandOn(card):
            return [f"card-{card}-0", "confirm"]
        case clover.Lay(card, pile):
            return [f"card-{card}-0", f"pile-{pile.name}"]
        case clover.Give(card, rival):
            return [f"card-{card}-0", f"rival-{rival}"]
        case clover.Pick(rival, card):
            return [f"rival-{rival}", *([f"take-{card}"] if card else [])]
    return [{croquet.Decline: "decline", clover.Show: "show", clover.Draw: "draw"}.get(type(move), "pass")]
