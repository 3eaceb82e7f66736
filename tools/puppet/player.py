"""The people at the table: a bot chooses their moves, and their devices make them."""

from collections.abc import Callable, Mapping, Sequence

from game.match.advice import advise
from game.rules.clover import moves as clover
from game.rules.clover.cards import LUCKY
from game.rules.croquet import moves as croquet
from game.rules.croquet.cards import DIVERSION
from game.rules.protocol import Card, Move, Seat
from game.scenes.croquet.beer import BeerRace
from game.scenes.menus.results import Results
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
        self.play_until(lambda: isinstance(self._rig.top, Results))

    def act(self) -> None:
        """Does the one thing that the screen asks for, if any."""
        top = self._rig.top
        if isinstance(top, BeerRace) and top.called:
            self._race(top)
        if not isinstance(top, TableScene):
            return
        table, seat = top.table, top.table.mode.seat
        if table.mode.curtain and seat is not None:
            self.gadget(seat).press("look")
        elif seat is not None and table.awaits(seat):
            self.make(seat, advise(table.director, seat, self._level)[0])
        elif seat is not None and table.looks.visitor == seat:
            self.gadget(seat).press("done")
        elif table.at_rest and (beat := table.director.beat) and beat.waiting:
            self._meet_the_beat(min(beat.waiting))

    def make(self, seat: Seat, moves: Sequence[Move]) -> None:
        hands = _Hands(self._rig, self.gadget(seat))
        for move in moves:
            hands.make_croquet(move) if self._rig.table.edition.has_balls else hands.make_clover(move)
        if isinstance(moves[-1], croquet.Divert):
            hands.gadget.confirm()

    def _meet_the_beat(self, seat: Seat) -> None:
        table = self._rig.table
        wants_to_play = table.claims(seat) and advise(table.director, seat, self._level)[0][0] in table.claims(seat)
        if wants_to_play:
            self.gadget(seat).shout(seat)
        else:
            self.gadget(seat).press("go-on")

    def _race(self, race: BeerRace) -> None:
        for widget in race.focus.widgets:
            gadget = self.gadget(seat := int(widget.key.removeprefix("runner-")))
            if self._rig.top is race:
                gadget.press(widget.key) if isinstance(gadget, Mouse) else gadget.shout(seat)


class _Hands:
    def __init__(self, rig: Rig, gadget: Gadget) -> None:
        self._table, self.gadget = rig.table, gadget

    def make_croquet(self, move: Move) -> None:
        match move:
            case croquet.Place(direction) | croquet.Divert(direction):
                self._aim(direction)
            case croquet.Shoot(card, direction):
                self._take(card) if card else self.gadget.press("quiet")
                if card != DIVERSION:
                    self._aim(direction)
            case croquet.TakeCroquet(direction):
                self.gadget.press("croquet")
                self._aim(direction)
            case croquet.Decline():
                self.gadget.press("decline")
            case croquet.Play(card, int(target)):
                self._take(card)
                self._aim(target)
            case croquet.Play(card) | croquet.Discard(card):
                self._take(card)
            case _:
                self._pass()

    def make_clover(self, move: Move) -> None:
        match move:
            case clover.Lay(card, target) | clover.Give(card, target):
                self._take(card)
                self._aim(target)
            case clover.Pick(rival, card):
                self._aim(rival)
                if card:
                    self._take(card)
            case clover.HandOn(card):
                self._take(card)
            case clover.Show():
                self._take(LUCKY)
            case clover.Draw():
                self.gadget.press("draw")
            case _:
                self._pass()

    def _take(self, card: Card) -> None:
        self.gadget.press(f"card-{[slot.card for slot in self._table.hand.slots].index(card)}")

    def _aim(self, target: object) -> None:
        aim = self._table.mode.aim
        assert aim is not None, f"there is nothing to aim at: {self._table.mode.prompt}"
        self.gadget.steer(aim, target)
        self.gadget.confirm()

    def _pass(self) -> None:
        self.gadget.press(self._table.mode.offers[0].key)
