"""An unplayable map is refused with the cause and the place."""

import os

import pytest

from tests.gardens.drafts import GARDEN, ROWS, chunks, data, gids_of, layer, point, refusal, tag


@pytest.mark.parametrize(
    ("piece", "replacement", "words", "fields"),
    [
        ("goal", "", "no goal_peg", ()),
        ("start", "", "no start_peg", ()),
        ("extra", point("start_peg", 2, 2), "more than one start_peg", ((4, 7), (2, 2))),
        ("second", point("hoop", 5, 2), "has no order", ((5, 2),)),
        ("second", point("hoop", 5, 2, order=1), "More than one hoop has the order 1", ((4, 5), (5, 2))),
        ("second", point("hoop", 5, 2, order=3), "order skips 2", ((5, 2),)),
        *[
            ("second", point("hoop", 5, 2, order=order), f"order “{order}”", ((5, 2),))
            for order in ("soon", "1.5", "0", "-2", "nan", "1e999", "{0}")
        ],
        ("second", point("hoop", 5, 2, order=2, facing="NE"), "facing “NE”", ((5, 2),)),
        ("second", point("hoop", 6, 3, order=2), "A post of the hoop (object 9 on layer “Pieces”", ((7, 3),)),
        ("second", point("hoop", 6, 5, order=2), "on another piece", ((5, 5),)),
        ("goal", point("goal_peg", 0, 2), "off the lawn at field 0, 2", ((0, 2),)),
        ("goal", point("goal_peg", 40, -2), "outside the map at field 40, -2", ((8, 0),)),
        ("goal", point("goal_peg", 4, 5), "on another piece", ((4, 5),)),
        ("goal", point("goal_peg", 2, 4), "on another piece", ((2, 4),)),
        ("tree", point("tree", 7, 4), "off the lawn", ((7, 4),)),
        ("goal", tag("object", template="lost.tx"), "lost.tx is missing", ()),
        ("goal", tag("object", template="art/set.tsx"), "set.tsx is not a template", ()),
        ("goal", tag("object", type="goal_peg", id=4, x="inf"), "“inf” will not do as the x of “object 4”", ()),
    ],
)
def test_a_faulty_piece(draft, piece, replacement, words, fields):
    draft.pieces[piece] = replacement
    (fault,) = draft.refusal().faults
    assert words in fault.message
    assert fault.fields == fields


def test_all_faults_at_once_with_a_sketch(draft):
    draft.pieces = {"start": point("start_peg", 0, 0)}
    error = draft.refusal()
    assert all(words in str(error) for words in ("garden.tmx", "no hoop", "no goal_peg", "off the lawn"))
    assert (error.sketch.size, error.sketch.off, error.sketch.water) == ((9, 9), GARDEN.off, {(7, 3), (7, 4)})


def test_messages_count_like_tiled_and_marks_from_the_corner(draft):
    draft.header.update(infinite=1)
    draft.ground = chunks(ROWS, -20, -3)
    draft.pieces_layer = {"offsetx": -20 * 32, "offsety": -3 * 32}
    draft.pieces["goal"] = point("goal_peg", 0, 2)
    (fault,) = draft.refusal().faults
    assert "field -20, -1" in fault.message
    assert fault.fields == ((0, 2),)


@pytest.mark.parametrize(
    ("ground", "words"),
    [
        (layer(["#" * 9] * 9), "no lawn"),
        ("", "no lawn"),
        (layer(gids=gids_of(ROWS)[:-1]), "“Ground” is longer or shorter"),
        (layer(gids=[*gids_of(ROWS), 1], form="zstd"), "“Ground” is longer or shorter"),
        (layer(gids=[-1] * 81), "“Ground” is damaged"),
        (tag("layer", data("AAAA", "zlib"), name="{a}\x85", width=9, height=9), "“{a}” is damaged"),
        (tag("layer", data("AAAA", "lzma"), name="Ground", width=9, height=9), "“Ground” is damaged"),
    ],
)
def test_faulty_ground(draft, ground, words):
    draft.ground = ground
    (fault,) = draft.refusal().faults
    assert words in fault.message


def test_tiles_from_no_tileset(draft):
    draft.tilesets = ""
    assert "no tileset" in str(draft.refusal())


def test_a_missing_tileset_is_the_only_fault_and_is_watched(draft):
    draft.tilesets = tag("tileset", firstgid=1, source="elsewhere.tsx")
    error = draft.refusal()
    assert len(error.faults) == 1
    assert "elsewhere.tsx is missing" in str(error)
    assert draft.folder / "elsewhere.tsx" in error.sources


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_other_orientations(draft, orientation):
    draft.header.update(orientation=orientation)
    assert orientation in str(draft.refusal())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (" \n", "is empty"),
        ('<map width="9" height="9">\n<layer', "incomplete at line 2"),
        ('{"type": "map",\n"layers": [}', "incomplete at line 2"),
        ('{"layers":' + "[" * 50_000, "damaged"),
        ("<tileset/>", "not a map"),
        ('{"format": 1, "game": "croquet"}', "not a map"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a map"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        ('<!DOCTYPE map [<!ATTLIST map a CDATA "b">]><map/>', "entities"),
        ('<map width="9" height="9" tilewidth="0"/>', "tilewidth"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_file_that_is_no_map(draft, content, words):
    assert words in str(refusal(draft.write("garden.tmx", content)))


def test_no_file(tmp_path):
    assert "is missing" in str(refusal(tmp_path / "nothing.tmx"))
    assert "is a folder" in str(refusal(tmp_path))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(draft):
    os.mkfifo(draft.folder / "pipe.tsx")
    draft.tilesets = tag("tileset", firstgid=1, source="pipe.tsx")
    assert "pipe.tsx" in str(draft.refusal())


def test_a_hoop_that_leads_into_the_hedge_is_only_a_warning(draft):
    draft.pieces["second"] = point("hoop", 2, 1, order=2)
    (warning,) = draft.load().warnings
    assert "leads straight off the lawn" in warning
