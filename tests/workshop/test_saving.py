import errno
import os
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.gardens.catalogue import Entry, list_maps
from game.gardens.faults import MapError
from game.gardens.loading import load_garden
from game.resources import MAPS
from game.workshop.faults import verdict
from game.workshop.opening import open_draft, starter_draft
from game.workshop.origin import Opened
from game.workshop.painting import paint, rectangle
from game.workshop.placing import Kind, Piece, move, place_hoop
from game.workshop.saving import save, write_new
from game.workshop.sizing import resize
from game.workshop.tiles import Tile
from tests.gardens.drafts import needs_tiled, run_tiled
from tests.workshop.making import SIDES, edited, small

POND = paint(small(), [(8, 8)], Tile.LILIES)


def marks(faults):
    return sorted(sorted(fault.fields) for fault in faults)


def maps_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.stem != "croquet-clover")


@pytest.mark.parametrize("path", list_maps([]), ids=lambda path: path.stem)
def test_a_shipped_map_is_saved_as_a_copy_that_is_the_same_to_the_byte(path, tmp_path):
    before, (draft, origin) = path.read_bytes(), open_draft(path)
    saved = save(draft, origin, tmp_path)
    assert origin.losses == ()
    assert "one of the game’s own" in saved.why_copy
    assert saved.origin.path.parent == tmp_path
    assert saved.origin.path.read_bytes() == path.read_bytes() == before
    assert (draft.garden(), draft.look()) == ((loaded := load_garden(path)).garden, loaded.look)


def test_any_edited_draft_opens_as_itself_and_has_the_faults_of_its_map(tmp_path, long):
    origin, kinds = None, Counter()
    for seed in range(1000 if long else 50):
        chance, draft = Random(seed), small()
        if seed % 4 == 0:
            draft = move(resize(draft, SIDES[0], 8), Piece(Kind.GOAL), (0, -8))
            draft = paint(draft, rectangle((0, 4), (10, chance.randint(6, 10))), Tile.WATER)
        for _ in range(chance.choice([1, 2, 4, 30])):
            draft = edited(draft, chance)
        origin = save(draft, origin, tmp_path).origin
        assert open_draft(origin.path) == Opened(draft, origin), seed
        entry, judged = Entry.read(origin.path), verdict(draft)
        kinds[judged.playable] += 1
        if entry.map:
            assert judged.playable, seed
            assert (entry.map.garden, entry.map.look) == (draft.garden(), draft.look()), seed
            assert (entry.map.author, entry.map.description) == (draft.author, draft.description), seed
            assert len(entry.map.warnings) == len(judged.warnings), seed
        else:
            assert marks(judged.faults) == marks(entry.error.faults), seed
    assert len(maps_in(tmp_path)) == 1
    assert min(kinds[True], kinds[False]) >= 10


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "json"])
def test_tiled_exports_a_saved_draft_to_the_same_garden(form, tmp_path):
    draft = paint(POND, [(2, 2)], Tile.MUSHROOMS).worded(title='Blåbær & "<co>"', theme="dusk")
    for at, facing in zip([(8, 3), (3, 8), (8, 10)], SIDES[1:], strict=True):
        draft = place_hoop(draft, at, facing)
    exported, options = tmp_path / f"exported.{form}", ["--embed-tilesets"] * (form == "json")
    run_tiled(tmp_path, "tiled", *options, "--export-map", form, save(draft, None, tmp_path).origin.path, exported)
    loaded, opened = load_garden(exported), open_draft(exported)
    assert (loaded.garden, loaded.look, loaded.title) == (draft.garden(), draft.look(), draft.title)
    assert (opened.draft, opened.origin.losses) == (draft, ("json",) * (form == "json"))


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../Æblehaven: 2/3", "æblehaven-2-3.tmx"),
        ("C:\\x", "c-x.tmx"),
        ("…", "garden.tmx"),
        ("NUL", "_nul.tmx"),
        ("Seaside", "seaside-2.tmx"),
        ("園" * 80, "園" * 40 + ".tmx"),
    ],
)
def test_a_title_stays_text(title, name, tmp_path):
    path = save(small().worded(title=title), None, tmp_path / "gardens").origin.path
    assert path == tmp_path / "gardens" / name
    assert load_garden(path).title == title


@pytest.mark.parametrize("has_links", [True, False])
def test_a_new_garden_takes_a_free_name(has_links, tmp_path, monkeypatch):
    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", refusing(errno.EPERM))
    (tmp_path / "SMALL.tmj").write_text("mine")
    assert load_garden(save(small(), None, tmp_path).origin.path).garden == small().garden()
    save(POND, None, tmp_path)
    assert maps_in(tmp_path) == ["SMALL.tmj", "small-2.tmx", "small-3.tmx"]


def test_of_two_windows_the_later_saves_a_copy_and_goes_on_with_that(tmp_path):
    origin = save(small(), None, tmp_path / "elsewhere").origin
    assert save(POND, origin, tmp_path).origin.path == origin.path
    later = save(small(), origin, tmp_path)
    assert "small.tmx has been changed" in later.why_copy
    assert open_draft(origin.path).draft == POND
    again = save(POND, later.origin, tmp_path)
    assert (again.origin.path, again.why_copy) == (tmp_path / "small.tmx", "")


def test_a_link_to_a_built_in_map_is_not_written_through(tmp_path):
    with suppress(OSError):
        (tmp_path / "link.tmx").symlink_to(MAPS / "standard.tmx")
    if not (tmp_path / "link.tmx").exists():
        pytest.skip("links may not be made here")
    assert "one of the game’s own" in save(*open_draft(tmp_path / "link.tmx"), tmp_path).why_copy


def refusing(number):
    def refuse(*_arguments):
        raise OSError(number, os.strerror(number))

    return refuse


def test_a_full_disk_leaves_the_map_whole(tmp_path, monkeypatch):
    origin = save(small(), None, tmp_path).origin
    monkeypatch.setattr(os, "fsync", refusing(errno.ENOSPC))
    for each in (origin, None):
        with pytest.raises(MapError, match="No space left"):
            save(POND, each, tmp_path)
    assert maps_in(tmp_path) == ["small.tmx"]
    assert open_draft(origin.path).draft == small()


def test_an_edited_tileset_in_the_folder_is_neither_used_nor_touched(tmp_path):
    theirs = Path(shutil.copy(MAPS / "croquet-clover.tsx", tmp_path))
    theirs.write_text(text := theirs.read_text().replace('"lawn"', '"water"'))
    origin = save(POND, None, tmp_path).origin
    assert open_draft(origin.path) == Opened(POND, origin)
    assert theirs.read_text() == text


def test_a_draft_is_written_under_a_given_name_once(tmp_path):
    assert load_garden(write_new(starter_draft(), tmp_path / "mine")).title == "My garden"
    with pytest.raises(MapError, match="already exists"):
        write_new(POND, tmp_path / "mine.tmx")
