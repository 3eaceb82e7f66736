"""The three cards that cancel, each of which gets rid of the card before it in its own way."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.cards import Pose
from game.points import Point
from game.scenes.croquet.antics.act import pop, prop_sprite
from game.ui.canvas import Canvas
from game.ui.clock import ease_out, hump, part
from game.ui.sound import Cue

BLOW = 0.3
"""The share at which the card is hit."""


class Knock(NamedTuple):
    draw: Callable[[Canvas, Pose, float], None]
    """Over the card that lies at the pose."""
    send: Callable[[Pose, float], Pose]
    """Where that card is, at a share of the time after the blow."""
    cue: Cue
    still: float = 0.25
    """The share that a preview shows."""


def _prop(canvas: Canvas, name: str, pose: Pose, offset: Point, size: float, zoom: float, angle: float = 0) -> None:
    """Measured in widths of the card."""
    if zoom > 0.05:
        at = pose.centre[0] + offset[0] * pose.width, pose.centre[1] + offset[1] * pose.width
        canvas.sprite(prop_sprite(f"props/{name}", canvas.px(size * pose.width)), at, angle, zoom)


def _swing(canvas: Canvas, pose: Pose, share: float, side: int) -> None:
    angle = 50 - 100 * part(share, 0.08, BLOW) ** 2 - 20 * ease_out(part(share, BLOW, 0.7))
    _prop(canvas, "club", pose, (0.75 * side, 0.5), 2.1, pop(share), angle * side)


def _club(canvas: Canvas, pose: Pose, share: float) -> None:
    _prop(canvas, "bang", pose, (0, 0), 1.2, pop(share, BLOW - 0.04))
    _swing(canvas, pose, share, 1)


def _two_clubs(canvas: Canvas, pose: Pose, share: float) -> None:
    _prop(canvas, "bang", pose, (0, 0), 1.7, pop(share, BLOW - 0.04))
    for side in (-1, 1):
        _swing(canvas, pose, share, side)


def _rule_book(canvas: Canvas, pose: Pose, share: float) -> None:
    fall = part(share, 0, BLOW)
    _prop(canvas, "book", pose, (0, fall * fall - 1), 1.3, pop(share) * (1 + 0.4 * (1 - fall)), 20 * (1 - fall))
    _prop(canvas, "cross", pose, (0, 0), 0.8, pop(share, BLOW + 0.1))


def _aside(pose: Pose, share: float) -> Pose:
    (x, y), width, _angle = pose
    return Pose((x - 2.2 * width * share, y - width * hump(share * 0.9)), width * (1 - share), -400 * share)


def _skywards(pose: Pose, share: float) -> Pose:
    (x, y), width, _angle = pose
    return Pose((x, y - 2.4 * width * ease_out(share)), width * (1 - share), 720 * share)


def _flattened(pose: Pose, share: float) -> Pose:
    return pose._replace(width=pose.width * (1 - ease_out(share)))


KNOCKS = {
    "club": Knock(_club, _aside, Cue.MALLET),
    "club-too": Knock(_two_clubs, _skywards, Cue.BALL),
    "not-our-rules": Knock(_rule_book, _flattened, Cue.CARD_SLAP, still=0.6),
}
