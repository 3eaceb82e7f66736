"""How cards move on the Croquet table."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.art.cards import pose_in
from game.i18n import _, ngettext
from game.rules.croquet import events
from game.rules.croquet.cards import CARDS
from game.rules.croquet.compass import OFFSETS
from game.rules.protocol import HIDDEN, Card, Event, Seat
from game.scenes.croquet.ball_clips import BallClips
from game.scenes.croquet.board import Board
from game.scenes.croquet.chain_clips import ChainClips
from game.scenes.croquet.layout import discards_pose, played_poses
from game.scenes.croquet.shot_clips import BACKSWING, ShotClips
from game.scenes.table.clips import Clips, Flight
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import part
from game.ui.palette import INK, SUN
from game.ui.sound import Cue
from game.ui.text import HEADING
from game.wire.croquet.shown import CroquetShown, taken_index
from game.words.croquet.cards import point


class CroquetClips(Clips):
    _display: Display[CroquetShown]

    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        super().__init__(display, effects)
        self._board = board
        balls = BallClips(display, effects, board)
        chain = ChainClips(display, effects, board)
        self._makers: dict[type[Event], Callable[[Any], Clip | None]] = {
            events.Rolled: balls.roll,
            events.BallPut: balls.put,
            events.HoopRuled: balls.rule,
            events.RouteLaid: lambda _event: Clip(BACKSWING),
            events.ShotDeclared: ShotClips(display, effects, board).declare,
            events.CardPlayed: chain.join,
            events.Cancelled: chain.knock,
            events.TookEffect: chain.take_effect,
            events.CardTaken: self._take,
            events.Discarded: self._discard,
            events.Reflected: self._reflect,
            events.TurnEnded: self._clear,
            events.CroquetTaken: lambda _event: Clip(0.3, moments=[self._banner(_("Croquet!"))]),
            events.ExtraShots: self._extra_shots,
            events.BeerFetched: chain.fetch_beer,
        }

    def __call__(self, event: Event) -> Clip | None:
        maker = self._makers.get(type(event))
        return maker(event) if maker else None

    def _take(self, event: events.CardTaken) -> Clip:
        display = self._display
        start = played_poses(display.layout, display.shown.played)[taken_index(display.shown, event)]
        if event.seat == display.looks.viewer:
            display.hand.expect(start, face_down=False)
            return Clip(0.45, moments=[self._effects.sound(0, Cue.CARD_DRAW)])
        return self._flights([((event.card, HIDDEN), start, display.seat_pose(event.seat))], Cue.CARD_DRAW)

    def _discard(self, event: events.Discarded) -> Clip:
        return self._flights([self._to_discards(event.seat, card) for card in event.cards], Cue.CARD_PLAY)

    def _to_discards(self, seat: Seat, card: Card) -> Flight:
        face, start = self._display.source_of(seat, card)
        return (face, card), start, discards_pose(self._display.layout)

    def _clear(self, _event: events.TurnEnded) -> Clip | None:
        display, played = self._display, self._display.shown.played
        end = discards_pose(display.layout)
        lying_at = enumerate(zip(played, played_poses(display.layout, played), strict=True))
        ways = [way for index, way in lying_at if not display.timeline.flies(("played", index))]

        def draw(canvas: Canvas, share: float) -> None:
            for lying, start in ways:
                display.deck.fly(canvas, (lying.card, lying.card), start, end, share)

        return Clip(0.25, draw, trail=0.25) if played else None

    def _reflect(self, event: events.Reflected) -> Clip:
        """The card turns beside the ball, on the side that the ball will not go to."""
        display, board, card = self._display, self._board, event.card
        x, y = board.at(board.spot_of(event.seat))
        room = display.layout.board.inflate(-16, -16)
        side = -1 if 0 < event.direction < 4 else 1
        side = side if room.left < x + side * 200 < room.right else -side
        (east, south), (column, row) = OFFSETS[event.direction], board.spot_of(event.seat)
        way = [(column + east * step, row + south * step) for step in range(CARDS[card].icon.fields + 1)]
        held = pose_in(board.room_for(box_at((x + side * 128, y - 24), 124, 240).clamp(room), way).move(0, -28))

        def draw(canvas: Canvas, share: float) -> None:
            if share < 0.3:
                display.deck.fly(canvas, (HIDDEN, card), pose_in(display.layout.draw_pile), held, share / 0.3)
            elif share < 0.82:
                display.deck.draw(canvas, card, held)
                self._draw_icon(canvas, event, box_at((held.centre[0], held.rect.bottom + 28), 124, 46))
            else:
                display.deck.fly(canvas, (card, card), held, discards_pose(display.layout), part(share, 0.82, 1))

        return Clip(0.9, draw, [self._effects.sound(0.15, Cue.CARD_FLIP)], late=True, trail=0.16)

    def _draw_icon(self, canvas: Canvas, event: events.Reflected, rect: FRect) -> None:
        canvas.box(rect, SUN, 14)
        canvas.icon("arrow", (rect.x + 26, rect.centery), 28, INK, event.direction * 45)
        words = f"{point(event.direction)} {CARDS[event.card].icon.fields}"
        canvas.text(words, FRect(rect.x + 46, rect.y, rect.w - 52, rect.h), HEADING, INK, CENTRE)
        x, y = self._board.at(self._board.spot_of(event.seat))
        east, south = OFFSETS[event.direction]
        unit = self._board.camera.unit
        canvas.disc((x + east * unit, y + south * unit), unit * 0.45, SUN)
        canvas.icon("arrow", (x + east * unit, y + south * unit), unit * 0.6, INK, event.direction * 45)

    def _extra_shots(self, event: events.ExtraShots) -> Clip:
        words = ngettext("Extra shot!", "{count} extra shots!", event.count).format(count=event.count)
        return Clip(0.1, moments=[self._banner(words)])
