"""Whatever happens to a map's files, loading gives a garden or a refusal."""

import json
import random
import re

import pygame
import pytest

from game.gardens.faults import MapError
from game.gardens.loading import load_garden
from tests.gardens.drafts import ROWS, chunks, json_map, layer, tag, tileset

ROUNDS = 150
ODD_TEXT = [
    "",
    "0",
    "-1",
    "1.5",
    "1e-300",
    "1e99",
    "nan",
    "4294967295",
    "99999",
    "x",
    "{0}",
    "..",
    "æ",
    "true",
    "a" * 300,
]
ODD_JSON = [None, True, -1, 0, 0.5, 1e300, 2**40, "", "x\0", "\ud800", [], [1], [{}], {}, {"a": {}}]


def damaged_bytes(data, chance):
    at = chance.randrange(len(data))
    end = at + chance.randrange(1, 60)
    changes = [b"", data[end:], chance.randbytes(1) + data[at + 1 :], data[at:end] + data[at:]]
    return data[:at] + chance.choice(changes)


def damaged_xml(data, chance):
    text = data.decode()
    found = chance.choice(list(re.finditer(r'(\w+)="[^"]*"', text)))
    change = chance.choice(["", *(f'{found[1]}="{value}"' for value in ODD_TEXT)])
    return (text[: found.start()] + change + text[found.end() :]).encode()


def damaged_json(data, chance):
    root = json.loads(data)
    places = [(root, name) for name in root]
    for parent, name in places:
        if isinstance(child := parent[name], dict | list):
            places.extend((child, inner) for inner in (child if isinstance(child, dict) else range(min(len(child), 6))))
    parent, name = chance.choice(places)
    parent[name] = chance.choice(ODD_JSON)
    return json.dumps(root).encode()


def furnish(draft):
    """Uses as many of Tiled's features as one map can."""
    frames = tag("animation", tag("frame", tileid=3, duration=100) + tag("frame", tileid=2, duration=50))
    single = tag("tile", tag("image", source="tiles.png", trans="ff0000"), id=9, x=3, y=3, width=20, height=20)
    draft.write("art/set.tsx", tileset(tag("tileoffset", x=1, y=2) + tag("tile", frames, id=3), margin=0, spacing=0))
    gnome = tag("object", gid=4, width=40, height=50, rotation=30)
    draft.write("art/gnome.tx", tag("template", tag("tileset", firstgid=1, source="set.tsx") + gnome))
    draft.tilesets += tag("tileset", single.replace("tiles", "art/tiles"), firstgid=8, fillmode="preserve-aspect-fit")
    draft.pieces["gnome"] = tag("object", template="art/gnome.tx", x=50, y=50) + tag("object", gid=17, x=9, y=40)
    draft.pieces["log"] = tag("object", '<polygon points="0,0 9,9 0,9"/>', type="tree", x=70, y=70)
    picture = tag("imagelayer", tag("image", source="art/tiles.png"), repeatx=1, offsetx=3, tintcolor="#80ff0000")
    draft.above = tag("group", layer(["* *" * 3] * 9, "zstd") + picture, opacity=0.5, offsety=2)


@pytest.mark.parametrize("form", ["csv", "xml", "gzip", "infinite", "json"])
def test_damage(draft, form):
    furnish(draft)
    draft.header.update(infinite=int(form == "infinite"))
    draft.ground = chunks(ROWS, 0, 0, "zlib") if form == "infinite" else layer(form=form.replace("json", "csv"))
    path = draft.write("garden.tmj", json_map()) if form == "json" else draft.save()
    sources = load_garden(path).sources
    chance = random.Random(form)
    for _ in range(ROUNDS):
        victim = chance.choice([path, path, *sources])
        whole = victim.read_bytes()
        structured = {".png": damaged_bytes, ".tmj": damaged_json}.get(victim.suffix, damaged_xml)
        victim.write_bytes(chance.choice([damaged_bytes, structured, structured])(whole, chance))
        load_and_paint(path)
        victim.write_bytes(whole)


def load_and_paint(path):
    try:
        loaded = load_garden(path)
    except MapError as error:
        assert error.faults
        assert str(error).replace("\n", "").isprintable()
    else:
        assert loaded.garden.on_course(loaded.garden.start)
        if loaded.scenery:
            loaded.scenery.paint(pygame.Surface((64, 64)), (-5, -5), 12, 120)
