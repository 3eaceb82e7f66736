"""One table in use: the match, its picture, and the means that a game's own parts work with."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Generic

from game.i18n import _
from game.match.director import Director
from game.match.match import Match
from game.plain import brief
from game.rules.protocol import EVERYBODY, HIDDEN, NOBODY, TABLE, Card, Drew, Move, Reshuffled, Seat
from game.scenes.app import App
from game.scenes.table.callouts import Callouts
from game.scenes.table.cards import Pose
from game.scenes.table.edition import Edition
from game.scenes.table.hand import Hand
from game.scenes.table.holders import Holders
from game.scenes.table.looks import Looks
from game.scenes.table.modes import Mode, Offer
from game.scenes.table.shown import S
from game.scenes.table.timeline import Moment, Timeline
from game.scenes.tokens import colours_of, draw_token
from game.ui.canvas import Canvas
from game.ui.clock import TICKS_A_SECOND, Point
from game.ui.particles import Particles
from game.ui.sound import Cue

_REMARK_TICKS = 6 * TICKS_A_SECOND


class Table(Generic[S]):
    def __init__(self, app: App, edition: Edition[S], director: Director, holders: Holders) -> None:
        self.app, self.edition, self.holders = app, edition, holders
        self.deck, self.clock = edition.deck, app.stage.clock
        self.names = tuple(map(brief, director.match.header.players))
        self.layout = edition.lay_out(app.stage.rect, len(self.names))
        self.hand = Hand(self.clock, self.deck, edition.hand_size)
        self.particles, self.callouts = Particles(self.clock), Callouts(self.clock)
        self.queued: dict[Seat, list[Card]] = {}
        self.mode = Mode("")
        self.situation: Hashable = None
        """What the mode was chosen for."""
        self.muted = False
        self.pause: Callable[[], None] = lambda: None
        """Opens the pause menu."""
        self.remark, self.remark_until = "", 0
        self.follow(director)

    def follow(self, director: Director) -> None:
        """Shows a match from its deal: at first, and again after an undo or a jump."""
        self.director = director
        self.looks = Looks(director)
        self.onlooker = NOBODY if director.people else EVERYBODY
        viewers = (self.onlooker, *director.people)
        self.timeline = Timeline(self.clock, director.match, viewers, self.edition.opening, self.edition.advance)
        self.queued.clear()
        self.reconsider()

    @property
    def match(self) -> Match:
        return self.director.match

    @property
    def viewer(self) -> Seat:
        return self.onlooker if self.looks.viewer is None else self.looks.viewer

    @property
    def shown(self) -> S:
        return self.timeline.shown[self.viewer]

    @property
    def at_rest(self) -> bool:
        """Whether the screen shows the moment that the rules are at."""
        return self.timeline.caught_up

    def claims(self, seat: Seat) -> Sequence[Move]:
        return self.director.claims(seat) if self.at_rest else ()

    def awaits(self, seat: Seat) -> bool:
        """Whether a person can make a move just now."""
        return self.at_rest and (self.director.decider == seat or bool(self.claims(seat)))

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        if mode.wants_an_answer or self.remark_until - self.clock.ticks < _REMARK_TICKS // 2:
            self.remark = ""

    def reconsider(self) -> None:
        """Drops whatever was being chosen, so that the scene chooses the mode afresh."""
        self.situation = None

    def with_a_way_back(self, mode: Mode) -> Mode:
        """By its own `back`, or else to the start of the decision."""
        back = mode.back or self.reconsider
        return replace(mode, back=back, offers=[Offer("back", _("Back"), back, icon="undo")], on_the_pile=None)

    def point_at_card(self, card: Card) -> None:
        if slot := self.hand.slot_of(card):
            self.enter(replace(self.mode, lit=[card], dims=True, focus=f"card-{self.hand.slots.index(slot)}"))

    def hold_the_beat(self) -> None:
        """Behind a curtain the game waits already, and the beat must stay the same for everybody."""
        if not self.director.secret and self.at_rest:
            self.director.hold()

    def say(self, remark: str) -> None:
        """Puts a remark in the prompt's place for a while."""
        self.remark, self.remark_until = remark, self.clock.ticks + _REMARK_TICKS

    def refuse(self, seat: Seat, move: Move) -> None:
        self.play(Cue.REFUSE)
        self.say(self.edition.words.against(self.match.ahead().objection(seat, move)))

    def decide(self, seat: Seat, *moves: Move) -> None:
        before = len(self.match.events)
        self.director.decide(*moves)
        self.reconsider()
        self.looks.finish(seat)
        self.director.tick(0)
        news, goes_on = self.match.events[before : before + 1], self.match.next_to_decide in (seat, TABLE)
        if not (goes_on or any(isinstance(event, Drew | Reshuffled) for event in news)):
            self.looks.hide()

    def claim(self, seat: Seat, move: Move) -> None:
        self.director.claim(seat, move)
        self.reconsider()
        self.leave(seat)

    def leave(self, seat: Seat) -> None:
        """A person has finished with their hand."""
        self.looks.finish(seat)
        self.looks.hide()

    def play(self, cue: Cue) -> None:
        if not self.muted:
            self.app.stage.speaker.play(cue)

    def sound(self, share: float, cue: Cue) -> Moment:
        return share, lambda: self.play(cue)

    def rumble(self, seat: Seat, strength: float) -> None:
        if self.app.settings.rumble and (pad := self.holders.pads.get(seat)):
            self.app.stage.input.pads.rumble(pad, strength)

    def seat_pose(self, seat: Seat) -> Pose:
        return self.edition.seat_pose(self.layout.seats[seat])

    def source_of(self, seat: Seat, card: Card) -> tuple[Card, Pose]:
        """Where a card that a seat is about to part with lies, and the face that it shows there."""
        slot = self.hand.slot_of(card) if seat == self.looks.viewer and not self.mode.spread else None
        return (card, slot.home) if slot else (HIDDEN, self.seat_pose(seat))

    def draw_token(self, canvas: Canvas, seat: Seat, centre: Point, side: float) -> None:
        colour = colours_of(self.match.header)[seat] if self.edition.has_balls else None
        draw_token(canvas, colour, self.names[seat], centre, side)
