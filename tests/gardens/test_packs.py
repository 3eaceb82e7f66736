"""A pack holds a whole garden, tells nothing of its maker's folders, and reaches nothing outside itself."""

import io
import shutil
import zipfile
from pathlib import Path

import pygame
import pytest

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.limits import MAX_FILE_BYTES
from game.gardens.loading import load_garden
from game.gardens.packs import load_pack, pack_of
from game.resources import MAPS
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


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize("make", [tangled, as_json])
def test_a_pack_looks_like_its_map_and_names_no_folder(draft, make, bare):
    path = make(draft)
    before, pack = looks(load_garden(path)), pack_of(path, bare)
    shutil.rmtree(draft.folder / "art")
    assert looks(load_pack(NAME, pack)) == before
    everything = b"".join(name.encode() + data for name, data in unzipped(pack).items())
    assert not [word for word in (b"private", b"art/", b"../", bytes(draft.folder)) if word in everything]


def test_a_pack_is_read_and_packed_like_a_map_file(draft):
    path = draft.write("shared.zip", pack_of(draft.save()))
    entry = Entry.read(path)
    assert (entry.map.path, entry.map.sources, entry.stale()) == (path, (path,), False)
    assert pack_of(path) == path.read_bytes()
    path.write_bytes(b"torn")
    assert entry.stale()
    assert "damaged" in str(Entry.read(path).error)


def test_our_own_tileset_stands_in():
    pack = zipped({"maps/standard.tmx": (MAPS / "standard.tmx").read_bytes()})
    assert load_pack(NAME, pack).garden == load_pack(NAME, pack_of(MAPS / "standard.tmx")).garden


def test_a_file_that_is_no_image_is_not_packed(draft):
    draft.write("diary.png", "Dear diary")
    draft.above = tag("imagelayer", tag("image", source="diary.png"), visible=0)
    assert sorted(unzipped(pack_of(draft.save()))) == ["garden.tmx", "set.tsx", "tiles.png"]


def test_no_reference_reaches_the_disk(draft, monkeypatch):
    monkeypatch.chdir(draft.folder)
    for source in ("art/set.tsx", f"../{draft.folder.name}/art/set.tsx", draft.folder / "art/set.tsx"):
        draft.tilesets = tag("tileset", firstgid=1, source=source)
        with pytest.raises(MapError, match="is not in the pack"):
            load_pack(NAME, zipped({"garden.tmx": draft.text}))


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


@pytest.mark.parametrize("how", SPOILT)
def test_a_bad_pack_is_refused_with_its_cause(draft, how):
    spoil, words = SPOILT[how]
    with pytest.raises(MapError, match=words):
        load_pack(NAME, spoil(unzipped(pack_of(draft.save()))))
