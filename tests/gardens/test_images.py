"""Images of every kind keep their colours, wherever they are stored, and none past the limit is unpacked."""

import base64
import io
import struct
import subprocess
import sys
import zlib

import pygame
import pytest
from PIL import Image

from tests.gardens.drafts import GARDEN, layer, tag

RED = (200, 40, 40)


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour=RED, size=(32, 32)):
    return Image.new("RGB", size, colour)


def embedded(data):
    return tag("image", tag("data", f"\n {base64.b64encode(data).decode()}\n", encoding="base64"), format="png")


def colours(draft, *points):
    surface = pygame.Surface((288, 288))
    draft.load().scenery.paint(surface, (0, 0), 32)
    return [tuple(surface.get_at(point))[:3] for point in points]


def colour_of(draft, data):
    draft.write("picture", data)
    draft.above = tag("imagelayer", tag("image", source="picture"))
    return colours(draft, (9, 9))[0]


def claiming(width, height, **options):
    """A tiny PNG whose header says that it is huge."""
    data = saved(plain(), **options)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "CMYK"), ("JPEG", "RGB"), ("PNG", "P"), ("PNG", "RGBA"), ("GIF", "P"), ("BMP", "RGB"), ("WEBP", "RGB")],
)
def test_red_stays_red(draft, kind, mode):
    image = plain().convert(mode, palette=Image.Palette.ADAPTIVE)
    assert colour_of(draft, saved(image, kind)) == pytest.approx(RED, abs=4)


def test_deep_grey_stays_grey(draft):
    assert colour_of(draft, saved(Image.new("I;16", (32, 32), 0x8080))) == (128, 128, 128)


@pytest.mark.parametrize("mode", ["P", "L", "I;16"])
def test_an_images_own_transparent_colour_shows_what_is_beneath(draft, mode):
    assert colour_of(draft, saved(Image.new(mode, (32, 32), 0), transparency=0)) == pygame.Color("darkgreen")[:3]


def test_a_tall_image_is_unpacked_to_its_foot(draft):
    draft.above = tag("imagelayer", embedded(saved(plain(size=(32, 280)))))
    assert colours(draft, (9, 0), (9, 256), (9, 279)) == [RED] * 3


def test_each_tile_stored_in_a_map_has_its_own_image(draft):
    tiles = tag("tile", embedded(saved(plain())), id=0) + tag("tile", embedded(saved(plain((1, 2, 3)))), id=1)
    draft.tilesets += tag("tileset", tiles, firstgid=8, tilewidth=32, tileheight=32)
    draft.above = layer(gids=[8, 9] + [0] * 79)
    assert colours(draft, (9, 9), (40, 9)) == [RED, (1, 2, 3)]


def test_a_sheet_stored_in_a_tileset_file(draft):
    draft.write("more.tsx", tag("tileset", embedded(saved(plain(size=(64, 32)))), tilewidth=32, tileheight=32))
    draft.tilesets += tag("tileset", firstgid=8, source="more.tsx")
    draft.above = layer(gids=[9] + [0] * 80)
    assert colours(draft, (9, 9)) == [RED]


@pytest.mark.parametrize("text", ["æøå", "A", "AAAA", base64.b64encode(saved(plain())[:60]).decode()])
def test_a_damaged_stored_image_is_a_warning_that_names_the_map(draft, text):
    draft.above = tag("imagelayer", tag("image", tag("data", text, encoding="base64")))
    loaded = draft.load()
    assert (loaded.garden, loaded.scenery) == (GARDEN, None)
    assert "An image stored in" in loaded.warnings[0]
    assert "garden.tmx" in loaded.warnings[0]


@pytest.mark.parametrize("size", [(8193, 32), (9000, 9000), (60_000, 60_000)])
@pytest.mark.parametrize("animated", [False, True])
def test_a_stored_image_past_the_limit_is_refused_by_its_header(draft, monkeypatch, size, animated):
    options = {"save_all": True, "append_images": [plain((1, 2, 3))], "disposal": 1} if animated else {}
    draft.above = tag("imagelayer", embedded(claiming(*size, **options)))
    canvases = []
    for name in ("new", "fill"):
        monkeypatch.setattr(Image.core, name, lambda _mode, size, *_: canvases.append(size) or 1 / 0)
    assert "An image stored in garden.tmx is larger than the limit of 8192" in str(draft.refusal())
    assert not canvases


def test_the_games_own_gardens_need_no_pillow():
    code = "import sys, game.gardens.catalogue as c; c.open_garden('standard', []); sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0
