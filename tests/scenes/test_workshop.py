"""The workshop, by real input events."""

import pygame
import pytest

from game.gardens.catalogue import open_garden
from game.resources import MAPS
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import MAX_HOOPS, Hoop
from game.scenes.dialogs.gardens import GardenPicker
from game.scenes.workshop.kit import Brush, Tool
from game.storage.folders import gardens_folder
from game.ui.gestures import Verb
from game.workshop.draft import Tree
from game.workshop.opening import open_draft, starter_draft
from game.workshop.painting import rectangle
from game.workshop.tiles import Tile
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.rig import dealt

pytestmark = pytest.mark.usefixtures("bare_lawns")


def begin(gadget, *keys):
    gardener = Gardener(gadget)
    gardener.press("play-croquet", "garden", "new", *keys)
    return gardener, gardener.workshop.bench


def edit(gadget, path):
    gardener = Gardener(gadget)
    gardener.press("play-croquet", "garden")
    gadget.rig.top.look_at(path)
    gadget.rig.top.entry(path)
    gadget.rig.top.refresh()
    gardener.press("edit")
    return gardener


def test_a_garden_is_built_with_a_pad_alone_and_a_match_is_won_in_it(open_window, home):
    rig = open_window(draws=False, speed="instant")
    pad = Pad(rig)
    gardener, _bench = begin(pad, "clear", "theme", "title", "letter-P", "letter-A", "letter-D", "done")
    gardener.press("size", "in-S", "in-S", "in-E", "done")
    gardener.go_to((2, 2))
    pad.do(Verb.NEXT)
    gardener.stroke((2, 2), (3, 2))
    pad.do(Verb.NEXT)
    gardener.stroke((6, 8))
    pad.do(Verb.NEXT)
    gardener.stroke((6, 10))
    pad.do(Verb.READ)
    gardener.stroke((6, 6))
    gardener.press("save", "gardens")
    path = gardens_folder(home) / "pad.tmx"
    assert (type(rig.top), rig.top.focus.key) == (GardenPicker, str(path))
    pad.confirm()
    pad.press("start")
    for _game in range(12):
        People(rig, pad).play_to_the_results()
        if rig.match.header.bots[rig.match.state.finished[0]] is None:
            break
        pad.press("rematch")
    kept, garden = rig.match.header.garden, rig.match.state.table.garden
    assert (kept["title"], kept["theme"], sorted(kept["water"])) == ("Pad", "cottage", [[2, 2], [3, 2]])
    assert (garden.size, garden.start, garden.goal) == ((14, 15), (6, 10), (6, 6))
    assert garden.hoops == (Hoop((6, 8), Direction.N),)
    assert rig.match.header.bots[rig.match.state.finished[0]] is None


def test_each_device_paints_and_a_stroke_is_one_step(rig, device):
    gardener, bench = begin(device(rig), "clear", "tool-water", "choice-reeds")
    bare = bench.draft
    gardener.stroke((7, 7), (9, 7), (9, 8))
    assert bench.draft.sketch().water == {(7, 7), (8, 7), (9, 7), (9, 8)}
    assert bench.draft.ground_at((8, 7)) is Tile.REEDS
    gardener.press("undo")
    assert bench.draft == bare
    gardener.press("brush-rectangle")
    gardener.stroke((9, 8), (5, 5), (7, 6))
    assert bench.draft.sketch().water == set(rectangle((7, 6), (9, 8)))
    gardener.press("tool-lawn", "brush-fill")
    gardener.stroke((8, 7))
    assert bench.draft == bare
    gardener.press("tool-ornament", "brush-large")
    gardener.stroke((8, 7))
    assert [field for field, _decor in bench.draft.look().decor] == rectangle((7, 6), (9, 8))
    gardener.press("tool-eraser")
    gardener.stroke((8, 7))
    assert bench.draft == bare
    gardener.press("undo", "undo", "redo")
    assert len(bench.draft.look().decor) == 9


def test_each_device_places_and_moves_pieces(rig, device):
    gardener, bench = begin(device(rig), "clear", "tool-tree")
    gardener.stroke((7, 7), (7, 10))
    gardener.press("tool-hoop", "choice-w")
    gardener.stroke((9, 9))
    gardener.press("tool-move")
    gardener.stroke((9, 10), (10, 8))
    assert (bench.draft.trees, bench.draft.hoops) == ((Tree((7, 7), (1, 4)),), (Hoop((10, 7), Direction.W),))


def test_a_clicked_hoop_has_buttons_and_a_right_click_removes(mouse):
    gardener, bench = begin(mouse, "tool-move")
    first, second, *rest = bench.draft.hoops
    gardener.stroke(first.at)
    gardener.press("turn", "later")
    assert bench.draft.hoops == (second, Hoop(first.at, first.facing.turned(2)), *rest)
    gardener.press("remove")
    gardener.go_to(second.at)
    mouse.back()
    assert (bench.draft.hoops, mouse.rig.top) == (tuple(rest), gardener.workshop)


@pytest.mark.parametrize("gadget", [Keyboard, Pad])
def test_a_tapped_hoop_stays_in_hand_to_be_turned_and_numbered(rig, gadget):
    gardener, bench = begin(hands := gadget(rig), "tool-move")
    before = bench.draft
    first, second, *rest = before.hoops
    for finish, hoops in (
        (hands.back, before.hoops),
        (hands.confirm, (second, Hoop((8, 12), first.facing.turned(2)), *rest)),
    ):
        gardener.stroke(first.at)
        hands.do(Verb.READ)
        hands.do(Verb.NEXT)
        gardener.go_to((8, 12))
        Mouse(rig).move(gardener.workshop.view.viewport.at((2, 2)))
        finish()
        assert (bench.stroke, bench.draft.hoops) == (None, hoops)
    hands.tap(*(["lefttrigger"] if gadget is Pad else ["z", pygame.KMOD_CTRL]))
    assert bench.draft == before


def test_keys_number_remove_and_draw_a_rectangle_without_holding(keys):
    gardener, bench = begin(keys)
    *others, last = bench.draft.hoops
    gardener.go_to(last.at)
    keys.tap("1")
    assert bench.draft.hoops == (last, *others)
    keys.tap("delete")
    for key in "rre":
        keys.tap(key)
    assert (bench.draft.hoops, bench.kit.tool, bench.kit.brush) == (tuple(others), Tool.WATER, Brush.RECTANGLE)
    gardener.stroke((2, 4))
    gardener.stroke((3, 5))
    assert bench.draft.sketch().water >= set(rectangle((2, 4), (3, 5)))


def test_a_fault_shows_before_the_stroke_ends_and_goes_with_it(mouse):
    gardener, bench = begin(mouse)
    inspection, start = gardener.workshop.inspection, bench.draft.start
    gardener.go_to(start)
    gardener.hold(True)
    assert [fault.fields for fault in inspection.verdict.faults] == [(start,)]
    gardener.hold(False)
    gardener.press("faults")
    assert mouse.rig.top.text.startswith("The start peg is off the lawn.")
    gardener.press("ok", "undo")
    mouse.rig.until(lambda: inspection.verdict.playable, 1)


def test_a_hoop_too_many_is_refused_in_words(mouse):
    gardener, bench = begin(mouse, "clear", "tool-hoop")
    for number in range(MAX_HOOPS + 1):
        gardener.stroke((2 + 3 * (number % 4), 1 + number // 4))
    assert (len(bench.draft.hoops), "no more than 32" in mouse.rig.stage.toasts.text) == (MAX_HOOPS, True)


def test_a_held_button_goes_on_resizing_and_a_surprise_can_be_undone(rig, mouse):
    gardener, bench = begin(mouse, "size")
    before = bench.draft
    mouse.move(rig.widget("out-W").rect.center)
    gardener.hold(True)
    rig.wait(1)
    gardener.hold(False)
    assert bench.draft.size[0] > before.size[0] + 5
    gardener.press("done", "surprise")
    assert bench.draft.title != before.title
    gardener.press("undo", "undo")
    assert bench.draft == before


def test_leaving_asks_only_about_unsaved_work(rig, keys, home):
    gardener, _bench = begin(keys)
    keys.back()
    gardener.press("new")
    gardener.stroke((2, 4))
    keys.back()
    keys.back()
    assert rig.top is gardener.workshop
    keys.back()
    gardener.press("discard", "new")
    assert (rig.top.bench.draft, list(home.rglob("*.tmx"))) == (starter_draft(), [])


def test_a_built_in_garden_becomes_a_copy_once(rig, mouse, home):
    original = (path := open_garden("first-steps", []).path).read_bytes()
    gardener = edit(mouse, path)
    gardener.press("theme", "save")
    (copy,) = gardens_folder(home).glob("*.tmx")
    assert ("copy" in rig.top.title(), "game’s own" in rig.top.text, str(copy) in rig.top.text) == (True,) * 3
    gardener.press("stay", "author", "letter-O", "done", "leave", "save", "gardens")
    assert (list(gardens_folder(home).glob("*.tmx")), open_draft(copy).draft.author) == ([copy], "O")
    assert open_draft(copy).draft.title == "First Steps (copy)"
    assert (path.parent, path.read_bytes(), rig.top.focus.key) == (MAPS, original, str(copy))


def test_each_device_edits_the_description_and_it_is_saved(rig, device, home):
    gardener, bench = begin(device(rig), "description", "letter-H", "letter-I", "letter-.", "space", "letter-B", "done")
    assert bench.draft.description == "Hi. B"
    gardener.press("description", "earlier", "space", "shift", "letter-O", "letter-X", "erase", "done", "save")
    (saved,) = gardens_folder(home).glob("*.tmx")
    assert open_draft(saved).draft.description == "Hi O. B"
    gardener.press("stay", "description", "clear", "done")
    assert bench.draft.description == ""


def test_a_typed_description_ends_at_the_limit_and_can_be_left_or_undone(rig, keys):
    gardener, bench = begin(keys, "description")
    keys.type("Never mind")
    keys.back()
    assert not bench.history.can_undo
    gardener.press("description")
    keys.type("<{ø}>" * 300)
    rig.stage.paint(rig.screen)
    keys.confirm()
    assert bench.draft.description == "<{ø}>" * 200
    gardener.press("undo")
    assert bench.draft.description == ""


def test_a_save_that_fails_says_why_and_loses_nothing(rig, mouse, home):
    gardener, bench = begin(mouse, "theme")
    gardens_folder(home).write_text("in the way")
    gardener.press("leave", "save")
    assert str(gardens_folder(home)) in rig.top.text
    gardener.press("ok")
    gardens_folder(home).unlink()
    gardener.press("save")
    assert open_draft(gardens_folder(home) / "my-garden.tmx").draft == bench.draft


def test_work_that_was_left_is_offered_until_it_is_saved(open_window):
    gardener, bench = begin(Mouse(rig := open_window(draws=False)))
    gardener.stroke((2, 4), (2, 6))
    rig.post(pygame.QUIT)
    rig.frame()
    gardener = Gardener(Mouse(rig := open_window(draws=False)))
    gardener.press("play-croquet", "garden", "new", "later", "leave", "new", "recover")
    assert gardener.workshop.bench.draft == bench.draft != starter_draft()
    gardener.press("leave", "save", "gardens", "new")
    assert rig.top.bench.draft == starter_draft()


def test_the_next_game_can_be_in_a_garden_that_is_made_at_the_results(open_window):
    rig = open_window(draws=False, speed="instant")
    record = dealt("croquet", (None, "easy"), 1, "first-steps")
    rig.sit_down(record)
    People(rig, mouse := Mouse(rig)).play_to_the_results()
    Gardener(mouse).press("garden", "new", "try", "pause", "leave", "save", "gardens")
    mouse.press(rig.top.focus.key)
    assert (rig.match.header.garden["title"], {*rig.match.header.players}) == ("My garden", {*record.players})
