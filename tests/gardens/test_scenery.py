"""A map's own art looks as it does in Tiled."""

import random

import numpy as np
import pygame
import pytest

from game.gardens.tiled.tilesets import OWN_TILESET
from tests.gardens.drafts import GARDEN, ROWS, gids_of, layer, needs_tiled, run_tiled, tag, tileset

SIDE = 9 * 32
FLOWER = ["*" + " " * 8] + [" " * 9] * 8
OWN = tag("tileset", firstgid=1, source="far/away/croquet-clover.tsx")


def painted(scenery, scale=32, milliseconds=0):
    surface = pygame.Surface((9 * scale, 9 * scale))
    scenery.paint(surface, (0, 0), scale, milliseconds)
    return surface


def difference(one, other):
    """The share of pixels that are plainly not the same."""
    gap = np.abs(pygame.surfarray.array3d(one).astype(int) - pygame.surfarray.array3d(other))
    return (gap.max(axis=2) > 8).mean()


def patchwork(draft):
    """An image that looks different however it is cut or turned."""
    chance, image = random.Random(1), pygame.Surface((112, 112), pygame.SRCALPHA)
    for x in range(0, 112, 14):
        for y in range(0, 112, 14):
            colour = chance.choice([(255, 0, 255, 255), (*chance.randbytes(3), 255), (*chance.randbytes(3), 128)])
            image.fill(colour, (x, y, 14, 14))
    pygame.image.save(image, draft.folder / "patchwork.png")
    return tag("image", source="patchwork.png", width=112, height=112)


def scattered(**attributes):
    """Eight tiles, flipped in the eight ways."""
    gids = [0] * 81
    for flips, index in enumerate([20, 21, 23, 29, 30, 47, 50, 59]):
        gids[index] = 8 + flips % 4 | flips << 29
    return layer(gids=gids, **attributes)


def sheet(image, width=32, height=32, extra="", **attributes):
    return tag("tileset", extra + image, firstgid=8, name="more", tilewidth=width, tileheight=height, **attributes)


def objects(*each, **attributes):
    return tag("objectgroup", "".join(tag("object", **one) for one in each), **attributes)


SOLID = tag("image", source="art/tiles.png", width=224, height=32)
STACKED = [{"gid": 8, "x": 70, "y": 130, "width": 64, "height": 96}, {"gid": 9 | 1 << 31, "x": 90, "y": 100}]
TURNED = [{"gid": 8 | 1 << 30, "x": 120, "y": 130, "width": 96, "height": 64, "rotation": turn} for turn in (90, 215)]
SCENES = {
    "flips": lambda image: (sheet(image), scattered()),
    "margins": lambda image: (sheet(image, margin=3, spacing=5), scattered()),
    "oversized": lambda image: (sheet(image, 40, 56, tag("tileoffset", x=-6, y=9)), scattered()),
    "transparent colour": lambda image: (sheet(image.replace(" width", ' trans="ff00ff" width')), scattered()),
    # Tiled also lightens the half-transparent pixels of a tinted tile, so this scene has none.
    "tint": lambda _: (sheet(SOLID), tag("group", scattered(opacity=0.7), tintcolor="#ff8040", opacity=0.8)),
    "offsets": lambda image: (sheet(image), tag("group", scattered(offsetx=40, offsety=3), offsety=10)),
    "collection": lambda image: (sheet("".join(tag("tile", image, id=id) for id in range(4)), 112, 112), scattered()),
    "objects": lambda image: (sheet(image, extra=tag("tileoffset", x=8, y=4)), objects(*STACKED)),
    "objects by index": lambda image: (sheet(image, objectalignment="top"), objects(*STACKED, draworder="index")),
    "turned objects": lambda image: (sheet(image, extra=tag("tileoffset", x=8, y=4)), objects(*TURNED)),
    "image layer": lambda image: ("", tag("imagelayer", image, offsetx=30, offsety=50, opacity=0.5)),
    "repeated image": lambda image: ("", tag("imagelayer", image, offsetx=30, offsety=50, repeatx=1)),
}


def scene(draft, name):
    tilesets, draft.above = SCENES[name](patchwork(draft))
    draft.tilesets += tilesets
    return draft.load().scenery


@needs_tiled
@pytest.mark.parametrize(
    ("name", "order"), [*((name, "right-down") for name in SCENES), ("oversized", "left-up"), ("oversized", "right-up")]
)
def test_as_tiled_draws_it(draft, name, order):
    draft.header.update(renderorder=order)
    ours, picture = painted(scene(draft, name)), draft.folder / "tiled.png"
    run_tiled(draft.folder, "tmxrasterizer", "--no-smoothing", "--hide-layer", "Pieces", draft.save(), picture)
    theirs = pygame.image.load(picture).subsurface(0, 0, SIDE, SIDE)
    assert difference(ours, theirs) < (0.005 if "turned" in name else 0.0005)


@pytest.mark.parametrize("name", SCENES)
@pytest.mark.parametrize("scale", [13, 45])
def test_chunks_add_up_to_the_whole(draft, name, scale):
    scenery = scene(draft, name)
    whole, pieced = painted(scenery, scale), pygame.Surface((9 * scale, 9 * scale))
    for x in range(0, 9 * scale, 70):
        for y in range(0, 9 * scale, 70):
            chunk = pygame.Surface((70, 70))
            scenery.paint(chunk, (-x, -y), scale)
            pieced.blit(chunk, (x, y))
    assert difference(whole, pieced) == 0


def test_a_huge_object_costs_only_what_shows(draft):
    draft.above = objects({"gid": 4, "x": -1e8, "y": 1e8, "width": 2e8, "height": 2e8})
    assert painted(draft.load().scenery).get_at((100, 100)) == pygame.Color("pink")


def test_pieces_are_left_to_the_game(draft):
    draft.pieces["goal"] = tag("object", gid=7, x=128, y=64)
    assert painted(draft.load().scenery).get_at((144, 48)) == pygame.Color("green")


def test_animation(draft):
    frames = tag("frame", tileid=3, duration=100) + tag("frame", tileid=2, duration=50)
    draft.write("art/set.tsx", tileset(tag("tile", tag("animation", frames), id=3)))
    draft.above = layer(FLOWER)
    scenery = draft.load().scenery
    assert scenery.frame(0) == scenery.frame(99) == scenery.frame(150) != scenery.frame(100)
    assert [painted(scenery, 8, time).get_at((4, 4)) for time in (0, 100)] == [*map(pygame.Color, ("pink", "blue"))]


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:60])])
def test_a_lost_image_gives_the_default_look(draft, damage):
    damage(draft.folder / "art/tiles.png")
    loaded = draft.load()
    assert (loaded.garden, loaded.scenery) == (GARDEN, None)
    assert "tiles.png" in loaded.warnings[0]


def test_a_tile_that_has_left_its_tileset(draft):
    draft.above = layer(gids=[99] * 81)
    loaded = draft.load()
    assert loaded.garden == GARDEN
    assert "no longer in their tileset" in loaded.warnings[0]


@pytest.mark.parametrize("embedded", [False, True])
def test_the_games_own_tileset_needs_no_files(draft, embedded):
    inline = OWN_TILESET.read_text().split("?>")[1].replace("<tileset", '<tileset firstgid="1"')
    draft.tilesets = inline if embedded else OWN
    loaded = draft.load()
    assert (loaded.garden, loaded.scenery, loaded.warnings) == (GARDEN, None, ())


def test_decor_that_shows_goes_to_the_look(draft):
    decor = '<properties><property name="decor" value="{}"/></properties>'
    tiles = tag("tile", decor.format("moss"), id=3) + tag("tile", decor.format("roses"), id=7, type="hedge")
    draft.tilesets = tileset(tiles, image="croquet-clover.png", firstgid=1)
    draft.properties = '<properties><property name="theme" value="autumn"/></properties>'
    draft.ground = layer(["*" * 9] * 9) + layer(gids=[8, *gids_of(ROWS)[1:]]) + layer(FLOWER)
    look = draft.load().look
    assert (look.theme, look.decor) == ("autumn", (((0, 0), "roses"), ((0, 0), "moss")))


def test_a_piece_painted_as_a_tile_gets_a_hint(draft):
    draft.tilesets, draft.above = OWN, layer(FLOWER)
    assert "Insert Tile" in draft.load().warnings[0]


def test_other_art_goes_over_the_default_look_unless_it_lies_beneath(draft):
    draft.tilesets = OWN + tag("tileset", firstgid=100, source="art/set.tsx")
    draft.ground = layer(gids=[103] * 81) + layer()
    draft.above = layer(gids=[103] + [0] * 80)
    scenery = draft.load().scenery
    assert scenery.over_default_look
    scenery.paint(sheet := pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), (0, 0), 32)
    assert (sheet.get_at((9, 9)), sheet.get_at((40, 9)).a) == (pygame.Color("pink"), 0)
