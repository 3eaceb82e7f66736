"""The set-up screen, the garden picker and the settings."""

from game.resources import MAPS
from game.scenes.dialogs.pause import PauseMenu
from game.storage.folders import gardens_folder
from game.ui.gestures import Verb
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.rig import dealt


def press(gadget, *keys):
    for key in keys:
        gadget.press(key)


def test_the_last_table_is_remembered(open_window):
    mouse = Mouse(rig := open_window(draws=False))
    press(
        mouse, "play-croquet", "remove-3", "level-1", "colour-2", "hands", "garden", str(MAPS / "seaside.tmx"), "start"
    )
    first = rig.match.header
    mouse = Mouse(rig := open_window(draws=False))
    press(mouse, "play-croquet", "start")
    assert rig.match.header == first
    assert (first.bots, first.open_hands, first.garden["title"]) == ((None, "hard", "normal"), True, "Seaside")


def test_whoever_is_most_blue_gets_the_blue_ball_and_begins(rig, mouse):
    press(mouse, "play-croquet", "begins", "start")
    header = rig.match.header
    assert (header.players[0], header.colours[0], header.bots[-1]) == ("Mette", "blue", None)


def test_in_clover_anybody_may_begin(rig, mouse):
    press(mouse, "play-clover", "begins", "begins", "start")
    assert rig.match.state.turn == 2


def test_a_typed_name_stays_text(rig, keys):
    press(keys, "play-clover", "name-0")
    keys.type("{0} %s\x1b ../Ø")
    press(keys, "done", "start")
    rig.wait(3)
    rig.app.window.stage.draw(rig.screen)
    assert rig.display.names[0] == "{0} %s ../Ø"


def test_the_picker_follows_a_map_as_it_is_saved(open_window, home):
    mouse = Mouse(rig := open_window())
    press(mouse, "play-croquet", "garden", "new", "save", "gardens")
    (path,) = gardens_folder(home).glob("*.tmx")
    whole = path.read_text("utf-8")
    for text, plays in ((whole[:300], False), (whole.replace('value="2"', 'value="3"'), False), (whole + "\n", True)):
        path.write_text(text, "utf-8")
        rig.wait(0.5)
        assert bool(rig.top.entry(path).map) == plays
    press(mouse, str(path), "start")
    garden = rig.match.state.table.garden
    path.write_text("")
    rig.wait(2)
    assert rig.match.state.table.garden is garden


def test_the_language_changes_at_once(rig, mouse):
    press(mouse, "settings", "language")
    assert rig.top.title() == "Indstillinger"


def test_a_key_can_be_rebound(open_window):
    keys = Keyboard(rig := open_window(draws=False))
    press(keys, "settings", "tab-keys", "bind-pause")
    keys.tap("m")
    rig = open_window(draws=False)
    rig.sit_down(dealt("clover", [None, "easy", "easy"]))
    Keyboard(rig).tap("m")
    assert isinstance(rig.top, PauseMenu)


def test_escape_leaves_a_name_even_when_back_is_a_letter(rig, keys):
    rig.app.change(keys={"back": "q", "hint": "escape"})
    press(keys, "play-clover", "name-0")
    keys.tap("escape")
    assert not rig.top.typing


def test_a_rebound_button_swaps_with_the_one_that_had_it(rig, pad):
    press(pad, "settings", "tab-buttons", "bind-confirm")
    pad.tap("b")
    names = rig.stage.input.pads.bindings.names
    assert (names[Verb.CONFIRM], names[Verb.BACK]) == ("b", "a")


def test_a_still_table_is_not_drawn_again(open_window):
    rig, drawn = open_window(), []
    rig.sit_down(dealt("croquet", [None, "easy"]))
    rig.wait(10)
    rig.after_frame = drawn.append
    rig.wait(2)
    assert not any(drawn)
