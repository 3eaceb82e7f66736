"""Flipped hoops, borrowed classes and terrain shapes, and the maps of 1.0 that they would spoil."""

import random
from dataclasses import replace

import pytest

from game.gardens.box import Box
from game.gardens.loading import load_garden
from tests.gardens.drafts import GARDEN, HOOP_GID, ROWS, chunks, json_map, layer, point, properties, tag, tileset

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
OPEN = ["." * 12] * 12


def shape(kind, x, y, width=0, height=0, inner="", **attributes):
    """Measured in fields."""
    return tag("object", inner, type=kind, x=32 * x, y=32 * y, width=32 * width, height=32 * height, **attributes)


def outline(*corners, form="polygon"):
    return tag(form, points=" ".join(f"{32 * x},{32 * y}" for x, y in corners))


def tile_hoop(x, y, flips=0, inner="", **attributes):
    place = {"x": 32 * x, "y": 32 * y + 32, "width": 32, "height": 32}
    return tag("object", inner or properties(order=1), id=1, gid=HOOP_GID | flips, **place | attributes)


@pytest.fixture
def meadow(draft):
    """All lawn, with the pieces along its right edge."""
    hoop, start, goal = point("hoop", 10, 5, order=1), point("start_peg", 10, 9), point("goal_peg", 10, 1)
    draft.lay_out(OPEN, hoop=hoop, start=start, goal=goal)
    return draft


def off_with(draft, *shapes, **attributes):
    draft.above = tag("objectgroup", "".join(shapes), name="Shapes", **attributes)
    loaded = draft.load()
    assert loaded.warnings == ()
    return loaded.garden.off


@pytest.mark.parametrize(
    ("flips", "rotation", "facing"),
    [
        (ACROSS, 0, "N"),
        (DOWN, 0, "S"),
        (ACROSS | DOWN, 0, "S"),
        (DIAGONAL, 0, "W"),
        (DIAGONAL | DOWN, 0, "W"),
        (DIAGONAL | ACROSS, 0, "E"),
        (DIAGONAL | ACROSS | DOWN, 0, "E"),
        (DOWN, 90, "W"),
        (DOWN, -80, "E"),
        (ACROSS, 90, "E"),
        (DOWN, 200, "N"),
    ],
)
def test_a_hoop_faces_where_its_top_points(meadow, flips, rotation, facing):
    meadow.pieces["hoop"] = tile_hoop(5, 5, flips, rotation=rotation)
    assert meadow.load().garden.hoops[0].facing.name == facing


def test_a_template_lends_its_flip_and_a_facing_outranks_it(meadow):
    meadow.write("hoop.tx", tag("template", meadow.tilesets + tile_hoop(0, 0, DOWN)))
    for inner, facing in (("", "S"), (properties(facing="E"), "E")):
        meadow.pieces["hoop"] = tag("object", inner, template="hoop.tx", x=160, y=160)
        assert meadow.load().garden.hoops[0].facing.name == facing


@pytest.mark.parametrize("kind", ["wall", "tree"])
def test_a_tile_whose_class_is_no_terrain_takes_its_layers(meadow, kind):
    meadow.write("art/set.tsx", tileset(tag("tile", id=3, type=kind)))
    rows = ["*." + " " * 10] + [" " * 12] * 11
    meadow.above = layer(rows, class_="hedge")
    assert meadow.load().garden.off == {(0, 0)}
    meadow.above = layer(rows)
    assert meadow.load().garden.off == set()


@pytest.mark.parametrize(
    ("drawn", "fields"),
    [
        (shape("water", 1, 1, 2, 1), {(1, 1), (2, 1)}),
        (shape(" Hedge", 0.6, 0.4, 2, 0.2), {(1, 0), (2, 0)}),
        (shape("water", 0.5, 0.5, 1, 1), {(0, 0)}),
        (shape("water", 3, 1, 2, 1, rotation=90), {(2, 1), (2, 2)}),
        (shape("water", -50, -50, 51, 52), {(0, 0), (0, 1)}),
        (shape("water", 50, 50, 2, 2), set()),
        (shape("water", 0.2, 0.2, 2.6, 2.6, "<ellipse/>"), {(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)}),
        (shape("water", 0.4, -0.3, 4.5, 1, "<ellipse/>", rotation=45), {(0, 0), (1, 1), (2, 2)}),
        (shape("water", 0.2, 0.2, 4.6, 0.6, "<capsule/>"), {(x, 0) for x in range(5)}),
        (shape("water", 3, 3, inner=outline((0, 0), (-2.2, 0), (0, -2.2))), {(2, 2), (1, 2), (2, 1)}),
        (shape("water", 3, 3, inner=outline((0, 0), (-2.2, 0), (0, -2.2)), rotation=90), {(3, 2), (4, 2), (3, 1)}),
        (shape("water", 1, 1, 2, 1, visible=0), set()),
        (shape("", 1, 1, 2, 1, name="water"), set()),
        (shape("water", 1, 2, 1, 1, gid=3), set()),
    ],
    ids=lambda value: "",
)
def test_a_shape_takes_the_fields_whose_centres_it_encloses(meadow, drawn, fields):
    assert off_with(meadow, drawn) == fields


def test_a_rectangle_encloses_what_a_tree_would(meadow):
    chance = random.Random(1)
    for _ in range(20):
        x, y, width, height = (chance.uniform(0.5, 4) for _ in range(4))
        box = Box((x, y), (width, height), chance.uniform(-360, 360))
        inside = {(x, y) for x in range(12) for y in range(12) if box.holds((x + 0.5, y + 0.5))}
        assert off_with(meadow, shape("hedge", x, y, width, height, rotation=box.rotation)) == inside


def test_a_polygon_may_bend_round_a_field(meadow):
    horseshoe = outline((0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (3, 0), (3, 2), (0, 2))
    assert off_with(meadow, shape("water", 0, 0, inner=horseshoe)) == {(0, 0), (2, 0), (0, 1), (1, 1), (2, 1)}


def test_a_shape_lies_above_all_tiles_and_earlier_shapes(meadow):
    pond, bridge = shape("water", 0, 1, 3, 1), shape("lawn", 1, 0, 1, 3)
    meadow.ground = tag("objectgroup", pond + bridge) + meadow.ground
    assert meadow.load().look.water == {(0, 1), (2, 1)}
    assert off_with(meadow, shape("hedge", 0, 1, 2, 1)) == {(0, 1), (1, 1), (2, 1)}
    assert meadow.load().look.water == {(2, 1)}


def test_a_shape_from_a_template_in_an_offset_group(meadow):
    meadow.write("pond.tx", tag("template", shape("water", 0, 0, inner=outline((0, 0), (1.2, 0), (0, 1.2)))))
    ponds = tag("objectgroup", tag("object", template="pond.tx", x=32, y=0), offsety=64)
    meadow.above = tag("group", ponds, offsetx=96)
    assert meadow.load().garden.off == {(4, 2)}


def test_shapes_do_not_widen_an_infinite_map(draft):
    draft.header.update(infinite=1)
    draft.ground, draft.pieces_layer = chunks(ROWS, -20, -3), {"offsetx": -20 * 32, "offsety": -3 * 32}
    assert off_with(draft, shape("water", -30, -2, 12, 1)) == GARDEN.off | {(1, 1)}
    assert draft.load().garden.size == GARDEN.size


def test_shapes_in_json(draft):
    document = json_map()
    corners = [{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 0, "y": 40}]
    document["layers"][1]["objects"] += [
        {"class": "water", "x": 32, "y": 32, "width": 32, "height": 32, "ellipse": True},
        {"type": "hedge", "x": 32, "y": 192, "polygon": corners},
    ]
    assert load_garden(draft.write("garden.tmj", document)).garden.off == GARDEN.off | {(1, 1), (1, 6)}


def test_a_garden_of_shapes_alone_has_the_default_look(meadow):
    meadow.tilesets, meadow.ground = "", tag("objectgroup", shape("lawn", 0, 0, 12, 12))
    loaded = meadow.load()
    assert (loaded.garden.off, loaded.scenery) == (set(), None)


def test_a_shape_clears_the_decor_of_the_ground_that_it_changes(meadow):
    meadow.tilesets = tag("tileset", firstgid=1, source="croquet-clover.tsx")
    meadow.ground = layer(OPEN, gids=[8, 8] + [1] * 142)
    off_with(meadow, shape("lawn", 0, 0, 1, 1), shape("hedge", 1, 0, 1, 1))
    assert [field for field, _name in meadow.load().look.decor] == [(1, 0)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"above": tag("objectgroup", shape("water", 4, 7, 1, 1))}, "off the lawn at field 4, 7"),
        ({"above": tag("objectgroup", shape("water", 1, 1, 1, 1, rotation="far"))}, "“far” will not do"),
        ({"above": layer(["*" * 9] * 9, class_="hedge")}, "no lawn"),
    ],
)
def test_a_map_that_the_new_meanings_would_spoil_plays_as_it_did(draft, change, cause):
    draft = replace(draft, **change)
    draft.write("art/set.tsx", tileset(tag("tile", id=3, type="wall")))
    loaded = draft.load()
    (warning,) = loaded.warnings
    assert (loaded.garden, loaded.look.water) == (GARDEN, {(7, 3), (7, 4)})
    assert "version 1.0" in warning
    assert cause in warning


def test_a_flip_that_would_put_a_post_in_the_hedge_does_not_count(draft):
    draft.pieces["first"] = tile_hoop(2, 7, DIAGONAL)
    loaded = draft.load()
    assert loaded.garden.hoops[0].facing.name == "N"
    assert "version 1.0" in loaded.warnings[0]


def test_a_shape_that_puts_a_target_out_of_reach_does_not_count(meadow):
    meadow.pieces["goal"] = point("goal_peg", 0, 0)
    meadow.above = tag("objectgroup", shape("water", 1, 0, 7, 12))
    loaded = meadow.load()
    assert loaded.garden.off == set()
    assert "No ball can reach" in loaded.warnings[0]


def test_more_shapes_than_the_limit_do_not_count(meadow, monkeypatch):
    monkeypatch.setattr("game.gardens.shapes.MAX_SHAPE_WORK", 2000)
    meadow.above = tag("objectgroup", shape("water", 0, 0, 2, 2) * 5)
    loaded = meadow.load()
    assert loaded.garden.off == set()
    assert "too much" in loaded.warnings[0]


def test_a_map_that_neither_reading_can_play_is_refused_for_what_it_means_today(draft):
    del draft.pieces["goal"]
    draft.above = tag("objectgroup", shape("water", 4, 7, 1, 1))
    error = draft.refusal()
    assert "off the lawn at field 4, 7" in str(error)
    assert (4, 7) in error.sketch.water
