import subprocess
import sys

import pytest

from game.gardens.catalogue import Entry, find_garden, list_maps
from game.gardens.faults import MapError
from game.gardens.loading import load_garden
from game.resources import MAPS
from tests.gardens.drafts import GARDEN, json_map, needs_tiled, run_tiled, tileset

SHIPPED = sorted(MAPS.glob("*.tmx"))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_every_shipped_map_loads_cleanly(path):
    loaded = load_garden(path)
    assert (loaded.warnings, loaded.scenery) == ((), None)


@needs_tiled
@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_exported_as_json_it_is_the_same(path, tmp_path):
    run_tiled(tmp_path, "tiled", "--embed-tilesets", "--export-map", "json", path, tmp_path / "exported.tmj")
    original, exported = load_garden(path), load_garden(tmp_path / "exported.tmj")
    assert (exported.garden, exported.look, exported.title) == (original.garden, original.look, original.title)
    assert exported.scenery is None


def test_listing(draft):
    for name in ("b.TMX", "broken.tmj", ".hidden.tmx", "set.tsx", "notes.txt"):
        draft.write(name, "")
    draft.write("A.json", json_map())
    draft.write("save.json", {"format": 1, "game": "croquet"})
    draft.write("tiles.json", {"type": "tileset", "tilewidth": 32})
    names = [path.name for path in list_maps([draft.folder, MAPS, draft.folder / "nowhere"])]
    assert names[:2] == ["standard.tmx", "alternative.tmx"]
    assert names[len(SHIPPED) :] == ["A.json", "b.TMX", "broken.tmj"]


def test_finding(draft):
    path = draft.save()
    assert find_garden("Standard", []) == MAPS / "standard.tmx"
    assert find_garden("garden", [draft.folder]) == find_garden(str(path), []) == path
    with pytest.raises(MapError, match=r"standard, alternative.*garden"):
        find_garden("atlantis", [draft.folder])


def test_an_entry_follows_its_files(draft):
    entry = Entry.read(draft.save())
    assert (entry.map.garden, entry.error, entry.stale()) == (GARDEN, None, False)
    (draft.folder / "art/set.tsx").unlink()
    assert entry.stale()
    broken = Entry.read(entry.path)
    assert (broken.map, broken.stale()) == (None, False)
    assert "set.tsx" in str(broken.error)
    draft.write("art/set.tsx", tileset())
    assert broken.stale()


def test_an_entry_survives_a_bug_in_the_reader(draft, monkeypatch):
    monkeypatch.setattr("game.gardens.loading.read_plan", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in str(Entry.read(draft.save()).error)


def test_importing_the_catalogue_loads_no_heavy_library():
    code = "import sys, game.gardens.catalogue; sys.exit(bool({'pygame', 'pytmx', 'numpy'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], cwd=MAPS.parent, check=True)
