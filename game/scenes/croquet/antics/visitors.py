"""The blue cards, most of which bring a visitor to somebody's ball."""

import math

from game.points import Point
from game.rules.croquet.compass import COMPASS, Direction
from game.rules.protocol import HIDDEN
from game.scenes.croquet.antics.act import Act, Antic, leaving, pop
from game.scenes.table.callouts import outlined
from game.ui.canvas import Canvas
from game.ui.clock import between, ease_in_out, ease_out, hump, lerp, part
from game.ui.palette import CREAM, SKY, SUN, WHITE
from game.ui.particles import Spray
from game.ui.sound import Cue

_NORTHERLY = (Direction.NW, Direction.N, Direction.NE)
_SPARKLE = Spray((SUN, WHITE, SKY), specks=18, reach=70, size=5, seconds=0.5, fall=-10)
FOAM = Spray((WHITE, CREAM, SUN), specks=22, reach=80, size=5, seconds=0.7, fall=40)


def _copycat(canvas: Canvas, act: Act, share: float) -> None:
    """One card becomes two, and the cat keeps one."""
    side, apart = act.side, ease_out(part(share, 0.25, 0.55))
    act.prop(canvas, "props/cat", act.near(2.6 * side, -1.8), 3.2, pop(share), 9 * math.sin(share * 9))
    for way in (-1, 1):
        act.toss(canvas, act.prize, act.near(2.6 * side + way * apart, 0.3), 1.6, pop(share, 0.05), 12 * way * apart)


def _hat_trick(canvas: Canvas, act: Act, share: float) -> None:
    east, drop = 2.2 * act.side, ease_in_out(part(share, 0.3, 0.75))
    at = act.near(east, lerp(-2.9, -0.1, drop))
    act.toss(canvas, act.prize, at, 2.1, pop(share) * (1 - 0.65 * drop) * (drop < 1), 360 * drop)
    act.prop(canvas, "props/hat", act.near(east, -0.2), 3, pop(share), 14 * math.sin(part(share, 0.7, 0.9) * math.tau))


def _crate(canvas: Canvas, act: Act, share: float) -> None:
    """In the middle of the lawn, with a question over every ball."""
    act.prop(canvas, "cards/beer", act.board.camera.rect.center, 5.5, pop(share), 7 * math.sin(share * 24))
    for seat in range(len(act.display.names)):
        x, y = act.board.at(act.board.spot_of(seat))
        question = outlined("?", canvas.px(act.unit * 1.5), SUN)
        canvas.sprite(question, (x, y - act.unit * 1.3), zoom=pop(share, 0.1 + 0.04 * seat))


def _lumber(canvas: Canvas, act: Act, share: float) -> None:
    """The crate goes to whoever must fetch it."""
    way = ease_in_out(part(share, 0, 0.4))
    x, y = between(act.board.camera.rect.center, act.near(2.5 * act.side, -0.7), way)
    act.prop(canvas, "cards/beer", (x, y - 2 * act.unit * hump(way)), 4, leaving(share), 20 * hump(way))


def _bubble(canvas: Canvas, act: Act, share: float) -> None:
    for ring in range(3):
        if closed := part(share, ring * 0.1, ring * 0.1 + 0.35) * (leaving(share) == 1):
            radius = act.unit * (round(lerp(3, 0, ease_out(closed)) * 3) / 3 + 1 + 0.3 * ring)
            canvas.disc(act.near(), radius, WHITE if ring % 2 else SKY, outline=4)
    act.prop(canvas, "cards/concentration", act.near(0, -3 - 0.4 * share), 4, pop(share, 0.1))


def _only_north(canvas: Canvas, act: Act, share: float) -> None:
    for direction in COMPASS:
        at = act.near(2 * math.sin(direction * math.pi / 4), -2 * math.cos(direction * math.pi / 4))
        if direction not in _NORTHERLY:
            act.prop(canvas, "props/cross", at, 1.2, pop(share, 0.05 * direction))
        else:
            act.icon(canvas, "arrow", at, 1.4, SUN, pop(share), direction * 45)


def _leapfrog(canvas: Canvas, act: Act, share: float) -> None:
    side, leap = act.side, part(share, 0.08, 0.75)

    def spot(along: float) -> Point:
        return act.near(side * lerp(-2.6, 3.2, along), -0.3 - 2.3 * hump(along))

    for dot in range(int(leap * 14 * (leaving(share) == 1))):
        canvas.disc(spot(dot / 14), act.unit * 0.15, WHITE)
    act.prop(canvas, "props/frog", spot(leap), 4.2, pop(share), side * lerp(-30, 35, leap), side)
    canvas.sprite(outlined("+1", canvas.px(act.unit * 1.4), SUN), act.near(0, 1.4), zoom=pop(share, 0.4))


def _dog(canvas: Canvas, act: Act, share: float) -> None:
    """It runs through a hand that is fanned out by the ball, and the cards go after it."""
    side = act.side
    east = side * lerp(-5, 8, share + 0.1 * math.sin(share * math.tau) * (share > 0.5))
    for index in range(5):
        fan, chase = index - 2, part(share, 0.3 + 0.04 * index, 0.75 + 0.04 * index)
        at = between(act.near(0.5 * fan, -1.7 + 0.07 * fan * fan), act.near(east + 2 * side, -1.3), chase * chase)
        at = at[0], at[1] - act.unit * hump(chase) * (1 + index % 3) * 0.7
        act.toss(canvas, HIDDEN, at, 1.2, pop(share) * (chase < 1), 13 * fan + 400 * chase * side)
    at = act.near(east, -1.4 - 0.3 * hump(share * 3 % 1))
    act.prop(canvas, f"cast/dog-{int(share * 13) % 4}", at, 5.5, pop(share), facing=side)


def _elephant(canvas: Canvas, act: Act, share: float) -> None:
    """It trots up to the ball and juggles two cards."""
    side = act.side
    east = side * lerp(5.4, 3.2, ease_out(share))
    at = act.near(east, -1.4 - 0.2 * hump(share * 3 % 1))
    act.prop(canvas, f"cast/elephant-{int(share * 9) % 4}", at, 6, pop(share), facing=-side)
    for half in (0, math.pi):
        turn = half + share * math.tau
        at = act.near(0.4 * side + math.cos(turn), -3 + 0.7 * math.sin(turn))
        act.toss(canvas, HIDDEN, at, 1.2, pop(share, 0.1), 25 * math.cos(turn))


VISITORS = {
    "copy-shot": Antic(_copycat, [(0, Cue.CALL), (0.3, Cue.CARD_FLIP)], holds=0.25),
    "good-trick": Antic(_hat_trick, [(0.1, Cue.LUCKY)], 0.3, (0.7, _SPARKLE), holds=0.25),
    "beer": Antic(_crate, [(0, Cue.BEER)], holds=0.55),
    "concentration": Antic(_bubble, [(0, Cue.LOOK_BACK), (0.45, Cue.NOTICE)], holds=0.25),
    "getting-hard": Antic(_only_north, [(0.1, Cue.POST), (0.3, Cue.REFUSE)], holds=0.25),
    "extra-turn": Antic(_leapfrog, [(0.08, Cue.SKIP), (0.75, Cue.LAND)], holds=0.25),
    "dog": Antic(_dog, [(0.05, Cue.DOG), (0.35, Cue.SHUFFLE)], still=0.62, holds=0.5),
    "elephant": Antic(_elephant, [(0.05, Cue.ELEPHANT)], still=0.55, holds=0.4),
}
FETCHING = Antic(_lumber, [(0.3, Cue.BEER)], spray=(0.4, FOAM), holds=0.9)
