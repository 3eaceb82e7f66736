"""Terrain drawn as shapes: which field centres each one encloses."""

import numpy as np
from numpy.typing import NDArray

from game.gardens.box import Box
from game.gardens.limits import MAX_SHAPE_WORK, check_amount
from game.gardens.plan import CAPSULE, ELLIPSE, Plan, Shape
from game.rules.croquet.compass import Field

_WORK_A_SHAPE = 500
_WORK_A_CORNER = 10
_DIGITS = 6
"""Rounded to, so that a centre on an outline does not fall either way by chance."""

_Numbers = NDArray[np.float64]


def shaped_terrain(plan: Plan) -> dict[Field, str]:
    """The class of the last shape on each field that has one. Raises `LimitError`."""
    spans = [plan.fields_near(shape.box) for shape in plan.shapes]
    check_amount(sum(map(_work, plan.shapes, spans)), MAX_SHAPE_WORK)
    topmost = np.full(plan.size[::-1], -1)
    xs, ys = ((np.arange(plan.size[axis]) + 0.5) * plan.tile_size[axis] for axis in (0, 1))
    for index, (shape, span) in enumerate(zip(plan.shapes, spans, strict=True)):
        if all(span) and min(shape.box.size) > 0:
            columns, rows = (slice(max(each.start, 0), each.stop) for each in span)
            topmost[rows, columns][_enclosed(shape, xs[columns], ys[rows])] = index
    return {(x, y): plan.shapes[topmost[y, x]].kind for y, x in np.argwhere(topmost >= 0).tolist()}


def _work(shape: Shape, span: tuple[range, range]) -> int:
    columns, rows = span
    return _WORK_A_SHAPE + len(rows) * len(columns) + len(shape.corners) * (len(rows) + _WORK_A_CORNER)


def _enclosed(shape: Shape, xs: _Numbers, ys: _Numbers) -> NDArray[np.bool_]:
    box = shape.box
    width, height = box.size
    if shape.form not in (ELLIPSE, CAPSULE):
        corners = shape.corners or ((0, 0), (width, 0), (width, height), (0, height))
        return _in_polygon(np.round([box.point(*corner) for corner in corners], _DIGITS), xs, ys)
    across, down = _from_middle(box, xs, ys)
    if shape.form == CAPSULE:
        ends = min(width, height)
        across, down = np.maximum(across - (width - ends) / 2, 0), np.maximum(down - (height - ends) / 2, 0)
        width = height = ends
    with np.errstate(over="ignore"):
        inside: NDArray[np.bool_] = np.round(np.hypot(across / width, down / height), _DIGITS) <= 0.5
    return inside


def _from_middle(box: Box, xs: _Numbers, ys: _Numbers) -> tuple[_Numbers, _Numbers]:
    """How far each centre is from the middle, along the box's own sides."""
    cos, sin = box.axis
    x, y = xs[np.newaxis, :] - box.middle[0], ys[:, np.newaxis] - box.middle[1]
    return np.abs(x * cos + y * sin), np.abs(y * cos - x * sin)


def _in_polygon(corners: _Numbers, xs: _Numbers, ys: _Numbers) -> NDArray[np.bool_]:
    """As Tiled fills one: inside is where an odd number of edges lie to the left."""
    (x1, y1), (x2, y2) = corners.T, np.roll(corners, 1, axis=0).T
    row, edge = np.nonzero((y1 <= ys[:, np.newaxis]) != (y2 <= ys[:, np.newaxis]))
    crossings = x1[edge] + (ys[row] - y1[edge]) / (y2 - y1)[edge] * (x2 - x1)[edge]
    edges = np.zeros((len(ys), len(xs) + 1), dtype=int)
    np.add.at(edges, (row, np.searchsorted(xs, crossings.round(_DIGITS))), 1)
    inside: NDArray[np.bool_] = edges.cumsum(axis=1)[:, :-1] % 2 == 1
    return inside
