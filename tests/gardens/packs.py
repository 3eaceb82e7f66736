"""Packs for tests: sound, tangled and spoilt."""

import io
import zipfile
from pathlib import Path

import pygame

from game.gardens.limits import MAX_FILE_BYTES
from tests.gardens.drafts import json_map, tag, tileset

NAME = Path("pack.zip")


def looks(garden_map):
    surface = pygame.Surface((9 * 16, 9 * 16))
    garden_map.scenery.paint(surface, (0, 0), 16, 0)
    return garden_map.garden, pygame.image.tobytes(surface, "RGB")


def unzipped(pack):
    with zipfile.ZipFile(io.BytesIO(pack)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as pack:
        for name, data in files.items():
            pack.writestr(name, data)
    return buffer.getvalue()


def tangled(draft):
    """Its references are absolute, lead upwards and are Windows', and two images have one name."""
    draft.write("art/set.tsx", tileset(image="..\\ART\\tiles.png"))
    draft.write("private/rose.tj", {"tileset": {"firstgid": 1, "source": "../art/set.tsx"}, "object": {"gid": 4}})
    pygame.image.save(pygame.Surface((20, 20)), draft.folder / "private/tiles.png")
    draft.tilesets = tag("tileset", firstgid=1, source=draft.folder / "art/set.tsx")
    draft.properties = tag("editorsettings", tag("export", target="private/out.json"))
    draft.properties += tag("properties", tag("property", name="notes", type="file", value="private/notes.txt"))
    draft.above = tag("objectgroup", tag("object", id=20, template="private/rose.tj", x=64, y=64, width=32, height=32))
    draft.above += tag("imagelayer", tag("image", source="private/tiles.png"))
    return draft.save()


def as_json(draft):
    return draft.write("private/garden.json", json_map(tilesets=[{"firstgid": 1, "source": "..\\art\\set.tsx"}]))


def restated(pack, offset, value):
    """With one field of the directory's last entry changed."""
    at = pack.rindex(b"PK\x01\x02") + offset
    return pack[:at] + value + pack[at + len(value) :]


SPOILT = {
    "cut short": (lambda files: zipped(files)[:-30], "damaged"),
    "understated": (lambda files: restated(zipped(files | {"a": bytes(10**6)}), 24, b"\1\0\0\0"), "damaged"),
    "swollen": (lambda files: zipped(files | {"a": bytes(MAX_FILE_BYTES + 1)}), "limit of 10 MB"),
    "crowded": (lambda files: zipped(files | {str(number): b"" for number in range(2000)}), "2000 files"),
    "encrypted": (lambda files: restated(zipped(files), 8, b"\1"), "encrypted"),
    "bzip2": (lambda files: zipped(files, zipfile.ZIP_BZIP2), "unusual way"),
    "upwards": (lambda files: zipped(files | {"a/../../b": b""}), "leads out"),
    "absolute": (lambda files: zipped(files | {"/b": b""}), "leads out"),
    "a drive": (lambda files: zipped(files | {"C:\\b": b""}), "leads out"),
    "two maps": (lambda files: zipped(files | {"other.tmx": b""}), "holds 2"),
}
