"""What is drawn over the lawn: the way through the hoops, the faults and the cursor."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect, Vector2

from game.art.croquet.drafts.viewport import Viewport
from game.gardens.faults import Fault
from game.rules.croquet.compass import Direction, Field, neighbour
from game.rules.croquet.garden import Hoop
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.kit import Brush, Tool
from game.scenes.workshop.strokes import Painting, short_trunk, under
from game.ui.canvas import Canvas
from game.ui.palette import NIGHT, RED, SUN, WHITE, Rgb
from game.ui.sketch import Stencils
from game.workshop.draft import Draft
from game.workshop.placing import Kind, Piece, fields_of

_DOT_GAP, _MOST_DOTS = 14, 40
_MOST_MARKS = 300
_WAY = Stencils(1)


def draw_way(canvas: Canvas, viewport: Viewport, draft: Draft, piece: Piece | None) -> None:
    """A dotted line from the start, through each hoop in its turn, to the goal. It is lit to and from `piece`."""
    looks = viewport.origin, viewport.scale, canvas.scale, draft.start, draft.hoops, draft.goal, piece
    _WAY.draw(canvas.target, looks, lambda: _draw_dots(canvas, viewport, draft, piece))


def _draw_dots(canvas: Canvas, viewport: Viewport, draft: Draft, piece: Piece | None) -> None:
    for start, end, joined in _legs(draft):
        colour = SUN if piece in joined else WHITE
        here, there = Vector2(viewport.at(start)), Vector2(viewport.at(end))
        dots = max(1, min(_MOST_DOTS, round(here.distance_to(there) / _DOT_GAP)))
        for dot in range(dots + 1):
            x, y = here.lerp(there, dot / dots)
            if not viewport.box.collidepoint(x, y):
                continue
            if dot == dots // 2 and dots > 3:
                canvas.disc((x, y), 9, NIGHT, 190)
                canvas.icon("arrow", (x, y), 12, colour, round(Vector2(0, -1).angle_to(there - here) / 10) * 10)
            else:
                canvas.disc((x, y), 3.5, NIGHT, 110)
                canvas.disc((x, y), 2.4, colour)


def draw_faults(canvas: Canvas, viewport: Viewport, faults: Sequence[Fault], colour: Rgb = RED) -> None:
    for field in [*dict.fromkeys(field for fault in faults for field in fault.fields)][:_MOST_MARKS]:
        place = viewport.rect_of(field)
        canvas.box(place, colour, 5, alpha=110)
        canvas.box(place.inflate(2, 2), colour, 5, outline=3)


def draw_signs(canvas: Canvas, viewport: Viewport, faults: Sequence[Fault], colour: Rgb = RED) -> None:
    """Beside each fault, and of one size however small the fields are."""
    for fault in faults:
        if fault.fields:
            x, y = box_round(viewport, fault.fields).inflate(18, 18).topleft
            canvas.disc((x, y), 12, WHITE if colour == RED else NIGHT)
            canvas.icon("warning", (x, y - 1), 16, colour)


def box_round(viewport: Viewport, fields: Iterable[Field]) -> FRect:
    xs, ys = zip(*fields, strict=True)
    return viewport.rect_of((min(xs), min(ys))).union(viewport.rect_of((max(xs), max(ys))))


def draw_cursor(canvas: Canvas, viewport: Viewport, bench: Bench, gliding_at: Sequence[float]) -> FRect:
    """Round all that a press would touch."""
    lag = Vector2(*gliding_at) - bench.cursor
    box = box_round(viewport, _touched(bench)).move(lag * viewport.unit)
    canvas.box(box.inflate(10, 10), NIGHT, 10, alpha=170, outline=7)
    canvas.box(box.inflate(6, 6), SUN if bench.stroke else WHITE, 8, outline=3)
    return box


def _touched(bench: Bench) -> Sequence[Field]:
    kit, cursor = bench.kit, bench.cursor
    if isinstance(bench.stroke, Painting) and kit.brush is Brush.RECTANGLE:
        return bench.stroke.anchor, cursor
    if kit.paints and not bench.selected:
        return under(kit.brush, cursor)
    if piece := bench.piece:
        return fields_of(bench.draft, piece)
    if isinstance(way := kit.choice, Direction):
        return Hoop(cursor, way).fields if kit.tool is Tool.HOOP else short_trunk(cursor, way)
    return [cursor]


def _legs(draft: Draft) -> Iterator[tuple[Field, Field, tuple[Piece, Piece]]]:
    here, last = draft.start, Piece(Kind.START)
    for index, hoop in enumerate(draft.hoops):
        if here:
            yield here, neighbour(hoop.at, hoop.facing.opposite), (last, Piece(Kind.HOOP, index))
        here, last = neighbour(hoop.at, hoop.facing), Piece(Kind.HOOP, index)
    if here and draft.goal:
        yield here, draft.goal, (last, Piece(Kind.GOAL))
