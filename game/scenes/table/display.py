"""What a table shows, and where: all that a painter or a clip needs, and no way to give a command."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from game.art.cards import Pose
from game.art.tokens import colours_for, draw_token
from game.cast import Mood, portraits_for
from game.plain import brief
from game.points import Point
from game.rules.protocol import EVERYBODY, HIDDEN, NOBODY, Card, Event, Seat
from game.scenes.table.banter import Banter
from game.scenes.table.hand import Hand
from game.scenes.table.looks import Looks
from game.scenes.table.notes import Notes
from game.scenes.table.timeline import Timeline
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.wire.messages import Welcome
from game.wire.shown import S

if TYPE_CHECKING:
    from game.gardens.garden_map import GardenMap
    from game.scenes.table.edition import Edition
    from game.storage.party import Party


class Display(Generic[S]):
    def __init__(self, stage: Stage, edition: Edition[S], welcome: Welcome, events: Sequence[Event]) -> None:
        self.stage, self.clock, self.edition, self.deck = stage, stage.clock, edition, edition.deck
        self.hand = Hand(self.clock, self.deck, edition.hand_size)
        self.notes = Notes()
        self.pointed: Card | None = None
        """The card in the hand that the mouse is on, or that has the focus."""
        self.phones: Mapping[Seat, bool] = {}
        """The seats that are played on phones, each with whether its phone is connected."""
        self.at_windows: Collection[Seat] = ()
        """Those among them whose guest has a window of the game instead."""
        self.garden_map: GardenMap | None = None
        """At a table elsewhere: the garden with its own art, once that has come from the host."""
        self.party: Party | None = None
        """Where one sits at the table."""
        self.follow(welcome, events)
        self.lay_out()

    def lay_out(self) -> None:
        lay_out = self.edition.lay_out if self.shows_a_hand else self.edition.lay_out_without_a_hand
        self.layout = lay_out(self.stage.rect, len(self.names))

    @property
    def shows_a_hand(self) -> bool:
        return bool(self.seating.mine) or self.seating.sees_all

    def follow(self, welcome: Welcome, events: Sequence[Event]) -> None:
        """Shows a match from its deal. `events` grows as the match goes on."""
        self.welcome, self.seating = welcome, welcome.seating
        self.names = tuple(map(brief, self.seating.names))
        self.colours = colours_for(welcome.colours, len(self.names))
        self.portraits = portraits_for(self.seating.names, self.seating.levels, self.seating.portraits)
        self.banter = Banter(self.clock, self.edition.words, self.seating, self.portraits)
        self.looks = Looks(self.seating)
        self.onlooker = EVERYBODY if self.seating.sees_all else NOBODY
        viewers = (self.onlooker, *(self.seating.mine if self.seating.secret else self.seating.people))
        self.timeline: Timeline[S] = Timeline(self.clock, welcome.opening, events, viewers, self.edition.advance)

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

    @property
    def open_hands(self) -> dict[Seat, Sequence[Card]]:
        """The other people's hands, where they play with open ones."""
        seating = self.seating
        people = () if seating.secret or seating.sees_all or len(seating.people) == 1 else seating.people
        return {seat: self.timeline.shown[seat].hands[seat] for seat in people if seat != self.viewer}

    def seat_pose(self, seat: Seat) -> Pose:
        return self.edition.seat_pose(self.layout.seats[seat])

    def source_of(self, seat: Seat, card: Card) -> tuple[Card, Pose]:
        """Where a card that a seat is about to part with lies, and the face that it shows there."""
        slot = self.hand.slot_of(card) if seat == self.hand.owner else None
        return (card, slot.home) if slot else (HIDDEN, self.seat_pose(seat))

    def draw_token(self, canvas: Canvas, seat: Seat, centre: Point, side: float, mood: Mood = Mood.CALM) -> None:
        colour = self.colours[seat] if self.edition.coloured else None
        draw_token(canvas, colour, self.portraits[seat], centre, side, mood)
