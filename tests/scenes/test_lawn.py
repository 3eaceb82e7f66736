from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest
from pygame import Surface

from game.art.croquet.lawn.decor import HOME
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.pieces import paint_hoop, paint_trunk
from game.art.croquet.lawn.site import Site
from game.art.croquet.lawn.themes import THEMES
from game.gardens.loading import load_garden
from game.gardens.look import Look
from game.resources import MAPS
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import Hoop

GARDENS = sorted(MAPS.glob("*.tmx"))
DECOR_TILES = [
    (tile.get("type", ""), decor.attrib["value"])
    for tile in ElementTree.parse(MAPS / "croquet-clover.tsx").iter("tile")
    for decor in tile.iter("property")
]
MIDDLE = frozenset({(2, 2)})
SCALE = 16


def painted(painter: GroundPainter, size: tuple[int, int], origin: tuple[int, int], scale: int) -> Surface:
    surface = Surface(size)
    painter.paint(surface, origin, scale)
    return surface


def pixels(surface: Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def small_garden(look: Look, off: frozenset[Field] = MIDDLE) -> bytes:
    return pixels(painted(GroundPainter(Site.of((5, 5), off, look)), (7 * SCALE, 7 * SCALE), (SCALE, SCALE), SCALE))


def covered(surface: Surface) -> set[Field]:
    """The fields whose middles are hidden, and not merely shaded."""
    fields = product(range(surface.width // SCALE), range(surface.height // SCALE))
    return {(x, y) for x, y in fields if surface.get_at((x * SCALE + SCALE // 2, y * SCALE + SCALE // 2)).a > 240}


@pytest.mark.parametrize("path", GARDENS, ids=lambda path: path.stem)
def test_chunks_fit_together(path: Path) -> None:
    loaded = load_garden(path)
    painter = GroundPainter(Site.of(loaded.garden.size, loaded.garden.off, loaded.look))
    whole, joined = painted(painter, (303, 303), (40, 31), 11), Surface((303, 303))
    for left, top in product(range(0, 303, 101), repeat=2):
        joined.blit(painted(painter, (101, 101), (40 - left, 31 - top), 11), (left, top))
    # SDL rounds a blend differently in the last few pixels of a row.
    assert max(abs(one - other) for one, other in zip(pixels(whole), pixels(joined), strict=True)) <= 4


def test_each_garden_has_a_theme_of_its_own() -> None:
    assert sorted(load_garden(path).look.theme for path in GARDENS) == sorted(THEMES)


def test_themes_look_different() -> None:
    assert len({small_garden(Look(theme)) for theme in THEMES}) == len(THEMES)


def test_the_tileset_offers_all_decor() -> None:
    assert {name for _, name in DECOR_TILES} == set(HOME)


@pytest.mark.parametrize(("kind", "name"), DECOR_TILES)
def test_decor_shows(kind: str, name: str) -> None:
    off = MIDDLE if kind in ("hedge", "water") else frozenset()
    water = off if kind == "water" else frozenset()
    assert small_garden(Look(water=water, decor=(((2, 2), name),)), off) != small_garden(Look(water=water), off)


def test_unknown_names_are_harmless() -> None:
    assert small_garden(Look("moon", decor=(((2, 2), "crater"), ((99, -4), "oak")))) == small_garden(Look())


def test_decor_never_puts_an_obstacle_on_the_course() -> None:
    assert small_garden(Look(decor=(((1, 1), "boulder"),))) == small_garden(Look())


@pytest.mark.parametrize("facing", [Direction.N, Direction.E, Direction.S, Direction.W])
def test_a_hoop_stands_on_its_posts_and_leaves_its_gap_open(facing: Direction) -> None:
    surface, hoop = Surface((5 * SCALE, 5 * SCALE), pygame.SRCALPHA), Hoop((2, 2), facing)
    paint_hoop(surface, (0, 0), SCALE, hoop)
    assert covered(surface) & set(hoop.fields) == set(hoop.posts)


@pytest.mark.parametrize(
    "fields",
    [{(2, 2)}, {(x, 1) for x in range(11)}, {(1, 1), (1, 2), (1, 3), (2, 3)}, {(3, 1), (2, 2), (1, 3)}],
    ids=["stump", "long", "bent", "diagonal"],
)
def test_a_trunk_covers_just_its_fields(fields: set[Field]) -> None:
    surface = Surface((12 * SCALE, 5 * SCALE), pygame.SRCALPHA)
    paint_trunk(surface, (0, 0), SCALE, frozenset(fields))
    assert covered(surface) == fields
