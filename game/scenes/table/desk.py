"""What the people at this screen are choosing, and the commands that it ends in."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from game.i18n import _
from game.rules.protocol import Card, Drew, Move, Reshuffled, Seat, TurnBegan
from game.scenes.dialogs.sheet import Offer
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.remarks import Remarks
from game.ui.sound import Cue
from game.wire.client import Client
from game.wire.messages import Beat


class Desk:
    def __init__(self, client: Client, display: Display[Any], effects: Effects, holders: Holders) -> None:
        self.client, self.holders = client, holders
        self._held_for: tuple[Seat, int, Callable[[], object]] | None = None
        self.mode = Mode("")
        self.chosen_for: Hashable = None
        """What the mode was chosen for."""
        self.remarks = Remarks(display)
        self.hurrying = False
        self._display, self._effects, self._clock = display, effects, display.clock
        self._put_aside: dict[Hashable, Mode] = {}
        self._drafts: dict[Seat, tuple[Sequence[Move], int]] = {}
        """Each with how many events had happened."""
        self._beat: tuple[Beat | None, int] = None, 0

    @property
    def remark(self) -> str:
        return self.remarks.current

    @property
    def beat_ticks(self) -> float:
        """How long the beat has run. The host says so only when something else changes."""
        beat, since = self._beat
        return beat.elapsed + since + self._clock.fraction if beat is self.client.status.beat and beat else 0

    def claims(self, seat: Seat) -> Sequence[Move]:
        """None until the screen has caught up, or a glowing card would give the end of a roll away."""
        return self.client.ask(seat).claims if self._display.at_rest else ()

    def decides(self, seat: Seat | None) -> bool:
        return self._display.at_rest and seat in self.client.status.deciders

    def awaits(self, seat: Seat) -> bool:
        """Whether the table waits for a move that this seat can make."""
        status = self.client.status
        asked = seat in status.holders or (status.beat is not None and seat in status.beat.waiting)
        return self.decides(seat) or (bool(self.claims(seat)) and (asked or bool(status.deciders)))

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        self.remarks.give_way(mode.wants_an_answer)

    def turn_to(self, moment: Hashable, choose: Callable[[], Mode]) -> None:
        """An aim that a rival's "Wait!" breaks into is taken up again if the same moment comes back."""
        resumed = self._put_aside.pop(moment, None)
        if self.mode.aim and self.chosen_for is not None:
            self._put_aside = {self.chosen_for: self.mode}
            if self.mode.draft and self.mode.seat is not None:
                self._drafts = {self.mode.seat: (self.mode.draft(), len(self._display.timeline.told))}
        self.chosen_for = moment
        if resumed and resumed.seat is not None:
            self._drafts.pop(resumed.seat, None)
        self.enter(resumed or choose())

    def take_draft(self, seat: Seat) -> Sequence[Move]:
        """The moves that a seat was aiming when a rival's card came, if the first can still be made in that turn."""
        if seat not in self._drafts or not self.decides(seat):
            return ()
        moves, since = self._drafts.pop(seat)
        same_turn = not any(isinstance(event, TurnBegan) for event in self.client.events[since:])
        return moves if same_turn and moves[0] in self.client.ask(seat).moves else ()

    def forget(self) -> None:
        """The match has gone to another point."""
        self._drafts = {}
        self.reconsider()
        self.remarks.forget()

    def reconsider(self) -> None:
        """Drops whatever was being chosen, so that the scene chooses the mode afresh."""
        self.chosen_for = None

    def with_a_way_back(self, mode: Mode) -> Mode:
        """By its own `back`, or else to the start of the decision."""
        back = mode.back or self.reconsider
        return replace(mode, back=back, offers=[Offer("back", _("Back"), back, icon="undo")], on_the_pile=None)

    def point_at_card(self, card: Card) -> None:
        hand = self._display.hand
        if slot := hand.slot_of(card):
            self.enter(replace(self.mode, lit=[card], dims=True, focus=f"card-{hand.slots.index(slot)}"))

    def hold_for(self, seat: Seat, go_on: Callable[[], object]) -> None:
        """Holds the window that is being shown, to go on once the screen has caught up."""
        if seat not in self.client.status.holders:
            self.client.wait(seat)
        self._held_for = seat, self.client.ask(seat).id, go_on

    def take_up(self) -> bool:
        """Goes on with what the window was held for, if it is time. Tells whether it was."""
        if not (self._held_for and self._display.at_rest) or self.client.under_way:
            return False
        (seat, ask, go_on), self._held_for = self._held_for, None
        if seat == self._display.looks.viewer and self.client.ask(seat).id == ask and self.awaits(seat):
            go_on()
        return True

    def hold_the_beat(self, picked: bool = False) -> None:
        """Reaching for an open hand is as good as a shout. A secret one is given away only once a card is `picked`."""
        beat, viewer = self.client.status.beat, self._display.looks.viewer
        runs_out = beat is not None and beat.length is not None and viewer in beat.waiting
        shouts = not self.client.seating.secret or (picked and not self.client.seating.curtained)
        if runs_out and shouts and viewer is not None and self.client.ask(viewer).may_shout:
            self.client.wait(viewer)

    def say(self, remark: str) -> None:
        """Puts a remark in the prompt's place for a while."""
        self.remarks.say(remark)

    def refuse(self, remark: str) -> None:
        self._effects.play(Cue.REFUSE)
        self.say(remark)

    def tick(self) -> None:
        beat = self.client.status.beat
        self._beat = beat, self._beat[1] + 1 if beat is self._beat[0] else 0

    def decide(self, seat: Seat, *moves: Move) -> None:
        """A move that the host refuses leaves the choice as it was."""
        client, before = self.client, len(self.client.events)

        def go_on() -> None:
            if client.refused:
                return
            self._drafts = {}
            self.reconsider()
            draws = any(isinstance(event, Drew | Reshuffled) for event in client.events[before : before + 1])
            if not (self._display.looks.private and (draws or client.status.upcoming == seat)):
                self._display.looks.hide()

        client.decide(seat, moves)
        client.once_answered(go_on)

    def claim(self, seat: Seat, move: Move) -> None:
        self.client.claim(seat, move)
        self.client.once_answered(self.reconsider)
        self.client.once_answered(self._display.looks.hide)

    def let_pass(self, seat: Seat, rest_of_turn: bool = False) -> None:
        self.client.let_pass(seat, rest_of_turn)
        if seat == self._display.looks.viewer:
            self.client.once_answered(self._display.looks.hide)
