"""However Tiled saves a garden, it is the same garden."""

import json
import math
import unicodedata

import pytest

from game.gardens.loading import load_garden
from game.rules.croquet.compass import Direction
from tests.gardens.drafts import (
    GARDEN,
    GOAL_GID,
    HOOP_GID,
    ROWS,
    cells,
    chunks,
    gids_of,
    json_map,
    layer,
    needs_tiled,
    point,
    properties,
    run_tiled,
    tag,
    tileset,
)

FORMS = ["csv", "xml", "", "zlib", "gzip", "zstd"]
FLOOD = ["~" * 9] * 9
ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@pytest.mark.parametrize("form", FORMS)
def test_layer_data(draft, form):
    draft.ground = layer(form=form)
    assert draft.load().garden == GARDEN


@pytest.mark.parametrize("form", FORMS)
def test_an_infinite_map_is_cut_to_its_visible_tiles(draft, form):
    draft.header.update(infinite=1, width=500, height=500)
    draft.ground = chunks(ROWS, -20, -3, form) + tag("group", chunks(["."], 900, 900), visible=0)
    draft.above = tag("layer", '<data encoding="csv"/>', name="Empty", width=30, height=20)
    draft.pieces_layer = {"offsetx": -20 * 32, "offsety": -3 * 32}
    assert draft.load().garden == GARDEN


@pytest.mark.parametrize("form", ["csv", "", "zlib", "gzip", "zstd"])
@pytest.mark.parametrize("infinite", [False, True])
def test_json(draft, form, infinite):
    document = json_map(infinite=infinite)
    ground, pieces = document["layers"]
    if form != "csv":
        ground.update(encoding="base64", compression=form, data=cells(gids_of(ROWS), form))
    if infinite:
        ground["chunks"] = [{"x": -16, "y": -32, "width": 9, "height": 9, "data": ground.pop("data")}]
        document["layers"][1] = {"type": "group", "offsetx": -512, "offsety": -1024, "layers": [pieces]}
    assert load_garden(draft.write("garden.json", document)).garden == GARDEN


def test_whole_numbers_with_a_point(draft):
    document = json.loads(json.dumps(json_map()), parse_int=float)
    assert load_garden(draft.write("garden.json", document)).garden == GARDEN


def test_json_tilesets_and_templates(draft):
    tiles = [{"id": 0, "type": "lawn"}, {"id": 4, "class": "hoop", "properties": [{"name": "facing", "value": "E"}]}]
    sheet = {"type": "tileset", "tilewidth": 32, "tileheight": 32, "image": "tiles.png", "tiles": tiles}
    draft.write("art/set.tsj", sheet)
    hoop = {"gid": 14, "width": 32, "height": 32, "type": "", "properties": [{"name": "order", "value": 2}]}
    draft.write("art/hoop.tj", {"type": "template", "tileset": {"firstgid": 10, "source": "set.tsj"}, "object": hoop})
    draft.tilesets = tag("tileset", firstgid=1, source="art/set.tsj")
    draft.pieces["second"] = tag("object", id=2, template="art/hoop.tj", x=160, y=128)
    assert draft.load().garden == GARDEN


def test_an_object_overrules_its_template_which_overrules_its_tile(draft):
    draft.write("art/other.tsx", tileset(tag("tile", properties(order=7, facing="S"), id=3, type="tree")))
    template = tag("object", properties(order=5, facing="E"), type="hoop", gid=4, width=32, height=32)
    draft.write("art/hoop.tx", tag("template", tag("tileset", firstgid=1, source="other.tsx") + template))
    draft.pieces["second"] = tag("object", properties(order=2), template="art\\hoop.tx", x=160, y=128)
    assert draft.load().garden == GARDEN


def test_flipped_tiles(draft):
    draft.ground = layer(gids=[gid | index % 16 << 28 for index, gid in enumerate(gids_of(ROWS))])
    draft.pieces["goal"] = tag("object", gid=GOAL_GID | 3 << 30, x=128, y=64)
    assert draft.load().garden == GARDEN


def test_embedded_tilesets_keep_their_collision_shapes_to_themselves(draft):
    shape = tag("tile", tag("objectgroup", point("goal_peg", 2, 2)), id=3)
    draft.tilesets = tileset(classes=False, firstgid=1) + tileset(shape, firstgid=8, image="art/tiles.png")
    draft.ground = layer(gids=[gid + 7 for gid in gids_of(ROWS)])
    assert draft.load().garden == GARDEN


def test_a_tile_without_a_class_takes_its_layers(draft):
    edges = [row.replace(".", " ").replace("#", "*") for row in ROWS]
    draft.ground = layer(["*" * 9] * 9, class_="Lawn") + layer(edges, class_="hedge") + layer(["*" * 9] * 9)
    loaded = draft.load()
    assert (loaded.garden, loaded.look.water) == (GARDEN, {(7, 3), (7, 4)})


def test_the_topmost_terrain_decides_through_groups(draft):
    draft.ground = tag("group", layer(FLOOD)) + layer(FLOOD) + tag("group", tag("group", layer()))
    assert draft.load().garden == GARDEN


def test_hidden_things_do_not_count(draft):
    draft.write("hidden.tx", tag("template", tag("object", type="goal_peg", visible=0)))
    extra = point("goal_peg", 2, 2)
    draft.above = layer(FLOOD, visible=0) + tag("group", layer(FLOOD) + tag("objectgroup", extra), visible=0)
    draft.pieces["hidden"] = tag("object", type="hoop", visible=0) + tag("object", template="hidden.tx")
    assert draft.load().garden == GARDEN


def test_an_offset_tile_layer_plays_where_it_shows(draft):
    moved = [row[1:] + " " for row in ROWS]
    draft.ground = tag("group", layer(moved, offsetx=10.5, offsety=-7), offsetx=20)
    assert draft.load().garden == GARDEN


@pytest.mark.parametrize("alignment", ANCHORS)
@pytest.mark.parametrize("rotation", [90, 70, -270, 450])
def test_a_tile_object_stands_under_its_middle(draft, alignment, rotation):
    draft.write("art/set.tsx", tileset(objectalignment=alignment))
    right, down = (0.5 - ANCHORS[alignment][0]) * 96, (0.5 - ANCHORS[alignment][1]) * 160
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    x, y = 176 - right * cos + down * sin, 112 - right * sin - down * cos
    hoop = tag("object", properties(order=2), gid=HOOP_GID, x=x, y=y, width=96, height=160, rotation=rotation)
    draft.pieces["second"] = hoop
    assert draft.load().garden == GARDEN


def test_a_tilesets_drawing_offset_moves_objects_but_not_terrain(draft):
    draft.write("art/set.tsx", tileset(tag("tileoffset", x=32, y=-16)))
    draft.pieces["goal"] = tag("object", gid=GOAL_GID, x=48, y=112, width=64, height=64)
    assert draft.load().garden == GARDEN


@pytest.mark.parametrize(
    "goal",
    [
        tag("object", "<ellipse/>", class_=" GOAL-peg ", x=101.5, y=20, width=80, height=60),
        tag("object", '<polygon points="0,0 200,0 100,-60"/>', type="goal_peg", x=44, y=78),
        tag("object", name="Goal peg", x=128, y=32),
        tag("object", type="goal_peg", x=160, y=64, width=32, height=32, rotation=180),
    ],
)
def test_shapes(draft, goal):
    draft.pieces["goal"] = goal
    assert draft.load().garden == GARDEN


def test_a_name_serves_only_without_a_class(draft):
    draft.pieces["gnome"] = tag("object", name="goal_peg", type="gnome", x=80, y=80)
    assert draft.load().garden == GARDEN


@pytest.mark.parametrize(("width", "height"), [(16, 16), (48, 20)])
def test_any_tile_size(draft, width, height):
    document = json_map(tilewidth=width, tileheight=height)
    for each in document["layers"][1]["objects"]:
        each.update({name: each[name] * width / 32 for name in ("x", "width") if name in each})
        each.update({name: each[name] * height / 32 for name in ("y", "height") if name in each})
    assert load_garden(draft.write("garden.tmj", document)).garden == GARDEN


@pytest.mark.parametrize(
    ("shape", "fields"),
    [
        ({"x": 70, "y": 70, "width": 4, "height": 4}, {(2, 2)}),
        ({"x": 36, "y": 60, "width": 60, "height": 40}, {(1, 2), (2, 2)}),
        ({"x": 32, "y": 160, "width": 96, "height": 32, "rotation": -90}, {(1, 2), (1, 3), (1, 4)}),
        ({"x": 40, "y": 24, "width": 130, "height": 22, "rotation": 45}, {(1, 1), (2, 2), (3, 3)}),
        ({"gid": 4, "x": 32, "y": 96, "width": 64, "height": 32}, {(1, 2), (2, 2)}),
    ],
)
def test_a_tree_covers_the_fields_whose_centres_it_holds(draft, shape, fields):
    draft.pieces["tree"] = tag("object", type="tree", **shape)
    assert draft.load().garden.tree == fields


def test_trees_may_cross(draft):
    draft.pieces["branch"] = tag("object", type="tree", x=32, y=96, width=32, height=64)
    assert draft.load().garden.tree == {(1, 3), (1, 4), (2, 4)}


@pytest.mark.parametrize(("order", "facing"), [("2.0", "e"), (" 2 ", " EAST"), ("02", "Øst")])
def test_loosely_typed_properties(draft, order, facing):
    draft.pieces["second"] = point("Hoop ", 5, 3, **{" Order": order, "FACING": facing})
    assert draft.load().garden == GARDEN


@pytest.mark.parametrize(("rotation", "facing"), [(44, "N"), (46, "E"), (180, "S"), (-90, "W"), (359, "N")])
def test_rotation_gives_the_facing(draft, rotation, facing):
    draft.pieces["second"] = tag("object", properties(order=2, facing=""), type="hoop", x=176, y=112, rotation=rotation)
    assert draft.load().garden.hoops[1].facing is Direction[facing]


def test_other_properties_are_ignored(draft):
    nested = tag("property", properties(title="No"), name="wind", type="class", propertytype="Wind")
    listed = tag("property", '<item type="int" value="1"/>', name="layers", type="list")
    lines = tag("property", "Two\nlines", name="Description")
    draft.properties = tag("properties", nested + listed + lines + tag("property", name="width", value="wide"))
    loaded = draft.load()
    assert (loaded.garden, loaded.title, loaded.description) == (GARDEN, "garden", "Two lines")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_as_windows_saves_it(draft, encoding, suffix):
    draft.write("Blå æbler/sæt.tsx", tileset(image="..\\art\\TILES.PNG").encode(encoding))
    draft.tilesets = tag("tileset", firstgid=1, source="..\\Blå æbler\\sæt.tsx")
    draft.properties = properties(title="Æblehaven på Ærø")
    tilesets = [{"firstgid": 1, "source": "..\\Blå æbler\\sæt.tsx"}]
    document = json_map(tilesets=tilesets, properties=[{"name": "title", "value": "Æblehaven på Ærø"}])
    text = draft.text if suffix == "tmx" else json.dumps(document, indent=1, ensure_ascii=False)
    loaded = load_garden(draft.write(f"Søren/ø.{suffix}", text.replace("\n", "\r\n").encode(encoding)))
    assert (loaded.garden, loaded.title, loaded.warnings) == (GARDEN, "Æblehaven på Ærø", ())


def test_file_names_as_macos_spells_them(draft):
    draft.write(unicodedata.normalize("NFD", "art/blå.tsx"), tileset())
    draft.tilesets = tag("tileset", firstgid=1, source="art/blå.tsx")
    assert draft.load().garden == GARDEN


def test_an_old_doctype_line(draft):
    text = draft.text.replace("?>", '?><!DOCTYPE map SYSTEM "map.dtd">')
    assert load_garden(draft.write("old.tmx", text)).garden == GARDEN


def test_text_from_a_map_stays_text(draft):
    title = [{"name": "title", "value": "{0} %s\x1b[2J\0\u202e"}]
    assert load_garden(draft.write("garden.tmj", json_map(properties=title))).title == "{0} %s[2J"


def test_the_digest_covers_the_tileset(draft):
    before = draft.load()
    assert draft.load().digest == before.digest
    draft.write("art/set.tsx", tileset(objectalignment="top"))
    assert draft.load().digest != before.digest
    assert [source.name for source in before.sources] == ["garden.tmx", "set.tsx", "tiles.png"]


@needs_tiled
@pytest.mark.parametrize("options", [[], ["--embed-tilesets", "--detach-templates", "--resolve-types-and-properties"]])
def test_as_tiled_exports_it(draft, options):
    draft.write("art/goal.tx", tag("template", tag("tileset", firstgid=1, source="set.tsx") + tag("object", gid=7)))
    draft.header.update(infinite=1)
    draft.ground = chunks(ROWS, -5, -5, "zlib")
    draft.pieces["goal"] = tag("object", id=4, template="art/goal.tx", x=128, y=64)
    draft.pieces_layer = {"offsetx": -160, "offsety": -160}
    exported = draft.folder / "exported.json"
    run_tiled(draft.folder, "tiled", *options, "--export-map", "json", draft.save(), exported)
    assert load_garden(exported).garden == GARDEN
