from dataclasses import replace
from random import Random

import pytest

from game.gardens.plan import CLASS_NAMES
from game.gardens.tiled.elements import class_of, properties_of
from game.i18n import speak
from game.rules.croquet.compass import Direction
from game.workshop.draft import Draft, Tree
from game.workshop.faults import judging, verdict
from game.workshop.history import EditHistory
from game.workshop.painting import erase, line, paint, rectangle, region
from game.workshop.placing import Kind, Piece, move, number, piece_at, place_hoop, place_peg, remove, turn
from game.workshop.sizing import MIN_SIDE, resize
from game.workshop.tiles import Tile
from game.workshop.tileset import own_tileset
from tests.workshop.making import SIDES, edited, fill, small

HOOP, TREE = Piece(Kind.HOOP), Piece(Kind.TREE)


def test_the_tiles_are_those_of_the_tileset():
    tiles = {int(tile.get("id")) + 1: tile for tile in own_tileset().iterfind("tile")}
    described = {gid: (class_of(tile) or None, properties_of(tile).get("decor", "")) for gid, tile in tiles.items()}
    assert [CLASS_NAMES[described.pop(gid)[0]] for gid in (4, 5, 6, 7)] == ["hoop", "start_peg", "goal_peg", "tree"]
    assert described == {tile: (tile.terrain, tile.decor) for tile in Tile if tile}


def test_an_ornament_lies_only_on_lawn():
    draft = paint(small(), [(0, 0), (1, 1), (2, 1), (-1, 50)], Tile.CLOVER)
    assert draft.look().decor == (((1, 1), "clover"), ((2, 1), "clover"))
    assert paint(draft, [(1, 1)], Tile.DUCKS).look().decor == (((1, 1), "ducks"), ((2, 1), "clover"))


def test_erasing_takes_off_one_thing_at_a_time():
    draft = paint(paint(paint(small(), [(1, 1)], Tile.SAND), [(1, 1)], Tile.PETALS), [(2, 1)], Tile.BOAT)
    once = erase(draft, [(1, 1), (2, 1), (1, 1)])
    assert not once.ornaments[once.index((1, 1))]
    assert (once.ground_at((1, 1)), once.ground_at((2, 1))) == (Tile.SAND, Tile.WATER)
    assert erase(once, [(1, 1), (2, 1)]) == small()


def test_a_fill_does_not_slip_through_a_slanting_hedge():
    draft = paint(small(), line((0, 5), (5, 0)), Tile.HEDGE)
    assert fill(draft, (1, 1), Tile.WATER).look().water == {(x, y) for x, y in rectangle((3, 3), (1, 1)) if x + y < 5}
    assert len(region(small(), (0, 0))) == 2 * (11 + 13) - 4
    assert fill(draft, (-1, 0), Tile.WATER) == draft


def test_hoops_close_up_when_one_is_numbered_or_removed():
    draft = place_hoop(place_hoop(small(), (5, 8)), (7, 4))
    draft = number(draft, piece_at(draft, (8, 4)), 1)
    assert [hoop.at for hoop in draft.hoops] == [(7, 4), (5, 6), (5, 8)]
    assert [hoop.at for hoop in remove(draft, Piece(Kind.HOOP, 1)).hoops] == [(7, 4), (5, 8)]
    for _ in range(40):
        draft = place_hoop(draft, (2, 2))
    assert len(draft.hoops) == 32


def test_pieces_turn_about_their_middles_and_stay_on_the_map():
    assert turn(small(), HOOP).hoops[0].facing is Direction.E
    assert turn(small(), TREE).trees == (Tree((2, 3), (1, 3)),)
    assert turn(turn(small(), TREE), TREE) == small()
    assert move(small(), TREE, (99, -99)).trees == (Tree((8, 0), (3, 1)),)


@pytest.mark.parametrize("side", SIDES)
def test_the_hedge_moves_with_the_side(side):
    larger = resize(small(), side, 3)
    assert larger.ground == Draft.blank((11, 16) if side in (Direction.N, Direction.S) else (14, 13)).ground
    assert larger.start == (5 + 3 * (side is Direction.W), 10 + 3 * (side is Direction.N))
    assert resize(larger, side, -3) == small()
    assert (max(resize(small(), side, 999).size), min(resize(small(), side, -999).size)) == (128, MIN_SIDE)


def test_a_stroke_is_undone_as_one_even_if_it_began_by_changing_nothing():
    history = EditHistory(small())
    history.do(first := turn(small(), HOOP))
    history.do(first)
    for x in (1, 2, 3):
        history.do(paint(history.draft, [(x, 1)], Tile.WATER), joining=True)
    history.undo()
    assert history.draft == first
    history.do(remove(first, TREE))
    assert not history.can_redo


def test_any_edits_are_undone_and_redone():
    chance, history, drafts = Random(1), EditHistory(small()), [small()]
    while len(drafts) < 100:
        history.do(edited(history.draft, chance))
        drafts += [history.draft] * (history.draft != drafts[-1])
    for draft in reversed(drafts):
        assert history.draft == draft
        history.undo()
    assert not history.can_undo
    for draft in drafts:
        assert history.draft == draft
        history.redo()


@pytest.mark.parametrize(
    ("draft", "beginning", "fields"),
    [
        (fill(small(), (1, 1), Tile.WATER), "The garden has no lawn.", ()),
        (remove(small(), HOOP), "The garden needs a hoop.", ()),
        (replace(small(), goal=None), "The garden needs a goal peg.", ()),
        (paint(small(), [(4, 6)], Tile.OAK), "A post of hoop 1 is off the lawn.", ((4, 6),)),
        (paint(small(), [(5, 10)], Tile.WATER), "The start peg is off the lawn.", ((5, 10),)),
        (place_peg(small(), Kind.GOAL, (2, 4)), "The goal peg and a tree are in each other’s way.", ((2, 4),)),
    ],
)
def test_a_fault_is_named_and_marked_at_once(draft, beginning, fields):
    (fault,) = next(judging(draft)).faults
    assert fault.message.startswith(beginning)
    assert fault.fields == fields


def test_a_ball_flies_over_four_fields_but_not_five():
    draft = move(resize(small(), Direction.N, 8), Piece(Kind.GOAL), (0, -8))
    assert verdict(paint(draft, rectangle((0, 5), (10, 8)), Tile.WATER)).playable
    speak("da")
    *earlier, last = judging(paint(draft, rectangle((0, 5), (10, 9)), Tile.WATER))
    assert not any(each.playable for each in [*earlier, last])
    assert [(fault.message[:30], fault.fields) for fault in last.faults] == [
        ("Ingen kugle kan nå målpælen. F", ((5, 2),))
    ]
