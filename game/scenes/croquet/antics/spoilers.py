"""The red cards that spoil a stroke or a turn."""

import math

from game.rules.croquet.compass import OFFSETS
from game.scenes.croquet.antics.act import Act, Antic, leaving, pop
from game.scenes.croquet.mallet import Mallet
from game.scenes.table.callouts import outlined
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.clock import between, ease_in_out, ease_out, hump, lerp, part
from game.ui.palette import CORAL, CREAM, INK, SAND, SKY, SUN, WHITE, WOOD
from game.ui.particles import Spray
from game.ui.sound import Cue

_BRIEFLY = 0.2
"""The wait for an antic that a new backswing follows."""
_DUG = 0.4
"""From this share on the hole is part of the lawn, so that the ball can roll into it."""
_EARTH = Spray((WOOD, SAND, INK), specks=26, reach=64, size=5, seconds=0.6, fall=40)
_DUST = Spray((CREAM, SAND), specks=14, reach=50, size=4, seconds=0.4, fall=0)
_STARS = Spray((SUN, WHITE, CORAL), specks=18, reach=70, size=6, seconds=0.6)


def _wilt(mallet: Mallet) -> None:
    mallet.wilt.to(1, seconds=0.6)
    mallet.size.to(1.2, seconds=0.3)


def _sweat(canvas: Canvas, act: Act, share: float) -> None:
    """Drops fly from the wilting mallet, and the one field that is left is marked."""
    x, y = act.ahead(-2)
    for index in range(4):
        flight, lean = part(share, 0.07 * index, 0.07 * index + 0.65), index - 1.5
        at = x + act.unit * lean * (0.5 + flight), y + act.unit * (0.6 - 1.2 * hump(flight * 0.9))
        act.icon(canvas, "drop", at, 0.62, SKY, 0 < flight < 1)
    canvas.sprite(outlined("1", canvas.px(act.unit * 1.3), WHITE), act.ahead(1, 1.2), zoom=pop(share, 0.3))


def _dawdle(mallet: Mallet) -> None:
    mallet.vigour.to(0.3, seconds=0.5)


def _strain(mallet: Mallet) -> None:
    mallet.tremble.to(1)
    mallet.stay(0.7)


def _snail(canvas: Canvas, act: Act, share: float) -> None:
    """It leads the way from the ball, over the two fields."""
    crawl = part(share, 0.1, 0.9)
    along = lerp(1.1, 2.9, crawl + 0.04 * math.sin(crawl * 6 * math.pi))
    for drop in range(3, int(along * 5)):
        canvas.disc(act.ahead(drop / 5), act.unit * 0.17 * leaving(share), SKY)
    facing = OFFSETS[act.direction][0] or act.side
    x, y = act.ahead(along)
    act.prop(canvas, "props/snail", (x, y - act.unit * 0.45), 2.9, pop(share), 5 * math.sin(crawl * 19), facing)


def _anchor(canvas: Canvas, act: Act, share: float) -> None:
    side, fall = act.side, part(share, 0, 0.25)
    x, y = act.near(1.7 * side, -0.5 - 6 * (1 - fall * fall) - 0.35 * hump(part(share, 0.25, 0.4)))
    if fall == 1 and leaving(share) == 1:
        for colour, width in ((INK, 7), (SAND, 3.5)):
            canvas.line(act.near(0.5 * side), (x, y - act.unit * 1.05), colour, width)
            canvas.disc(act.near(), act.unit * 0.52 + width / 2, colour, outline=width)
    act.prop(canvas, "props/anchor", (x, y), 3, leaving(share), 8 * side * fall)
    for index in range(3):
        snore = outlined("Z", canvas.px(act.unit * (0.6 + 0.22 * index)), WHITE)
        at = act.near(-side * (0.8 + 0.55 * index), -0.7 - 0.6 * index)
        canvas.sprite(snore, at, zoom=pop(share, 0.25 + 0.1 * index))


def _mole(canvas: Canvas, act: Act, share: float) -> None:
    """Molehills run up to the field, the hole opens, and the mole looks out beside it."""
    side = act.side
    for hill in range(4):
        if size := pop(share, hill * 0.02):
            at = act.near(side * (4.6 - hill * 0.75), 0.5 + 0.15 * (-1) ** hill)
            canvas.disc(at, round(act.unit * 0.34 * size), INK)
            canvas.disc(at, round(act.unit * 0.27 * size), WOOD)
    if share <= _DUG:
        draw_hole(canvas, act, ease_out(part(share, 0.08, 0.2)))
    act.prop(canvas, "props/mole", act.near(side * 1.7, -0.5), 2.6, pop(share, 0.12), 7 * math.sin(share * 20), side)


def draw_hole(canvas: Canvas, act: Act, zoom: float = 1) -> None:
    act.prop(canvas, "props/hole", act.near(), 1.5, zoom)


def _ouch(canvas: Canvas, act: Act, share: float) -> None:
    side, swing, hop = act.side, part(share, 0.08, 0.3), hump(part(share, 0.3, 0.9) * 2 % 1)
    act.prop(canvas, "props/bang", act.near(0.3 * side, -1.2), 3.6, pop(share, 0.26))
    act.prop(canvas, "props/boot", act.near(-0.5 * side, -1.5 - 0.9 * hop), 3.2, pop(share), -18 * side * hop, side)
    angle = side * (25 - 105 * swing * swing + 50 * ease_out(part(share, 0.35, 0.7)))
    act.prop(canvas, "props/club", act.near(3.1 * side, -1.7), 6, pop(share), angle)


def _stop_sign(canvas: Canvas, act: Act, share: float) -> None:
    fall = part(share, 0, 0.22)
    at = between(act.near(1.9 * act.side, -6), act.near(1.9 * act.side, -1.4), fall * fall)
    quiver = 16 * math.sin(share * 34) * (1 - ease_in_out(part(share, 0.22, 0.7))) * (fall == 1)
    if fall == 1 and leaving(share) == 1:
        canvas.box(box_at(act.near(), act.unit * 1.5), CORAL, act.unit, outline=4)
    act.prop(canvas, "props/stop-sign", at, 3.8, leaving(share), quiver)


SPOILERS = {
    "weakling": Antic(_sweat, [(0.1, Cue.REVERSE)], still=0.55, holds=_BRIEFLY, upsets=_wilt),
    "feeble": Antic(_snail, [(0, Cue.LEAVES), (0.3, Cue.SKIP)], holds=_BRIEFLY, upsets=_dawdle),
    "no-go": Antic(
        _anchor, [(0.25, Cue.POST), (0.27, Cue.LAND)], 0.75, (0.25, _DUST), _BRIEFLY, upsets=_strain, thud=6
    ),
    "hole": Antic(_mole, [(0, Cue.LEAVES), (0.25, Cue.LAND)], _DUG, (0.12, _EARTH), _BRIEFLY),
    "ouch": Antic(
        _ouch, [(0.3, Cue.TREE), (0.36, Cue.REFUSE)], still=0.33, spray=(0.3, _STARS), holds=_BRIEFLY, thud=5
    ),
    "not-your-turn": Antic(_stop_sign, [(0.22, Cue.TREE), (0.26, Cue.WAIT)], 0.75, (0.22, _DUST), holds=0.5, thud=5),
}
