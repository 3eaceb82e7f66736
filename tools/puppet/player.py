"""The people at the table: a bot chooses their moves, and their devices make them."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.host.guides import FreePlay
from game.rules.clover import moves as clover
from game.rules.clover.cards import LUCKY
from game.rules.croquet import moves as croquet
from game.rules.croquet.cards import DIVERSION
from game.rules.croquet.table import Asks
from game.rules.protocol import PASS, Card, Move, Seat
from game.scenes.play.results import Results
from game.scenes.table.race import RaceSheet
from game.scenes.table.scene import TableScene
from tools.puppet.devices import Gadget, Mouse
from tools.puppet.rig import Rig


class People:
    def __init__(self, rig: Rig, gadgets: Gadget | Mapping[Seat, Gadget], level: str = "normal") -> None:
        self._rig, self._gadgets, self._level = rig, gadgets, level

    def gadget(self, seat: Seat) -> Gadget:
        return self._gadgets if isinstance(self._gadgets, Gadget) else self._gadgets[seat]

    def play_until(self, condition: Callable[[], object], seconds: float = 3600) -> None:
        def done() -> bool:
            if not condition():
                self.act()
            return bool(condition())

        self._rig.until(done, seconds)

    def play_to_the_results(self) -> None:
        self.play_until(lambda: isinstance(self._rig.top, Results) and self._rig.top.listening)

    def act(self) -> None:
        """Does the one thing that the screen asks for, if any."""
        top = self._rig.top
        if isinstance(top, RaceSheet) and (top.called or top.unready):
            self._race(top)
        if not isinstance(top, TableScene) or top.client.under_way:
            return
        desk, status = top.desk, top.client.status
        seat = desk.mode.seat
        if desk.mode.curtain and seat is not None:
            self.gadget(seat).press("look")
        elif seat is not None and desk.awaits(seat):
            self.make(seat, self.choice(seat))
        elif seat is not None and seat in status.holders and top.display.at_rest:
            self.gadget(seat).press(desk.mode.offers[0].key)
        elif top.display.at_rest and status.beat and (here := {*status.beat.waiting} & {*top.display.seating.mine}):
            self._meet_the_beat(min(here))

    def choice(self, seat: Seat) -> list[Move]:
        director = self._rig.host.director
        decision = director.decision_of(seat) if seat in director.asking.deciders else None
        return FreePlay(self._level).advise(director.match, seat, decision).moves

    def make(self, seat: Seat, moves: Sequence[Move]) -> None:
        hands = _Hands(self._rig, self.gadget(seat))
        make = hands.make_croquet if self._rig.display.edition.game == "croquet" else hands.make_clover
        for move in moves:
            make(move)
        if isinstance(moves[-1], croquet.Divert):
            hands.gadget.confirm()

    def _meet_the_beat(self, seat: Seat) -> None:
        if self.choice(seat) != [PASS] and self._rig.table.client.ask(seat).may_shout:
            self.gadget(seat).shout(seat)
        else:
            self.gadget(seat).press("go-on")

    def _race(self, race: RaceSheet) -> None:
        for widget in race.focus.widgets:
            gadget = self.gadget(seat := int(widget.key.removeprefix("runner-")))
            if self._rig.top is race and (race.called or seat in race.unready):
                gadget.press(widget.key) if isinstance(gadget, Mouse) else gadget.shout(seat)


class KeenPeople(People):
    """They shout whenever their bot would play, at stake or not, and let timed beats run out."""

    def __init__(self, rig: Rig, gadgets: Gadget | Mapping[Seat, Gadget], queued: Collection[Card] = ()) -> None:
        """`queued` are the cards that they queue as soon as they see them in their hand."""
        super().__init__(rig, gadgets)
        self._queued = queued
        self._weighed: int | None = None

    def act(self) -> None:
        top = self._rig.top
        if not isinstance(top, TableScene) or (not (self._shout(top) or self._queue(top)) and top.display.at_rest):
            super().act()

    def _shout(self, table: TableScene) -> bool:
        asks = table.client.status.asks
        if self._weighed == asks[0].id:
            return False
        keen = next((ask.seat for ask in asks if ask.claims and ask.may_shout and self._would_play(ask.seat)), None)
        if keen is None:
            self._weighed = asks[0].id
        else:
            self.gadget(keen).shout(keen)
        return keen is not None

    def _would_play(self, seat: Seat) -> bool:
        director = self._rig.host.director
        comes_anyway = director.queues.play(director.match.state, seat)
        return not comes_anyway and FreePlay(self._level).advise(director.match, seat, None).moves != [PASS]

    def _queue(self, table: TableScene) -> bool:
        seat = table.display.looks.viewer
        discards = getattr(table.client.status.situation, "asks", None) is Asks.DISCARD
        if seat is None or discards or not self._queued or not table.desk.mode.take:
            return False
        ask, director = table.client.ask(seat), self._rig.host.director
        playable = {getattr(move, "card", None) for move in ask.claims}
        held = {slot.card for slot in table.display.hand.slots} & {*director.umpire.hand(director.match.state, seat)}
        cards = sorted(held.intersection(self._queued) - playable - ask.queue.keys())
        if cards:
            _Hands(self._rig, self.gadget(seat)).take(cards[0])
        return bool(cards)

    def _meet_the_beat(self, seat: Seat) -> None:
        pass


class _Hands:
    def __init__(self, rig: Rig, gadget: Gadget) -> None:
        self._rig, self.gadget = rig, gadget

    def make_croquet(self, move: Move) -> None:
        match move:
            case croquet.Place(direction) | croquet.Divert(direction):
                self._aim(direction)
            case croquet.Shoot(card, direction):
                self.take(card) if card else self.gadget.press("quiet")
                if card != DIVERSION:
                    self._aim(direction)
            case croquet.TakeCroquet(direction):
                self.gadget.press("croquet")
                self._aim(direction)
            case croquet.Decline():
                self.gadget.press("decline")
            case croquet.Play(card, int(target)):
                self.take(card)
                self._aim(target)
            case croquet.Play(card) | croquet.Discard(card):
                self.take(card)
            case _:
                self._pass()

    def make_clover(self, move: Move) -> None:
        match move:
            case clover.Lay(card, target) | clover.Give(card, target):
                self.take(card)
                self._aim(target)
            case clover.Pick(rival, card):
                self._aim(rival)
                if card:
                    self.take(card)
            case clover.HandOn(card):
                self.take(card)
            case clover.Show():
                self.take(LUCKY)
            case clover.Draw():
                self.gadget.press("draw")
            case _:
                self._pass()

    def take(self, card: Card) -> None:
        self.gadget.press(f"card-{[slot.card for slot in self._rig.display.hand.slots].index(card)}")

    def _aim(self, target: object) -> None:
        aim = self._rig.desk.mode.aim
        assert aim is not None, f"there is nothing to aim at: {self._rig.desk.mode.prompt}"
        self.gadget.steer(aim, target)
        self.gadget.confirm()

    def _pass(self) -> None:
        self.gadget.press(self._rig.desk.mode.offers[0].key)
