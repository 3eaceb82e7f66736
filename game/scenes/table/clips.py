"""The animations of the events that every game has."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.i18n import _
from game.rules.protocol import HIDDEN, Card, Drew, Event, Finished, Reshuffled, TurnBegan, TurnSkipped
from game.scenes.table.cards import Pose, pose_in
from game.scenes.table.table import Table
from game.scenes.table.timeline import Clip, Moment
from game.ui.canvas import Canvas
from game.ui.clock import hump, part
from game.ui.palette import CORAL, CREAM, RED, SKY, SUN, WHITE, Colour
from game.ui.particles import Spray
from game.ui.sound import Cue

CONFETTI = Spray((SUN, CORAL, SKY, WHITE, RED), specks=90, reach=380, size=8, seconds=2.2, fall=320)

Flight = tuple[tuple[Card, Card], Pose, Pose]


def common_clip(table: Table[Any], event: Event) -> Clip | None:
    match event:
        case Drew():
            return _drew(table, event)
        case Reshuffled():
            return Clip(0.6, partial(_riffle, table), [table.sound(0, Cue.SHUFFLE)])
        case TurnBegan(seat) if seat in table.director.people:
            alone = len(table.director.people) == 1
            words = _("Your turn") if alone else _("{name} to play").format(name=table.names[seat])
            return Clip(0.25, moments=[table.sound(0, Cue.YOUR_TURN), banner(table, words, CREAM)])
        case TurnBegan():
            return Clip(0.15)
        case TurnSkipped(seat):
            words = _("{name} is skipped").format(name=table.names[seat])
            return Clip(0.9, moments=[table.sound(0, Cue.SKIP), banner(table, words, CORAL)])
        case Finished(seat, place):
            words = (_("{name} wins!") if place == 1 else _("{name} is home!")).format(name=table.names[seat])
            confetti = partial(table.particles.burst, table.layout.board.center, CONFETTI)
            return Clip(1.7, moments=[table.sound(0, Cue.FANFARE), banner(table, words, SUN, 1.8), (0, confetti)])
    return None


def banner(table: Table[Any], words: str, colour: Colour = SUN, seconds: float = 1.1) -> Moment:
    board = table.layout.board
    return 0, partial(table.callouts.call, words, (board.centerx, board.y + board.h * 0.42), 42, colour, seconds)


def flights(table: Table[Any], ways: Sequence[Flight], cue: Cue, seconds: float = 0.28) -> Clip:
    """Cards that travel, each a little after the one before."""
    stagger = min(0.05, 0.3 / max(1, len(ways)))
    whole = seconds + stagger * max(0, len(ways) - 1)

    def draw(canvas: Canvas, share: float) -> None:
        for index, (faces, start, end) in enumerate(ways):
            if 0 < (own := part(share * whole, index * stagger, index * stagger + seconds)) < 1:
                table.deck.fly(canvas, faces, start, end, own)

    return Clip(whole, draw, [table.sound(0, cue)])


def _drew(table: Table[Any], event: Drew) -> Clip:
    pile = pose_in(table.layout.draw_pile)
    if event.seat == table.looks.viewer:
        table.hand.expect(pile)
        return Clip(0.45, moments=[table.sound(0, Cue.CARD_DRAW)])
    way = ((HIDDEN, HIDDEN), pile, table.seat_pose(event.seat))
    return flights(table, [way] * len(event.cards), Cue.CARD_DRAW)


def _riffle(table: Table[Any], canvas: Canvas, share: float) -> None:
    (x, y), width, _angle = pose_in(table.layout.draw_pile)
    for side in (-1, 1):
        swing = side * hump(share * 2 % 1)
        table.deck.draw_moving(canvas, HIDDEN, Pose((x + swing * width * 0.3, y), width, swing * 12), width)
