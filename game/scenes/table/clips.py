"""The animations of the events that every game has."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.art.cards import Pose, pose_in
from game.i18n import _
from game.rules.protocol import HIDDEN, Card, Drew, Event, Finished, Reshuffled, Seat, TurnBegan, TurnSkipped
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip, Moment
from game.scenes.table.weather import CONFETTI, beats_this_screen, draw_shower, plays_here
from game.ui.canvas import Canvas
from game.ui.clock import hump, part
from game.ui.palette import CORAL, CREAM, MIST, SUN, Rgb
from game.ui.sound import Cue

Flight = tuple[tuple[Card, Card], Pose, Pose]


class Clips:
    """What the clips of every game are made with."""

    def __init__(self, display: Display[Any], effects: Effects) -> None:
        self._display, self._effects = display, effects

    def _banner(self, words: str, colour: Rgb = SUN, seconds: float = 1.1) -> Moment:
        board = self._display.layout.board
        spot = board.centerx, board.y + board.h * 0.42
        return 0, partial(self._effects.callouts.call, words, spot, 42, colour, seconds)

    def _flights(self, ways: Sequence[Flight], cue: Cue, seconds: float = 0.28) -> Clip:
        """Cards that travel, each a little after the one before. The game goes on once the last has set off."""
        stagger = min(0.05, 0.3 / max(1, len(ways)))
        whole = seconds + stagger * max(0, len(ways) - 1)

        def draw(canvas: Canvas, share: float) -> None:
            for index, (faces, start, end) in enumerate(ways):
                if 0 < (own := part(share * whole, index * stagger, index * stagger + seconds)) < 1:
                    self._display.deck.fly(canvas, faces, start, end, own)

        return Clip(whole, draw, [self._effects.sound(0, cue)], trail=seconds * 0.7)


class CommonClips(Clips):
    def __call__(self, event: Event) -> Clip | None:
        display, sound = self._display, self._effects.sound
        match event:
            case Drew():
                return self._drew(event)
            case Reshuffled():
                return Clip(0.6, self._riffle, [sound(0, Cue.SHUFFLE)], trail=0.3)
            case TurnBegan(seat) if seat in display.seating.people:
                return Clip(0, moments=[sound(0, Cue.YOUR_TURN), self._banner(whose_turn(display, seat), CREAM)])
            case TurnSkipped(seat):
                words = _("{name} is skipped").format(name=display.names[seat])
                return Clip(0.7, moments=[sound(0, Cue.SKIP), self._banner(words, CORAL)])
            case Finished(seat, place):
                return self._finished(seat, place)
        return None

    def _finished(self, seat: Seat, place: int) -> Clip:
        display, sound, board = self._display, self._effects.sound, self._display.layout.board
        words = (_("{name} wins!") if place == 1 else _("{name} is home!")).format(name=display.names[seat])
        if all(beats_this_screen(home, display) for home in (*display.shown.finished, seat)):
            moments = [sound(0, Cue.SKIP), self._banner(words, MIST, 1.8)]
            return Clip(1.7, lambda canvas, share: draw_shower(canvas, board, share, display.clock.calm), moments)
        moments = [sound(0, Cue.FANFARE), self._banner(words, SUN, 1.8)]
        if plays_here(seat, display):
            moments.append((0, partial(self._effects.particles.burst, board.center, CONFETTI)))
        return Clip(1.7, moments=moments)

    def _drew(self, event: Drew) -> Clip:
        display = self._display
        pile = pose_in(display.layout.draw_pile)
        if event.seat == display.looks.viewer:
            display.hand.expect(pile)
            # A secret hand is hidden when the game goes on, so its cards must have arrived by then.
            return Clip(0.45 if display.seating.secret else 0.1, moments=[self._effects.sound(0, Cue.CARD_DRAW)])
        way = ((HIDDEN, HIDDEN), pile, display.seat_pose(event.seat))
        return self._flights([way] * len(event.cards), Cue.CARD_DRAW)

    def _riffle(self, canvas: Canvas, share: float) -> None:
        (x, y), width, _angle = pose_in(self._display.layout.draw_pile)
        for side in (-1, 1):
            swing = side * hump(share * 2 % 1)
            pose = Pose((x + swing * width * 0.3, y), width, swing * 12)
            self._display.deck.draw_moving(canvas, HIDDEN, pose, width)


def whose_turn(display: Display[Any], seat: Seat) -> str:
    is_alone = display.seating.people == display.seating.mine == (seat,)
    return _("Your turn") if is_alone else _("{name} to play").format(name=display.names[seat])
