"""How cards move on the Clover display."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.art.cards import Pose
from game.i18n import _
from game.rules.clover import events
from game.rules.clover.cards import LUCKY
from game.rules.protocol import HIDDEN, Card, Event, Seat
from game.scenes.clover.layout import fan_poses, pile_pose
from game.scenes.clover.painter import CloverPainter
from game.scenes.table.clips import Clips, Flight
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip
from game.ui.canvas import Canvas
from game.ui.clock import part
from game.ui.palette import CREAM, SUN, WHITE
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.clover.shown import CloverShown, advance
from game.words.clover.cards import ACTIONS

_GLITTER = Spray((SUN, WHITE), specks=44, reach=220, size=6, seconds=1.1)


class CloverClips(Clips):
    _display: Display[CloverShown]

    def __init__(self, display: Display[CloverShown], effects: Effects, painter: CloverPainter) -> None:
        super().__init__(display, effects)
        self._painter = painter
        self._makers: dict[type[Event], Callable[[Any], Clip | None]] = {
            events.Laid: self._lay,
            events.FieldRuns: self._run_field,
            events.CardMoved: lambda event: self._move((event,)),
            events.PassedOn: lambda event: self._move(event.moves),
            events.HandsMoved: self._move_hands,
            events.FacesTurned: self._turn_faces,
            events.LuckShown: self._show_luck,
            events.Reversed: self._reverse,
            events.DrewNothing: lambda _event: Clip(0.6),
        }

    def __call__(self, event: Event) -> Clip | None:
        maker = self._makers.get(type(event))
        return maker(event) if maker else None

    def _source(self, seat: Seat, card: Card) -> tuple[Card, Pose]:
        face_up = [(card, pose) for lying, pose in self._painter.fan(seat) if lying == card]
        in_hand = seat == self._display.looks.viewer
        return face_up[-1] if face_up and not in_hand else self._display.source_of(seat, card)

    def _lay(self, event: events.Laid) -> Clip:
        display = self._display
        (face, start), end = self._source(event.seat, event.card), pile_pose(display.layout, event.pile)

        def draw(canvas: Canvas, share: float) -> None:
            display.deck.fly(canvas, (face, event.card), start, end, share)

        return Clip(0.55, draw, [self._effects.sound(0.95, Cue.CARD_PLAY)], flying=display.shown)

    def _run_field(self, event: events.FieldRuns) -> Clip:
        display = self._display
        call = partial(
            self._effects.callouts.call,
            _(ACTIONS[event.action]),
            pile_pose(display.layout, event.pile).centre,
            28,
            CREAM,
        )
        return Clip(0.55, moments=[self._effects.sound(0, Cue.NOTICE), (0, call)])

    def _move(self, moves: Sequence[events.CardMoved]) -> Clip:
        display = self._display
        ways: list[Flight] = []
        for move in moves:
            face, start = self._source(move.source, move.card)
            if move.target == display.looks.viewer:
                display.hand.expect(start, face_down=face == HIDDEN)
            else:
                ways.append(((face, HIDDEN), start, display.seat_pose(move.target)))
        return self._flights(ways, Cue.CARD_DRAW, seconds=0.6)

    def _move_hands(self, event: events.HandsMoved) -> Clip:
        display, seats = self._display, len(self._display.names)
        ways = []
        for seat in range(seats):
            fan = self._painter.fan(seat)
            ends = fan_poses(display.layout.seats[(seat + event.step) % seats], len(fan))
            ways += [((card, card), start, end) for (card, start), end in zip(fan, ends, strict=True)]
        if (viewer := display.looks.viewer) is not None:
            display.hand.slots.clear()
            display.hand.expect(display.seat_pose((viewer - event.step) % seats))
        moments = [self._effects.sound(0, Cue.SHUFFLE), self._banner(_("Pass hand on"))]
        return Clip(1.0, partial(self._fly_together, ways), moments, flying="fans")

    def _turn_faces(self, event: events.FacesTurned) -> Clip | None:
        display, after = self._display, advance(self._display.shown, event)
        ways = [
            ((card, turned), pose, pose)
            for seat in range(len(display.names))
            for (card, pose), turned in zip(self._painter.fan(seat), display.deck.sorted(after.fan(seat)), strict=True)
        ]
        if all(card == turned for (card, turned), _start, _end in ways):
            return None
        return Clip(0.4, partial(self._fly_together, ways), [self._effects.sound(0.2, Cue.CARD_FLIP)], flying="fans")

    def _fly_together(self, ways: Sequence[Flight], canvas: Canvas, share: float) -> None:
        for faces, start, end in ways:
            self._display.deck.fly(canvas, faces, start, end, share)

    def _show_luck(self, event: events.LuckShown) -> Clip:
        display = self._display
        home, held = display.seat_pose(event.seat), Pose(display.layout.board.center, 190)

        def draw(canvas: Canvas, share: float) -> None:
            display.deck.fly(canvas, (HIDDEN, LUCKY), home, held, part(share, 0, 0.25) - part(share, 0.78, 1))

        return Clip(
            1.6,
            draw,
            [
                self._effects.sound(0.15, Cue.LUCKY),
                (0.25, partial(self._effects.particles.burst, held.centre, _GLITTER)),
            ],
        )

    def _reverse(self, _event: events.Reversed) -> Clip:
        return Clip(0.5, moments=[self._effects.sound(0, Cue.REVERSE), self._banner(_("Change direction"))])
