"""How a chain is played out on the lawn: a card joins it, is knocked away, or takes effect."""

from functools import partial

from game.art.cards import Pose
from game.i18n import _
from game.rules.croquet import events
from game.scenes.croquet.antics.act import Act, Antic, act_of
from game.scenes.croquet.antics.knocks import BLOW, KNOCKS
from game.scenes.croquet.antics.repertoire import ANTICS
from game.scenes.croquet.antics.rulings import SLOPE, tilt_lawn
from game.scenes.croquet.antics.visitors import FETCHING
from game.scenes.croquet.board import Board
from game.scenes.croquet.chain import ChainRow
from game.scenes.table.clips import Clips
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip, Moment
from game.ui.canvas import Canvas
from game.ui.clock import lerp, part
from game.ui.palette import CORAL, RED, SUN, WHITE
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.croquet.shown import CroquetShown, Lying, advance, cancelled_index

ANTIC_SECONDS = 0.95
_SLAP = Spray((WHITE, CORAL, RED), specks=16, reach=110, size=5, seconds=0.45, fall=0)
_UPROAR = Spray((SUN, WHITE, CORAL, RED), specks=60, reach=260, size=8, seconds=0.9, fall=60)


class ChainClips(Clips):
    _display: Display[CroquetShown]

    def __init__(self, display: Display[CroquetShown], effects: Effects, board: Board) -> None:
        super().__init__(display, effects)
        self._board = board

    def join(self, event: events.CardPlayed) -> Clip:
        """An answer is slapped down, and a counter to a counter comes from on high."""
        display, effects, card = self._display, self._effects, event.card
        row = ChainRow(display, self._board, advance(display.shown, event).chain)
        (face, start), end, length = display.source_of(event.seat, card), row.poses[-1], len(row.chain)
        big = length > 2
        high = Pose(end.centre, end.width * (1 if display.clock.calm else 1.8 if big else 1.25))
        flight = 0.55 if big else 0.35

        def draw(canvas: Canvas, share: float) -> None:
            if share < 0.6:
                display.deck.fly(canvas, (face, card), start, high, share / 0.6)
            else:
                width = lerp(high.width, end.width, part(share, 0.6, 1) ** 3)
                display.deck.draw_moving(canvas, card, end._replace(width=width), high.width)

        # Among secret hands a beat follows, in which the card can be read.
        reading = 0 if face == card or display.seating.secret else 0.3
        seconds = flight + reading + 0.3 * big
        landed = flight / seconds
        moments = [
            effects.sound(0, Cue.CARD_FLIP),
            effects.sound(landed, Cue.CARD_SLAP if length > 1 else Cue.CARD_PLAY),
        ]
        moments.append((0, partial(self._board.camera.follow, row.act.field)))
        if length > 1:
            moments.append((landed, partial(effects.particles.burst, end.centre, _UPROAR if big else _SLAP)))
        if big:
            words = _("Counter!") if length == 3 else _("Counter ×{count}!").format(count=length - 2)
            call = partial(effects.callouts.call, words, row.beside(44), 56, SUN, 0.9)
            moments += [(landed, call), effects.sound(landed, Cue.CALL), self._shake(landed, 10)]
            moments += [(landed, partial(effects.rumble, lying.seat, 0.9)) for lying in row.chain[-2:]]

        def draw_row(canvas: Canvas, share: float) -> None:
            if share >= landed:
                row.draw(canvas)
                return
            if length > 1:
                row.draw(canvas, without=[length - 1])
            draw(canvas, share / landed)

        return Clip(seconds, draw_row, moments, flying="chain")

    def knock(self, event: events.Cancelled) -> Clip:
        display, shown = self._display, self._display.shown
        row = ChainRow(display, self._board, shown.chain)
        index = cancelled_index(shown, event) - len(shown.played) + shown.unresolved
        pose, knock = row.poses[index], KNOCKS[row.chain[index + 1].card]

        def draw(canvas: Canvas, share: float) -> None:
            calm = display.clock.calm
            if index == 0 and not display.shown.chain:
                row.draw(canvas, without=[0], settled=True)
            flown = pose if calm else knock.send(pose, part(share, BLOW, 1))
            if flown.width > 4:
                display.deck.draw_moving(canvas, event.card, flown, pose.width)
            knock.draw(canvas, pose, 0.6 if calm else share)

        moments = [self._effects.sound(BLOW, knock.cue), self._effects.sound(BLOW + 0.1, Cue.CANCEL)]
        moments.append((BLOW, partial(self._effects.particles.burst, pose.centre, _SLAP)))
        return Clip(0.8, draw, moments, trail=0.42)

    def take_effect(self, event: events.TookEffect) -> Clip:
        row = ChainRow(self._display, self._board, self._display.shown.chain)
        return self._perform(ANTICS[event.card], row.act, row)

    def fetch_beer(self, event: events.BeerFetched) -> Clip:
        words = _("{name} fetches the beer").format(name=self._display.names[event.seat])
        clip = self._perform(FETCHING, act_of(self._display, self._board, Lying(event.seat, "beer")))
        clip.moments = [*clip.moments, self._banner(words, SUN, 1.5)]
        return clip

    def _shake(self, share: float, strength: float) -> Moment:
        return share, partial(self._board.camera.lens.shake, strength)

    def _perform(self, antic: Antic, act: Act, row: ChainRow | None = None) -> Clip:
        display, effects = self._display, self._effects

        def draw(canvas: Canvas, share: float) -> None:
            calm = display.clock.calm
            if antic is SLOPE and not calm:
                tilt_lawn(canvas, act, share)
            if row and not display.shown.chain:
                row.draw(canvas, settled=True)
            antic.show(canvas, act, antic.still if calm else share)

        moments: list[Moment] = [effects.sound(share, cue) for share, cue in antic.sounds]
        moments.append((0, partial(self._board.camera.follow, act.field)))
        if antic.upsets:
            moments.append((0, partial(antic.upsets, self._board.mallet)))
        if antic.spray:
            share, spray = antic.spray
            moments.append((share, lambda: effects.particles.burst(act.near(), spray)))
            moments.append(self._shake(share, antic.thud))
        return Clip(ANTIC_SECONDS, draw, moments, trail=ANTIC_SECONDS - antic.holds)
