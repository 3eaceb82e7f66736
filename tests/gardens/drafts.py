"""A small garden to vary: drawn in text, and saved in any of Tiled's forms."""

import base64
import gzip
import json
import os
import shutil
import struct
import subprocess
import zlib
from dataclasses import dataclass, field

import pygame
import pytest
import zstandard

from game.gardens.faults import MapError
from game.gardens.loading import load_garden
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Garden, Hoop

GIDS = {" ": 0, ".": 1, "#": 2, "~": 3, "*": 4}
HOOP_GID, START_GID, GOAL_GID = 5, 6, 7
COLOURS = ["green", "darkgreen", "blue", "pink", "white", "red", "yellow"]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}

ROWS = [
    "#########",
    "#.......#",
    "#.......#",
    "#......~#",
    "#......~#",
    "#.......#",
    "#.......#",
    "#.......#",
    "#########",
]
GARDEN = Garden(
    size=(9, 9),
    off=frozenset((x, y) for y, row in enumerate(ROWS) for x, letter in enumerate(row) if letter != "."),
    tree=frozenset({(1, 4), (2, 4)}),
    start=(4, 7),
    goal=(4, 1),
    hoops=(Hoop((4, 5), Direction.N), Hoop((5, 3), Direction.E)),
)

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def tag(element, inner="", /, **attributes):
    spelled = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{element}{spelled}>{inner}</{element}>\n"


def properties(**values):
    return tag("properties", "".join(tag("property", name=name, value=value) for name, value in values.items()))


def point(kind, x, y, id=9, **values):
    return tag("object", properties(**values) + "<point/>", id=id, type=kind, x=32 * x + 16, y=32 * y + 16)


def gids_of(rows):
    return [GIDS[letter] for row in rows for letter in row]


def cells(gids, form="csv"):
    if form == "csv":
        return ",".join(map(str, gids))
    if form == "xml":
        return "".join(f'<tile gid="{gid}"/>\n' if gid else "<tile/>" for gid in gids)
    return base64.b64encode(PACKERS[form](struct.pack(f"<{len(gids)}I", *gids))).decode()


def data(inner, form="csv"):
    encodings = {"csv": {"encoding": "csv"}, "xml": {}}
    return tag("data", inner, **encodings.get(form, {"encoding": "base64", "compression": form}))


def layer(rows=ROWS, form="csv", gids=None, name="Ground", **attributes):
    inner = data(cells(gids or gids_of(rows), form), form)
    return tag("layer", inner, name=name, width=len(rows[0]), height=len(rows), **attributes)


def chunks(rows, left, top, form="csv"):
    """A layer of an infinite map, with its corner at Tiled's field (left, top)."""
    found = {}
    for y, row in enumerate(rows, top):
        for x, letter in enumerate(row, left):
            found.setdefault((x // 16, y // 16), [0] * 256)[y % 16 * 16 + x % 16] = GIDS[letter]
    parts = (tag("chunk", cells(gids, form), x=16 * x, y=16 * y, width=16, height=16) for (x, y), gids in found.items())
    return tag("layer", data("".join(parts), form), name="Ground", width=30, height=20)


def tileset(extra="", classes=True, image="tiles.png", **attributes):
    kinds = {0: "lawn", 1: "hedge", 2: "water", 4: "hoop", 5: "start_peg", 6: "goal_peg"} if classes else {}
    tiles = "".join(tag("tile", id=id, type=kind) for id, kind in kinds.items())
    inner = tag("image", source=image, width=224, height=32) + tiles + extra
    return tag("tileset", inner, name="set", tilewidth=32, tileheight=32, tilecount=7, columns=7, **attributes)


def standard_pieces():
    return {
        "first": point("hoop", 4, 5, id=1, order=1),
        "second": point("hoop", 5, 3, id=2, order=2, facing="E"),
        "start": point("start_peg", 4, 7, id=3),
        "goal": point("goal_peg", 4, 1, id=4),
        "tree": tag("object", id=5, type="tree", x=32, y=128, width=64, height=32),
    }


@dataclass
class Draft:
    """Gives `GARDEN` until a test changes it."""

    folder: object
    header: dict = field(default_factory=dict)
    properties: str = ""
    tilesets: str = '<tileset firstgid="1" source="art/set.tsx"/>'
    ground: str = field(default_factory=layer)
    pieces: dict = field(default_factory=standard_pieces)
    pieces_layer: dict = field(default_factory=dict)
    above: str = ""

    def __post_init__(self):
        self.write("art/set.tsx", tileset())
        sheet = pygame.Surface((224, 32))
        for index, colour in enumerate(COLOURS):
            sheet.fill(colour, (32 * index, 0, 32, 32))
        pygame.image.save(sheet, self.folder / "art/tiles.png")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def lay_out(self, rows, **pieces):
        self.header.update(width=len(rows[0]), height=len(rows))
        self.ground, self.pieces = layer(rows), pieces

    @property
    def text(self):
        header = {"orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 32, "tileheight": 32}
        pieces = tag("objectgroup", "".join(self.pieces.values()), name="Pieces", **self.pieces_layer)
        inner = self.properties + self.tilesets + self.ground + pieces + self.above
        return '<?xml version="1.0" encoding="UTF-8"?>\n' + tag("map", inner, **header | self.header)

    def save(self):
        return self.write("garden.tmx", self.text)

    def load(self):
        return load_garden(self.save())

    def refusal(self):
        return refusal(self.save())


def refusal(path):
    with pytest.raises(MapError) as caught:
        load_garden(path)
    return caught.value


def json_map(**changes):
    """`GARDEN` as Tiled's JSON."""
    order = [{"name": "order", "type": "int", "value": 1}]
    turned = [{"name": "order", "type": "float", "value": 2.0}, {"name": "facing", "type": "string", "value": "E"}]
    objects = [
        {"id": 1, "type": "hoop", "x": 144, "y": 176, "point": True, "properties": order},
        {"id": 2, "class": "hoop", "x": 176, "y": 112, "point": True, "properties": turned},
        {"id": 3, "type": "", "gid": START_GID, "x": 128, "y": 256, "width": 32, "height": 32},
        {"id": 4, "type": "", "name": "Goal Peg", "x": 144, "y": 48, "visible": True},
        {"id": 5, "type": "tree", "x": 32, "y": 128, "width": 64, "height": 32},
    ]
    layers = [
        {"type": "tilelayer", "name": "Ground", "width": 9, "height": 9, "data": gids_of(ROWS)},
        {"type": "objectgroup", "name": "Pieces", "objects": objects},
    ]
    header = {"type": "map", "orientation": "orthogonal", "infinite": False, "width": 9, "height": 9}
    tiles = {"tilewidth": 32, "tileheight": 32, "tilesets": [{"firstgid": 1, "source": "art/set.tsx"}]}
    return header | tiles | {"layers": layers} | changes


def run_tiled(folder, *command):
    """Keeps Tiled's settings in `folder`, away from the user's own."""
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"], str(folder))
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True, timeout=60)
