"""How cards move on the Croquet display, and who comes by."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.art.cards import Pose, pose_in
from game.i18n import _, ngettext
from game.rules.croquet import events
from game.rules.croquet.cards import CARDS
from game.rules.croquet.compass import OFFSETS
from game.rules.protocol import HIDDEN, Card, Event, Seat
from game.scenes.croquet.ball_clips import BallClips
from game.scenes.croquet.board import Board
from game.scenes.croquet.layout import discards_pose, played_poses
from game.scenes.croquet.shot_clips import BACKSWING, ShotClips
from game.scenes.table.clips import Clips, Flight
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import hump, lerp, part
from game.ui.palette import CORAL, CREAM, INK, NIGHT, RED, SUN, WHITE
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.ui.text import HEADING, LABEL
from game.wire.croquet.shown import CroquetShown, advance, cancelled_index, taken_index
from game.words.croquet.cards import point

_SLAP = Spray((WHITE, CORAL, RED), specks=16, reach=80, size=5, seconds=0.45, fall=0)
_VISITORS = {"dog": (Cue.DOG, 1.5, 170, 14), "elephant": (Cue.ELEPHANT, 2.2, 250, 10)}
"""Each with its sound, its seconds, its width and its paces across the lawn."""


class CroquetClips(Clips):
    _display: Display[CroquetShown]

    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        super().__init__(display, effects)
        self._board = board
        balls = BallClips(display, effects, board)
        self._makers: dict[type[Event], Callable[[Any], Clip | None]] = {
            events.Rolled: balls.roll,
            events.BallPut: balls.put,
            events.HoopRuled: balls.rule,
            events.RouteLaid: lambda _event: Clip(BACKSWING),
            events.ShotDeclared: ShotClips(display, effects, board).declare,
            events.CardPlayed: self._play,
            events.Cancelled: self._cancel,
            events.TookEffect: self._take_effect,
            events.CardTaken: self._take,
            events.Discarded: self._discard,
            events.Reflected: self._reflect,
            events.TurnEnded: self._clear,
            events.CroquetTaken: lambda _event: Clip(0.3, moments=[self._banner(_("Croquet!"))]),
            events.ExtraShots: self._extra_shots,
            events.BeerFetched: self._beer,
        }

    def __call__(self, event: Event) -> Clip | None:
        maker = self._makers.get(type(event))
        return maker(event) if maker else None

    def _landing(self, event: Event) -> tuple[int, Pose]:
        played = advance(self._display.shown, event).played
        return len(played) - 1, played_poses(self._display.layout, played)[-1]

    def _play(self, event: events.CardPlayed) -> Clip:
        """Held up where all can read it, then laid down."""
        display, card, board = self._display, event.card, self._display.layout.board
        (face, start), (index, end) = display.source_of(event.seat, card), self._landing(event)
        held = Pose((board.right - 130, board.y + 210), 200)
        own = face == card
        seconds, up, down = (0.7, 0.4, 0.6) if own else (1.25, 0.2, 0.8)

        # Among secret hands a beat follows, and the card hangs over the lawn into it.
        goes_on = down if own or event.answers else 0.4 if display.seating.secret else 0.65

        def draw(canvas: Canvas, share: float) -> None:
            if share < up:
                display.deck.fly(canvas, (face, card), start, held, share / up)
            elif share < down:
                display.deck.draw(canvas, card, held)
                self._draw_player(canvas, event.seat, box_at((held.centre[0], held.rect.bottom + 26), 200, 38))
            else:
                place = end if index < len(display.shown.played) else discards_pose(display.layout)
                display.deck.fly(canvas, (card, card), held, place, part(share, down, 1))

        moments = [
            self._effects.sound(up / 2, Cue.CARD_FLIP),
            self._effects.sound(1, Cue.CARD_SLAP if event.answers else Cue.CARD_PLAY),
        ]
        if event.answers:
            moments.append((1, partial(self._effects.particles.burst, end.centre, _SLAP)))
        return Clip(seconds, draw, moments, flying=("played", index), trail=seconds * (1 - goes_on))

    def _draw_player(self, canvas: Canvas, seat: Seat, rect: FRect) -> None:
        canvas.box(rect, NIGHT, 18)
        self._display.draw_token(canvas, seat, (rect.x + 20, rect.centery), 28)
        canvas.text(self._display.names[seat], FRect(rect.x + 40, rect.y, rect.w - 52, rect.h), LABEL, CREAM, CENTRE)

    def _cancel(self, event: events.Cancelled) -> Clip:
        display = self._display
        pose = played_poses(display.layout, display.shown.played)[cancelled_index(display.shown, event)]
        call = partial(self._effects.callouts.call, _("Cancelled!"), pose.centre, 28, CORAL)
        return Clip(0.4, moments=[self._effects.sound(0, Cue.CANCEL), (0, call)])

    def _take_effect(self, event: events.TookEffect) -> Clip | None:
        display = self._display
        if event.card == "not-your-turn":
            return Clip(0.6, moments=[self._banner(_("Turn over!"), CORAL)])
        if event.card not in _VISITORS:
            return None
        cue, seconds, width, paces = _VISITORS[event.card]

        def draw(canvas: Canvas, share: float) -> None:
            board = display.layout.board
            x = board.centerx if display.clock.calm else lerp(board.x - width / 2, board.right + width / 2, share)
            pace = 0 if display.clock.calm else share * paces
            with canvas.clipped(board):
                spot = (x, board.y + board.h * 0.6 - 8 * hump(pace / 4 % 1))
                canvas.picture(f"cast/{event.card}-{int(pace) % 4}", box_at(spot, width, width * 0.75))

        return Clip(seconds, draw, [self._effects.sound(0.1, cue)], trail=seconds * 0.45)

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
        held = pose_in(box_at((x + side * 128, y - 24), 124, 240).clamp(room).move(0, -28))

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

    def _beer(self, event: events.BeerFetched) -> Clip:
        words = _("{name} fetches the beer").format(name=self._display.names[event.seat])
        return Clip(0.9, moments=[self._effects.sound(0, Cue.BEER), self._banner(words, SUN, 1.5)])
