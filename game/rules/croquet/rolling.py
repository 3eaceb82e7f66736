"""How a ball rolls, up to its first hit. Shots, reflections, slopes and the aiming preview all come here."""

from collections.abc import Mapping, Sequence

from game.rules.croquet.balls import Ball, Target
from game.rules.croquet.cards import Route, straight
from game.rules.croquet.compass import OFFSETS, Direction, Field, neighbour
from game.rules.croquet.events import Rolled, Stop
from game.rules.croquet.garden import Garden, Ground, Hoop
from game.rules.protocol import Seat

# Looking a member up on its Enum costs as much as a whole step of the ball.
_LAWN, _TREE = Ground.LAWN, Ground.TREE
_REST, _HEDGE, _HOME, _PEG, _BALL = Stop.REST, Stop.HEDGE, Stop.HOME, Stop.PEG, Stop.BALL
_FORWARD = (7, 0, 1)


def trace(
    garden: Garden, targets: Sequence[Target], seat: Seat, ball: Ball, route: Route, others: Mapping[Field, Seat]
) -> Rolled:
    """Follows a route from where the ball lies, among the `others` that are in its way. It changes nothing."""
    course = garden.course
    at = last_on_course = ball.at
    progress, in_hoop = ball.progress, ball.in_hoop
    flying, sliding = False, course[at] is _TREE
    path: list[Field] = []
    hoops: tuple[int, ...] = ()
    stop = None
    for direction, airborne in route:
        east, south = OFFSETS[direction]
        field = at[0] + east, at[1] + south
        ground = course.get(field)
        if airborne or ground is None or (sliding and ground is _TREE):
            in_hoop = False
            stop = _HEDGE if ground is None and not airborne else None
        elif ground is _TREE and not flying:
            stop = Stop.TREE
            break
        else:
            if in_hoop and _leads_through(targets[progress], at, direction):
                progress += 1
                hoops += (len(path),)
            in_hoop = ground is not _LAWN and _leads_into(targets[progress], field, direction)
            stop = _BALL if field in others else None if ground is _LAWN else _hit(ground, flying)
            sliding = False
        path.append(field)
        at, flying = field, airborne
        if ground is not None:
            last_on_course = field
        if stop:
            break
    made_peg = stop is _PEG and at == targets[progress]
    progress += made_peg
    if progress == len(targets):
        stop = _HOME
    ended = Ball(last_on_course, progress, stop is _HEDGE, in_hoop, stop is _HOME)
    struck = others[at] if stop is _BALL else None
    return Rolled(seat, ball.at, route, tuple(path), stop or _REST, ended, hoops, made_peg, struck)


def _hit(ground: Ground, landing: bool) -> Stop | None:
    if ground is Ground.GAP:
        return Stop.BAR if landing else None
    return Stop.ON_TREE if ground is _TREE else Stop.POST if ground is Ground.POST else Stop.PEG


def _leads_into(target: Target, field: Field, direction: Direction) -> bool:
    return isinstance(target, Hoop) and field in target.fields and (direction - target.facing) % 8 in _FORWARD


def _leads_through(target: Target, field: Field, direction: Direction) -> bool:
    """From the gap any forward step will do; from a post, straight on or diagonally inwards."""
    if not isinstance(target, Hoop):
        return False
    left, right = target.posts
    ways = (0, 1) if field == left else (7, 0) if field == right else _FORWARD
    return (direction - target.facing) % 8 in ways


def reflection_route(garden: Garden, at: Field, stop: Stop, direction: Direction, fields: int) -> Route:
    """Where a reflection icon sends a ball. Empty if the tree leaves it no direction."""
    if stop is Stop.TREE:
        turned = (direction.turned(eighths) for eighths in (0, 1, -1, 2, -2, 3, -3, 4))
        return next((straight(way, fields) for way in turned if neighbour(at, way) not in garden.tree), ())
    slide = 0
    while garden.course.get(at) is _TREE:
        at, slide = neighbour(at, direction), slide + 1
    return straight(direction, max(fields, slide))


def is_free(garden: Garden, field: Field, others: Mapping[Field, Seat]) -> bool:
    return garden.course.get(field) in (_LAWN, Ground.GAP) and field not in others


def nearest_free(garden: Garden, field: Field, others: Mapping[Field, Seat]) -> Field:
    """By straight-line distance, then the most northern, then the most western."""
    x, y = field
    reach = 1
    while reach < 4 * max(garden.size):
        around = range(-reach, reach + 1)
        free = [
            (east * east + south * south, y + south, x + east)
            for south in around
            for east in around
            if east * east + south * south <= reach * reach and is_free(garden, (x + east, y + south), others)
        ]
        if free:
            _, row, column = min(free)
            return column, row
        reach *= 2
    return field
