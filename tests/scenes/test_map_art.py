"""A garden with art of its own, as it is seen at the table."""

import numpy as np
import pygame
import pytest
from pygame import Color, Rect, Surface

from game.art.croquet.backdrop import Backdrop
from game.art.croquet.grounds import Grounds
from game.gardens.scenery import Scenery
from tests.gardens.drafts import ROWS, Draft, gids_of, layer, point, tag, tileset
from tools.puppet.rig import dealt

SCALE = 48
SIDE = 9 * SCALE
PINK, BLUE = Color("pink"), Color("blue")
FLOWERS = [4] * 81
OWN = tag("tileset", firstgid=100, source="croquet-clover.tsx")


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path)


def backdrop_of(draft):
    return Backdrop(Grounds.of_map(draft.load()))


def painted(draft, origin=(0, 0)):
    backdrop_of(draft).paint(surface := Surface((SIDE, SIDE)), origin, SCALE)
    return surface


def middle(x, y):
    return x * SCALE + SCALE // 2, y * SCALE + SCALE // 2


def blinking(draft):
    """Makes the flower tile pink for a tenth of a second, then blue."""
    frames = tag("frame", tileid=3, duration=100) + tag("frame", tileid=2, duration=100)
    draft.write("art/set.tsx", tileset(tag("tile", tag("animation", frames), id=3)))


@pytest.mark.parametrize("art", ["white", "black", "grey50"])
def test_the_course_and_its_fields_show_on_art_that_is_all_one_colour(draft, art):
    (sheet := Surface((224, 32))).fill(art)
    pygame.image.save(sheet, draft.folder / "art/tiles.png")
    surface = painted(draft)

    def contrast(x, y):
        line = pygame.surfarray.array3d(surface.subsurface(x * SCALE - 3, middle(x, y)[1], 6, 1))
        return np.abs(line.astype(int) - Color(art)[:3]).max()

    assert min(contrast(1, 2), contrast(8, 2), contrast(7, 3)) > 100
    assert 20 < contrast(3, 2) < 100
    assert contrast(3, 0) == contrast(8, 3) == 0


def test_the_default_look_is_not_marked_out(draft):
    draft.tilesets += OWN
    draft.ground = layer(gids=[gid + 99 for gid in gids_of(ROWS)])
    alone = painted(draft)
    draft.above = layer(gids=[4] + [0] * 80)
    rest = Rect(SCALE, 0, SIDE - SCALE, SIDE)
    assert pygame.image.tobytes(painted(draft).subsurface(rest), "RGB") == pygame.image.tobytes(
        alone.subsurface(rest), "RGB"
    )


@pytest.mark.parametrize("scale", [5, 37, 96])
def test_chunks_add_up_to_the_whole(draft, scale):
    backdrop, whole, pieced = backdrop_of(draft), Surface((600, 600)), Surface((600, 600))
    backdrop.paint(whole, (7, 11), scale)
    backdrop.draw(pieced, (7, 11), scale, 0, Rect())
    assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(pieced, "RGB")


@pytest.mark.parametrize("opacity", [0, 0.3, 0.8])
def test_art_shows_through_the_games_own_tiles(draft, opacity):
    draft.tilesets += OWN
    marks = [101] + [0] * 80
    draft.above = layer(gids=FLOWERS) + layer(gids=marks)
    hedge = painted(draft).get_at(middle(0, 0))
    draft.above = layer(gids=FLOWERS) + tag("group", layer(gids=marks), opacity=opacity)
    assert painted(draft).get_at(middle(0, 0))[:3] == pytest.approx(PINK.lerp(hedge, opacity)[:3], abs=3)


@pytest.mark.parametrize("mixed", [False, True])
def test_the_background_colour_lies_round_the_lawn(draft, mixed):
    draft.header.update(backgroundcolor="#88ccff")
    draft.ground = layer([row.replace("#", " ") for row in ROWS])
    if mixed:
        draft.tilesets += OWN
        draft.above = layer(gids=[0] * 80 + [101])
    surface = painted(draft, origin=(SCALE, SCALE))
    assert surface.get_at(middle(0, 0)) == surface.get_at(middle(1, 1)) == Color("#88ccff")


def test_an_animated_object_beyond_the_map_moves_too(draft):
    blinking(draft)
    draft.above = tag("objectgroup", tag("object", gid=4, x=-64, y=32))
    backdrop, surface, seen = backdrop_of(draft), Surface((SIDE, SIDE)), []
    for milliseconds in (0, 100):
        backdrop.draw(surface, (2 * SCALE, 0), SCALE, milliseconds, Rect())
        seen.append(surface.get_at(middle(0, 0)))
    assert seen == [PINK, BLUE]


def test_a_prepared_garden_is_drawn_at_once_however_late(draft, monkeypatch):
    blinking(draft)
    draft.above = layer(gids=FLOWERS)
    backdrop, surface, repainted = backdrop_of(draft), Surface((SIDE, SIDE)), []
    while not backdrop.prepare(surface.get_rect(), (0, 0), SCALE):
        pass
    monkeypatch.setattr(Scenery, "paint", lambda *arguments: repainted.append(arguments))
    backdrop.draw(surface, (0, 0), SCALE, 100, Rect())
    assert (len(repainted), backdrop.lags, surface.get_at(middle(8, 8))) == (3, True, PINK)


@pytest.mark.parametrize(("flowers", "most"), [(1, 4), (256, 36)])
def test_animation_repaints_little_at_a_time_and_all_in_the_end(draft, open_window, monkeypatch, flowers, most):
    blinking(draft)
    pieces = {"start": point("start_peg", 9, 14), "hoop": point("hoop", 9, 9, order=1), "goal": point("goal_peg", 9, 2)}
    draft.lay_out(["." * 16] * 16, **pieces)
    draft.above = layer(["." * 16] * 16, gids=[4] * flowers + [0] * (256 - flowers))
    rig = open_window()
    rig.sit_down(dealt("croquet", [None, None], garden=str(draft.save())))
    rig.finish_preparing()
    rig.frame()
    paint, counts = Scenery.paint, [0]

    def counted(*arguments):
        counts[-1] += 1
        paint(*arguments)

    monkeypatch.setattr(Scenery, "paint", counted)
    rig.after_frame = lambda _drawn: counts.append(0)
    rig.wait(1)
    assert max(counts) <= 3
    assert 0 < sum(counts) <= most
    assert sum(counts[-13:]) == 0
    board, seen = rig.top.painter.board, set()
    for _ in range(12):
        rig.frame()
        spots = [[round(each * rig.stage.scale) for each in board.at(field)] for field in [(0, 0), (15, 15)][:flowers]]
        seen.add(frozenset("pink" if rig.screen.get_at(spot).r > 128 else "blue" for spot in spots))
    assert seen == {frozenset({"pink"}), frozenset({"blue"})}
