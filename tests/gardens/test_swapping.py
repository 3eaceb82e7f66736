"""Gardens going from one player to another, and the folders that they are found in."""

import errno
import shutil
import unicodedata
from contextlib import suppress

import pytest

from game.gardens import listing
from game.gardens.catalogue import find_garden, list_maps, open_garden
from game.gardens.faults import MapError
from game.gardens.packs import load_pack, pack_of
from game.gardens.swapping import add_garden, share, twin_of
from game.resources import MAPS
from tests.gardens.drafts import tag, tileset
from tests.gardens.packs import NAME, SPOILT, as_json, looks, tangled, unzipped, zipped


def listed(folder):
    return [path.relative_to(folder).as_posix() for path in list_maps([folder]) if path.parent != MAPS]


@pytest.mark.parametrize("make", [tangled, as_json])
@pytest.mark.parametrize("packed", [False, True])
def test_foreign_art_looks_the_same_in_another_home_once_the_original_is_gone(draft, home, make, packed):
    path = make(draft)
    before = looks(open_garden(str(path), []))
    added = add_garden(share(path, "Roser", [draft.folder]) if packed else path, "Roser", home)
    assert twin_of(path, home) == added
    shutil.rmtree(draft.folder)
    assert (looks(open_garden("garden", [home])), added.parent) == (before, home / "Roser")


def test_a_namesake_is_no_twin_and_overwrites_nothing(draft, home):
    first = add_garden(draft.save(), "Roser", home)
    before = first.read_bytes()
    assert twin_of(draft.save().rename(draft.folder / "renamed.tmx"), home) == first
    draft.above = tag("imagelayer", tag("image", source="art/tiles.png"))
    assert twin_of(draft.save(), home) is None
    add_garden(draft.save(), "Roser", home)
    assert (listed(home), first.read_bytes()) == (["Roser/garden.tmx", "Roser 2/garden.tmx"], before)


@pytest.mark.parametrize("title", ["../../up", "C:\\a/b", ".", "nul", "__MACOSX", "Æ" * 300, "{0}\n%s"])
def test_a_title_is_never_a_path(draft, home, title):
    path = draft.save()
    pack, added = share(path, title, [home]), add_garden(path, title, home)
    assert (pack.parent, added.parent.parent, len(listed(home))) == (home, home, 2)


def test_sharing_again_makes_a_new_file_only_of_a_changed_garden(draft, home):
    blocked = draft.write("desktop", "a file") / "inside"
    names = [share(draft.save(), "Roser", [blocked, home]).name for _ in range(2)]
    del draft.pieces["tree"]
    assert [*names, share(draft.save(), "Roser", [home]).name] == ["Roser.zip", "Roser.zip", "Roser 2.zip"]


@pytest.mark.parametrize("how", SPOILT)
def test_nothing_is_written_of_a_bad_pack(draft, home, how):
    spoil, words = SPOILT[how]
    path = draft.write("bad.zip", spoil(unzipped(pack_of(draft.save()))))
    with pytest.raises(MapError, match=words):
        add_garden(path, "Bad", home / "gardens")
    assert not list(home.iterdir())


def test_a_full_disk_leaves_no_half_garden(draft, home, monkeypatch):
    def create_file(path, data):
        if path.suffix == ".png":
            raise OSError(errno.ENOSPC, "No space left on device")
        path.write_bytes(data)

    monkeypatch.setattr("game.gardens.swapping.create_file", create_file)
    with pytest.raises(MapError, match="No space left"):
        add_garden(draft.save(), "Roser", home)
    assert not list(home.iterdir())


ZIPPERS = {
    "Finder": lambda name: unicodedata.normalize("NFD", name).encode(),
    "Explorer": lambda name: name.encode("cp850"),
    "PowerShell": lambda name: name.replace("/", "\\").encode(),
}


@pytest.mark.parametrize("zipper", ZIPPERS)
def test_a_folder_that_was_zipped_by_hand_plays(draft, zipper):
    """None of them says how its names are spelt, so each is put in place of a plain name of its length."""
    before = looks(open_garden(str(draft.save()), []))
    draft.tilesets = tag("tileset", firstgid=1, source="Øens kunst/blå.tsx")
    files = {
        "Min have/": b"",
        "Min have/Rødgrød på ø.tmx": draft.text,
        "Min have/Øens kunst/blå.tsx": tileset(image="Æbler.png"),
        "Min have/Øens kunst/æbler.png": (draft.folder / "art/tiles.png").read_bytes(),
        "Min have/Øens kunst/sprites.json": '{"meta": {"layers": []}}',
        "Min have/.DS_Store": b"\0",
        "__MACOSX/Min have/._Rødgrød på ø.tmx": b"\0\5\26\7",
    }
    spelt = {name: ZIPPERS[zipper](name) for name in files}
    stand_ins = {name: chr(ord("A") + index) * len(spelt[name]) for index, name in enumerate(files)}
    pack = zipped({stand_ins[name]: data for name, data in files.items()})
    for name in files:
        pack = pack.replace(stand_ins[name].encode(), spelt[name])
    loaded = load_pack(NAME, pack)
    assert (loaded.title, loaded.warnings, looks(loaded)) == ("Rødgrød på ø", (), before)


def test_inner_folders_and_packs_are_listed(draft):
    draft.write("shared.zip", pack_of(draft.save()))
    draft.write("torn.zip", b"PK")
    draft.write("tiles.zip", zipped({"set.tsx": tileset()}))
    draft.write("art/set.json", {"type": "tileset", "tilewidth": 32})
    draft.write("art/rose.json", {"type": "template", "object": {}})
    for name in ("Bo/å.tmx", "a/b/c/d/deep.tmx", "a/b/c/d/e/lost.tmx", ".git/old.tmx", "__MACOSX/a.tmx", "x.tmx/y.tmx"):
        draft.write(name, "")
    assert listed(draft.folder) == [
        "garden.tmx",
        "shared.zip",
        "torn.zip",
        "Bo/å.tmx",
        "x.tmx/y.tmx",
        "a/b/c/d/deep.tmx",
    ]
    assert find_garden("Deep", [draft.folder]).name == "deep.tmx"


def test_links_are_followed_once(draft, home):
    draft.save()
    with suppress(OSError):
        for link, target in {home / "a": draft.folder, draft.folder / "back": home, home / "b": home / "b"}.items():
            link.symlink_to(target, target_is_directory=True)
    if not (home / "a").exists():
        pytest.skip("links may not be made here")
    assert listed(home) == ["a/garden.tmx"]


@pytest.mark.parametrize("limit", ["MAX_FOLDERS", "MAX_NAMES"])
def test_only_inner_folders_are_held_to_a_count(draft, monkeypatch, limit):
    monkeypatch.setattr(listing, limit, 3)
    for number in range(5):
        draft.write(f"own/{number}.tmx", "")
        draft.write(f"own/{number}/inner.tmx", "")
    assert len(listed(draft.folder / "own")) == 5 + 3
