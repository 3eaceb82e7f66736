"""A slip that leaves a map playable is still pointed out."""

import pytest

from game.art.croquet.lawn.themes import THEMES
from game.gardens.slips import THEME_NAMES
from tests.gardens.drafts import GARDEN, layer, point, properties, tag, tileset


def only_warning(draft):
    loaded = draft.load()
    assert loaded.garden == GARDEN
    (warning,) = loaded.warnings
    return warning


def test_an_unknown_theme(draft):
    draft.properties = properties(theme="winter")
    assert all(word in only_warning(draft) for word in ("“winter”", *THEMES))
    draft.properties = properties(theme=" Dusk ")
    assert draft.load().warnings == ()
    assert set(THEME_NAMES) == set(THEMES)


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        *[(word, "hoop") for word in ("hop", "Hoops", "hopo", "hooop", "hoop 3", "Hoop_12", "loop")],
        ("start_pig", "start_peg"),
        ("gaol peg", "goal_peg"),
        ("trees", "tree"),
        ("watter", "water"),
    ],
)
def test_a_class_that_is_nearly_known(draft, word, meant):
    draft.pieces["third"] = point(word, 2, 2, order=3)
    assert all(words in only_warning(draft) for words in ("Object 9", "“Pieces”", f"“{word}”", f"“{meant}”"))


def test_a_name_that_is_nearly_hoop(draft):
    draft.pieces["third"] = tag("object", name="Hoop 3", x=80, y=80)
    assert "“Hoop 3”" in only_warning(draft)


@pytest.mark.parametrize("word", ["house", "edge", "land", "wall", "shop", "coop", "start", "h", "7"])
def test_other_classes_pass_in_silence(draft, word):
    draft.pieces["other"] = point(word, 2, 2)
    assert draft.load().warnings == ()


def test_terrain_that_is_nearly_known(draft):
    rows = [" " * 9, "  *      "] + [" " * 9] * 7
    draft.above = layer(rows, name="Walls", class_="hedges")
    assert "“Walls” has the class “hedges”" in only_warning(draft)
    draft.write("art/set.tsx", tileset(tag("tile", id=3, type="lwan")))
    draft.above = layer(rows)
    assert "field 2, 1" in only_warning(draft)
    draft.above = layer(rows, class_="lawn")
    assert draft.load().warnings == ()


@pytest.mark.parametrize("inner", ["<point/>", '<polyline points="0,0 90,0 90,90"/>', ""])
def test_terrain_that_encloses_nothing(draft, inner):
    draft.pieces["pond"] = tag("object", inner, type="water", x=32, y=32)
    assert "encloses nothing" in only_warning(draft)


def test_pieces_on_a_hidden_layer_or_in_a_hidden_group(draft):
    more = point("note", 1, 1) + point("hoop", 2, 2, id=7, order=3) + point("tree", 6, 6)
    draft.above = tag("objectgroup", more, name="More", visible=0)
    assert all(words in only_warning(draft) for words in ("“More” is hidden", "hoop (object 7)"))
    draft.above = tag("group", tag("objectgroup", more, name="More"), visible=0)
    assert "“More” is hidden" in only_warning(draft)


def test_a_hidden_layer_may_be_broken_and_its_files_are_not_in_the_digest(draft):
    draft.above = tag("objectgroup", tag("object", template="spare.tx"), visible=0)
    before = draft.load()
    assert before.warnings == ()
    draft.write("spare.tx", tag("template", point("goal_peg", 0, 0)))
    assert "goal_peg" in only_warning(draft)
    assert draft.load().digest == before.digest


def test_a_refusal_names_the_slip_behind_it(draft):
    draft.pieces_layer = {"visible": 0}
    assert "“Pieces” is hidden" in str(draft.refusal())
    draft.pieces_layer, draft.pieces["first"] = {}, point("hop", 4, 5, order=1)
    assert "“hop”" in str(draft.refusal())


def test_many_slips_give_few_warnings(draft):
    draft.pieces["more"] = "".join(point("hop", 2, 2, id=id) for id in range(10, 60))
    assert len(draft.load().warnings) == 5


def test_a_missing_order_may_be_the_default_of_a_custom_class(draft):
    draft.pieces["second"] = point("hoop", 5, 2)
    assert "default of a custom class" in str(draft.refusal())
