from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import FRect, Rect, Surface

from game.art.croquet.backdrop import Backdrop, paint_hoops, paint_pegs
from game.art.croquet.drafts.patchwork import Patchwork
from game.art.croquet.drafts.view import DraftView
from game.art.croquet.drafts.viewport import Viewport
from game.art.croquet.grounds import Grounds
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.themes import THEMES
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Hoop
from game.ui.canvas import Canvas
from game.ui.chores import finish
from game.ui.clock import Clock
from game.ui.easel import Easel
from game.workshop.draft import Draft, Tree
from game.workshop.painting import line, paint, rectangle, region
from game.workshop.placing import Kind, move, pieces, place_hoop, place_peg, place_tree, remove
from game.workshop.sizing import resize
from game.workshop.tiles import Tile

BOX = FRect(0, 0, 240, 176)
SIDES = Direction.N, Direction.E, Direction.S, Direction.W
SMALL = replace(Draft.blank((20, 20)), start=(2, 2), goal=(9, 3), hoops=(Hoop((5, 5), Direction.N),))


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


class Screen:
    """Keeps its pixels from frame to frame, as the window does."""

    def __init__(self, draft):
        clock = Clock()
        clock.calm = True
        self.view = DraftView(clock, draft, BOX, 1)
        self.surface, self._easel = Surface(BOX.size, 0, 32), Easel()

    def frame(self):
        return self._easel.draw(self.surface, lambda sketch: self.view.draw(Canvas(sketch, 1), BOX))

    def settled(self):
        finish(self.view.work_ahead)
        self.frame()
        assert self.view.is_settled
        return pixels(self.surface)

    def colour_at(self, field):
        return self.surface.get_at(self.view.viewport.at(field))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def edited(draft, chance):
    """Often on the edge, where an edit changes the surroundings too."""
    x, y = (chance.choice([0, side - 1, *chance.choices(range(side), k=3)]) for side in draft.size)
    near = x + chance.randint(-3, 3), y + chance.randint(-3, 3)
    tile = chance.choice([Tile.LAWN, Tile.WATER, chance.choice(list(Tile)), chance.choice(list(Tile))])
    piece = chance.choice(pieces(draft) or [None])
    edits = [
        *[lambda: paint(draft, [(x, y)], tile)] * 4,
        *[lambda: paint(draft, rectangle((x, y), near), tile)] * 3,
        lambda: paint(draft, line((x, y), near), tile),
        lambda: paint(draft, region(draft, (x, y)), tile),
        lambda: place_tree(draft, (x, y), near),
        lambda: place_hoop(draft, (x, y), chance.choice(SIDES)),
        lambda: place_peg(draft, Kind.GOAL, (x, y)),
        lambda: move(draft, piece, (1, -1)) if piece else draft,
        lambda: remove(draft, piece) if piece else draft,
    ]
    return chance.choice(edits)()


def test_after_any_edits_the_picture_settles_as_a_fresh_one(long):
    for seed in range(60 if long else 1):
        chance, draft = Random(seed), SMALL
        screen = Screen(draft)
        for _ in range(4):
            screen.settled()
            for _ in range(4):
                screen.view.show(draft := edited(draft, chance))
                screen.frame()
                for _ in range(chance.choice([0, 3, 40])):
                    screen.view.work_ahead()
            assert screen.settled() == Screen(draft).settled(), seed


@pytest.mark.parametrize(
    "change",
    [
        lambda draft: paint(draft, [(0, 9)], Tile.WATER),
        lambda draft: resize(draft, Direction.W, -1),
        lambda draft: replace(draft, theme="dusk"),
    ],
    ids=["outflow", "size", "theme"],
)
def test_a_change_that_reaches_far_shows_at_once_and_settles_as_a_fresh_picture(change):
    screen = Screen(SMALL)
    before = screen.settled()
    screen.view.show(change(SMALL))
    screen.frame()
    assert pixels(screen.surface) != before
    assert screen.settled() == Screen(change(SMALL)).settled()


def test_it_looks_as_in_a_match():
    draft = replace(SMALL, trees=(Tree((6, 8)),))
    for number, tile in enumerate(Tile):
        draft = paint(draft, [(number % 10 * 2, 12 + number // 10 * 2)], tile)
    screen, match = Screen(draft), Surface(BOX.size, 0, 32)
    screen.settled()
    viewport, garden = screen.view.viewport, draft.garden()
    Backdrop(Grounds(garden, draft.look())).paint(match, viewport.origin, viewport.scale)
    paint_pegs(match, viewport.origin, viewport.scale, garden)
    paint_hoops(match, viewport.origin, viewport.scale, garden)
    for surface in (match, screen.surface):
        surface.fill("black", viewport.rect_of((5, 5)))  # The hoop's arrow is a table's to draw.
    # SDL rounds a blend differently in the last few pixels of a row.
    assert max(abs(one - other) for one, other in zip(pixels(match), pixels(screen.surface), strict=True)) <= 4


def test_the_next_frame_shows_an_edit_and_little_else_is_touched(monkeypatch):
    screen = Screen(SMALL)
    screen.settled()
    before = screen.surface.copy()
    with monkeypatch.context() as patch:
        patch.delattr(GroundPainter, "paint")
        screen.view.show(paint(SMALL, [(10, 12)], Tile.WATER))
        assert [area.size for area in screen.frame()] == [(8 * screen.view.viewport.scale,) * 2]
    assert screen.colour_at((10, 12))[:3] == THEMES["summer"].water
    screen.settled()
    for surface in (before, screen.surface):
        surface.fill("black", screen.view.viewport.rect_of((10, 12)).scale_by(3))
    assert pixels(screen.surface) == pixels(before)


def test_zooming_in_and_out_comes_back_to_the_same_picture():
    screen = Screen(SMALL)
    before = screen.settled()
    for step in (1, -1):
        screen.view.viewport.zoom(step)
        screen.frame()
        assert not screen.view.is_settled
    assert screen.settled() == before


def test_a_zoom_keeps_the_field_under_the_pointer_and_a_cursor_is_followed_to_every_corner():
    clock, box = Clock(), FRect(200, 40, 800, 640)
    clock.calm = True
    viewport = Viewport(clock, (128, 128), box, 1.5)
    assert viewport.fields_in_view.contains(0, 0, 128, 128)
    assert not viewport.can_zoom(-1)
    pointer = viewport.at((70, 50))
    while viewport.can_zoom(1):
        viewport.zoom(1, pointer)
        assert viewport.field_at(pointer) == (70, 50)
    viewport.pan((viewport.unit * 3, 0))
    assert viewport.field_at(pointer) == (67, 50)
    for corner in ((0, 0), (127, 0), (127, 127), (0, 127)):
        viewport.follow(corner)
        assert box.contains(viewport.rect_of(corner))
        assert viewport.field_at(viewport.at(corner)) == corner


def test_roaming_the_largest_garden_keeps_only_a_few_views_of_it(bare_lawns):
    ground = Patchwork(Draft.blank((128, 128)))
    for step in range(0, 128, 16):
        ground.look_at(Rect(step, step, 16, 16), 8)
        finish(ground.work)
    assert ground.pixels_kept <= 4 * (16 * 8) ** 2


def test_every_tile_and_piece_has_a_picture_of_its_own():
    samples, rect = DraftView(Clock(), SMALL, BOX, 1).samples, FRect(0, 0, 16, 16)

    def picture(draw, *subject):
        surface = Surface(rect.size)
        draw(Canvas(surface, 1), rect, *subject)
        finish(samples.work)
        draw(Canvas(surface, 1), rect, *subject)
        return pixels(surface)

    pictures = [picture(samples.draw_tile, tile.terrain, tile.decor) for tile in Tile if tile]
    pictures += [picture(samples.draw_piece, kind) for kind in ("hoop", "start", "goal", "tree")]
    samples.theme = "autumn"
    pictures.append(picture(samples.draw_tile, "hedge"))
    assert len(set(pictures)) == len(pictures)
