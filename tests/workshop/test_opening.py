import pytest

from game.gardens.faults import MapError
from game.gardens.loading import load_garden
from game.gardens.packs import pack_of
from game.workshop.faults import verdict
from game.workshop.opening import open_draft
from game.workshop.saving import save
from game.workshop.tmx import tmx_of
from tests.gardens import drafts
from tests.gardens.drafts import GARDEN, chunks, json_map, properties, tag
from tests.workshop.making import small

MAP = tmx_of(small()).decode()
END, LAST_OBJECT = "</map>", "</objectgroup>"


def changed(tmp_path, old, new):
    assert old in MAP
    (tmp_path / "lid.tx").write_text(tag("template", tag("object", type="tree")))
    (path := tmp_path / "theirs.tmx").write_text(MAP.replace(old, new, 1), "utf-8")
    return path


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        (END, "<!-- To do -->" + END, "comments"),
        (END, tag("objectgroup", name="Ideas", visible=1) + END, "layers"),
        ('name="Ground"', 'name="Bund"', "layers"),
        (END, tag("group", name="Later") + END, "groups"),
        (END, tag("imagelayer", name="Sky") + END, "art"),
        ("<layer", drafts.tileset(firstgid=99) + "<layer", "art"),
        (LAST_OBJECT, tag("object", tag("text", "Hi"), id=9) + LAST_OBJECT, "objects"),
        (LAST_OBJECT, tag("object", id=9, gid=4, visible="1", type="gnome") + LAST_OBJECT, "objects"),
        (LAST_OBJECT, tag("object", id=9, type="water", x=256, y=256, width=32, height=32) + LAST_OBJECT, "shapes"),
        (LAST_OBJECT, tag("object", id=9, gid=5, x=64, y=64, width=32, height=32) + LAST_OBJECT, "numbers"),
        ('type="tree"', 'template="lid.tx"', "templates"),
        ('<property name="author"', '<property name="music"', "properties"),
        (LAST_OBJECT, properties(title="Mine") + LAST_OBJECT, "properties"),
        ('<property name="order"', '<property name="colour"/><property name="order"', "properties"),
        ('"int" value="1"', '"int" value="3"', "numbers"),
        ("\n2,2,", f"\n{2 + 2**31},2,", "tiles"),
        ("\n0,0,", "\n3,0,", "tiles"),
        ("\n0,0,", "\n4,0,", "tiles"),
        ('x="160"', 'x="163"', "places"),
        ('name="Trunk"', 'name="Old oak" ', "names"),
        ('value="Small"', 'value="Two&#10;lines"', "texts"),
        ('name="Ground"', 'name="Ground" opacity="0.5"', "settings"),
        ('infinite="0"', 'backgroundcolor="#123456"', "settings"),
        (END, tag("editorsettings") + END, "settings"),
    ],
)
def test_a_map_with_more_than_a_draft_keeps_is_left_alone(old, new, loss, tmp_path):
    before = (path := changed(tmp_path, old, new)).read_bytes()
    draft, origin = open_draft(path)
    assert origin.losses == (loss,)
    saved = save(draft, origin, tmp_path)
    assert saved.why_copy.startswith("theirs.tmx holds what the workshop cannot keep: ")
    assert path.read_bytes() == before
    assert open_draft(saved.origin.path) == (draft, saved.origin)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<?xml", "\ufeff<?xml"),
        ('tiledversion="1.8.2"', 'tiledversion="1.11.0" compressionlevel="-1"'),
        ('type="tree"', 'class="tree"'),
        ('type="tree" x="32" y="128"', 'gid="7" x="32" y="160"'),
        ('id="1" name="Start"', 'id="17"'),
    ],
)
def test_another_spelling_of_the_same_map_is_saved_in_its_place(old, new, tmp_path):
    draft, origin = open_draft(path := changed(tmp_path, old, new))
    assert draft == small()
    assert save(draft, origin, tmp_path / "gardens").origin.path == path


@pytest.mark.parametrize("form", ["tmx", "json", "pack", "infinite"])
def test_a_garden_with_foreign_art_opens_in_any_form(form, tmp_path):
    theirs = drafts.Draft(tmp_path)
    if form == "infinite":
        theirs.header.update(infinite=1)
        theirs.ground, theirs.pieces_layer = chunks(drafts.ROWS, -5, -5, "zstd"), {"offsetx": -160, "offsety": -160}
    path = theirs.write("a.tmj", json_map()) if form == "json" else theirs.save()
    draft, origin = open_draft(theirs.write("a.zip", pack_of(path)) if form == "pack" else path)
    assert (draft.garden(), draft.look().water) == (GARDEN, {(7, 3), (7, 4)})
    assert {"art", {"tmx": "places", "infinite": "settings"}.get(form, form)} <= set(origin.losses)


def test_a_slanting_tree_covers_the_same_fields(tmp_path):
    path = changed(tmp_path, 'type="tree"', 'type="tree" rotation="-35"')
    draft = open_draft(path).draft
    assert len(draft.trees) > 1
    assert draft.garden() == load_garden(path).garden


def test_a_faulty_map_opens_as_far_as_it_can_be_read(tmp_path):
    draft, origin = open_draft(changed(tmp_path, "\n2,2,", "\n2,"))
    assert (draft.hoops, draft.title) == (small().hoops, "Small")
    assert "unreadable" in origin.losses
    assert verdict(draft).faults[0].message.startswith("The garden has no lawn")


def test_an_infinite_map_with_no_tiles_opens(tmp_path):
    (path := tmp_path / "void.tmx").write_text(tag("map", infinite=1, tilewidth=32, tileheight=32))
    draft = open_draft(path).draft
    assert open_draft(save(draft, None, tmp_path).origin.path).draft == draft


@pytest.mark.parametrize(("old", "new", "cause"), [(END, "", "damaged"), ('width="11"', 'width="500"', "limit")])
def test_what_cannot_be_read_at_all_is_refused_with_its_cause(old, new, cause, tmp_path):
    with pytest.raises(MapError, match=cause):
        open_draft(changed(tmp_path, old, new))
