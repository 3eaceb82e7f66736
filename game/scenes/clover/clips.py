"""How cards move on the Clover table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.art.cards import Pose
from game.art.clover.faces import DYES
from game.art.clover.signs import TINTS, along, draw_action, draw_medal, draw_rays
from game.i18n import _
from game.rules.clover import events
from game.rules.clover.cards import CARDS, Action
from game.rules.protocol import HIDDEN, Card, Event, Seat, TurnBegan, TurnSkipped
from game.scenes.clover.action_clips import GLITTER, ActionClips
from game.scenes.clover.layout import fan_poses, pile_pose
from game.scenes.clover.painter import Arriving, CloverPainter, Laying
from game.scenes.clover.stagecraft import Stagecraft
from game.scenes.table.clips import Flight
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip, Moment
from game.ui.canvas import Canvas
from game.ui.clock import ease_in_out, hump, lerp, part
from game.ui.palette import CREAM, SUN
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.clover.shown import CloverShown, advance
from game.words.clover.cards import ACTIONS

_SECONDS = 0.98
_LANDING = 0.42
"""The share of a laying at which the card is down."""
_CARRIED = 84
"""The width of a card at the top of its way from hand to hand."""


class CloverClips:
    def __init__(self, display: Display[CloverShown], effects: Effects, painter: CloverPainter) -> None:
        self._display, self._effects, self._painter = display, effects, painter
        self._craft, actions = Stagecraft(display), ActionClips(display, effects)
        self._makers: dict[type[Event], Callable[[Any], Clip | None]] = {
            events.Laid: self._lay,
            events.CardMoved: lambda event: self._move((event,)),
            events.PassedOn: lambda event: self._move(event.moves),
            events.HandsMoved: self._move_hands,
            events.FacesTurned: self._turn_faces,
            events.FieldRuns: actions.run_field,
            events.Threatened: actions.threaten,
            events.LuckShown: actions.show_luck,
            events.Reversed: actions.reverse,
            events.DrewNothing: actions.draw_nothing,
            TurnBegan: actions.begin_turn,
            TurnSkipped: actions.skip,
        }

    def __call__(self, event: Event) -> Clip | None:
        maker = self._makers.get(type(event))
        return maker(event) if maker else None

    def _source(self, seat: Seat, card: Card) -> tuple[Card, Pose]:
        face_up = [(card, pose) for lying, pose in self._painter.fan(seat) if lying == card]
        in_hand = seat == self._display.looks.viewer
        return face_up[-1] if face_up and not in_hand else self._display.source_of(seat, card)

    def _lay(self, event: events.Laid) -> Clip:
        display, craft, before = self._display, self._craft, self._display.shown
        laying = Laying(before)
        (face, start), end = self._source(event.seat, event.card), pile_pose(display.layout, event.pile)
        left, kind = len(before.hands[event.seat]) - 1, CARDS[event.card]
        if not left:
            return self._lay_the_last(((face, event.card), start, end))

        def draw(canvas: Canvas, share: float) -> None:
            if laying.lasts:
                display.deck.fly(canvas, (face, event.card), start, end, part(share, 0, _LANDING))
                return
            after = part(share, _LANDING, 1)
            if kind.arrows:
                craft.arrows(canvas, event.card, event.pile, after)
                craft.caption(canvas, _(ACTIONS[Action.ARROWS]), display.layout.board.center, CREAM, after)
            if left == 1:
                craft.last_card(canvas, event.seat, after)

        leaves = Spray((DYES[kind.colour].colour if kind.colour else SUN, CREAM), 16, 130, 5, 0.45)
        moments: list[Moment] = [
            (_LANDING, laying.end),
            self._effects.sound(_LANDING, Cue.CARD_PLAY),
            (_LANDING, partial(self._effects.particles.burst, end.centre, leaves)),
            *[self._effects.sound(_LANDING + 0.1, Cue.CALL)] * (left == 1),
        ]
        return Clip(_SECONDS, draw, moments, flying=laying, trail=0.1 if kind.arrows or left == 1 else 0.45)

    def _lay_the_last(self, way: Flight) -> Clip:
        """It is held up for all to see, and slapped down."""
        display, (faces, start, end) = self._display, way
        held, card = Pose(display.layout.board.center, 210), faces[1]

        def draw(canvas: Canvas, share: float) -> None:
            if display.clock.calm:
                display.deck.fly(canvas, faces, start, end, part(share, 0, _LANDING))
            elif share < 0.8:
                draw_rays(canvas, held.centre, 470, part(share, 0.15, 0.35))
                display.deck.fly(canvas, faces, start, held, part(share, 0, 0.35))
            else:
                display.deck.fly(canvas, (card, card), held, end, part(share, 0.8, 1))
            words_at = held.centre[0], held.rect.bottom + 34
            self._craft.caption(canvas, _("The last card!"), words_at, SUN, part(share, 0.2, 0.9), 38)

        glitter = partial(self._effects.particles.burst, end.centre, GLITTER)
        sounds = [self._effects.sound(0.2, Cue.LUCKY), self._effects.sound(0.98, Cue.CARD_SLAP)]
        return Clip(_SECONDS, draw, [*sounds, (0.98, glitter)], flying=Laying(display.shown))

    def _move(self, moves: Sequence[events.CardMoved]) -> Clip:
        display, craft, action = self._display, self._craft, moves[0].action
        alone, ways, to_the_hand = len(moves) == 1, [], Pose(display.layout.hand.midtop, _CARRIED)
        for move in moves:
            face, start = self._source(move.source, move.card)
            count = len(display.shown.hands[move.target]) + alone
            end = fan_poses(display.layout.seats[move.target], count)[-1]
            if move.target == display.looks.viewer:
                display.hand.expect(start, face_down=face == HIDDEN)
                end = to_the_hand
            ways.append(((face, HIDDEN), start, end))
        down_to_one = alone and len(display.shown.hands[moves[0].source]) == 2

        def draw(canvas: Canvas, share: float) -> None:
            for way in ways:
                craft.trail(canvas, way[1].centre, way[2].centre, TINTS[action], share)
            for way in ways:
                if way[2] is to_the_hand:
                    spot = along(way[1].centre, to_the_hand.centre, craft.travel(part(share, 0, 0.5)))
                else:
                    spot = self._carry(canvas, way, part(share, 0.05, 0.9)).rect.topright
                draw_action(canvas, action, spot, 56, craft.pop(share))
            if down_to_one and share > 0.25:
                craft.last_card(canvas, moves[0].source, part(share, 0.25, 1))

        moments = [self._effects.sound(0, Cue.CARD_DRAW), *[self._effects.sound(0.3, Cue.CALL)] * down_to_one]
        arriving = Arriving(move.target for move in moves if move.target != display.looks.viewer)
        return Clip(0.8, draw, moments, flying=arriving)

    def _carry(self, canvas: Canvas, way: Flight, share: float) -> Pose:
        """A card along the bow of its trail. It turns over as it arrives."""
        (face, turned), start, end = way
        gone, lift = ease_in_out(share), 0 if self._display.clock.calm else hump(share)
        width = lerp(lerp(start.width, end.width, gone), _CARRIED, lift)
        pose, turn = Pose(along(start.centre, end.centre, gone), width), part(share, 0.7, 1) * (face != turned)
        full_width = max(start.width, _CARRIED)
        self._display.deck.draw_moving(canvas, turned if turn > 0.5 else face, pose, full_width, abs(1 - 2 * turn))
        return pose

    def _move_hands(self, event: events.HandsMoved) -> Clip:
        display, craft, panels = self._display, self._craft, self._display.layout.seats
        ways: list[Flight] = []
        for seat in range(len(panels)):
            fan = self._painter.fan(seat)
            ends = fan_poses(panels[(seat + event.step) % len(panels)], len(fan))
            ways += [((card, card), start, end) for (card, start), end in zip(fan, ends, strict=True)]
        if (viewer := display.looks.viewer) is not None:
            display.hand.slots.clear()
            display.hand.expect(display.seat_pose((viewer - event.step) % len(panels)))

        def draw(canvas: Canvas, share: float) -> None:
            for seat in range(len(panels)):
                start, end = (display.seat_pose(each % len(panels)).centre for each in (seat, seat + event.step))
                craft.trail(canvas, start, end, TINTS[Action.HANDS], share)
            gone = ease_in_out(part(share, 0.12, 0.95))
            for (card, _same), first, last in ways:
                display.deck.draw(canvas, card, first._replace(centre=along(first.centre, last.centre, gone)))
            craft.herald(canvas, Action.HANDS, share)

        return Clip(_SECONDS, draw, [self._effects.sound(0, Cue.SHUFFLE)], flying="fans")

    def _turn_faces(self, event: events.FacesTurned) -> Clip | None:
        display, craft, before = self._display, self._craft, self._display.shown
        after = advance(before, event)
        ways = [
            ((card, turned), pose)
            for seat in range(len(display.names))
            for (card, pose), turned in zip(self._painter.fan(seat), display.deck.sorted(after.fan(seat)), strict=True)
        ]
        opens, closes = (
            any(one.face_up) and not any(other.face_up) for one, other in ((after, before), (before, after))
        )
        if not (opens or closes) and all(card == turned for (card, turned), _pose in ways):
            return None

        def draw(canvas: Canvas, share: float) -> None:
            for index, (faces, pose) in enumerate(ways):
                first = 0.5 * index / len(ways)
                display.deck.fly(canvas, faces, pose, pose, part(share, first, first + 0.45))
            x, y = display.layout.board.center
            if opens:
                craft.herald(canvas, Action.OPEN, share)
            elif closes:
                draw_medal(canvas, "lock", (x, y), 112, CREAM, craft.pop(share))
                craft.caption(canvas, _("Hands close"), (x, y + 80), CREAM, share, 30)

        return Clip(0.8 if opens or closes else 0.4, draw, [self._effects.sound(0.2, Cue.CARD_FLIP)], flying="fans")
