"""A pack holds a whole garden, tells nothing of its maker's folders, and reaches nothing outside itself."""

import shutil

import pytest

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.loading import load_garden
from game.gardens.packs import load_pack, pack_of
from game.resources import MAPS
from tests.gardens.drafts import tag
from tests.gardens.packs import NAME, SPOILT, as_json, looks, tangled, unzipped, zipped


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


@pytest.mark.parametrize("how", SPOILT)
def test_a_bad_pack_is_refused_with_its_cause(draft, how):
    spoil, words = SPOILT[how]
    with pytest.raises(MapError, match=words):
        load_pack(NAME, spoil(unzipped(pack_of(draft.save()))))
