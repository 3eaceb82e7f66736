"""Seeded random input brings no exception, spoils no record, and leaves no screen without a way out."""

from random import Random

import pygame
import pytest

from game.match.replay import replay
from game.scenes.dialogs import gardens
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Dialog
from game.scenes.menus.title import Title
from game.scenes.table.seated import SeatedScene
from game.scenes.workshop.scene import Workshop
from game.ui import chores
from game.ui.gestures import Verb
from game.ui.pads import BUTTONS
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.rig import dealt

KEYS = [*["return", "up", "down", "left", "right"] * 5, *"iqehpzy123456+-a", "escape", "tab", "space", "f1", "f11"]
KEYS += ["backspace", "[7]", "[8]", "[3]"]
SIZES = [(960, 540), (961, 777), (1280, 800), (1500, 540), (1000, 600)]
EVENTS_A_ROUND = 500


class Monkey:
    def __init__(self, rig, chance, droppable):
        self.rig, self.chance, self.droppable = rig, chance, droppable
        self.mouse, self.keys, self.pads = Mouse(rig), Keyboard(rig), [Pad(rig), Pad(rig)]
        self.antics = {
            self.key: 250,
            self.click_a_widget: 220,
            self.click_anywhere: 130,
            self.point: 90,
            self.button: 200,
            self.stick: 70,
            self.wheel: 12,
            self.text: 10,
            self.plug: 3,
            self.focus: 3,
            self.drop: 1,
            self.resize: 2,
        }

    def play(self, events):
        for antic in self.chance.choices(list(self.antics), list(self.antics.values()), k=events):
            antic()
            self.rig.app.frame(self.chance.choice([0, 1 / 60, 0.1, 0.1]))
            if not self.rig.stage.scenes:
                self.rig.stage.push(Title(self.rig.app))

    def key(self):
        name, mod = self.chance.choice(KEYS), self.chance.choice([0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
        self.keys.key(name, True, mod)
        if self.chance.random() < 0.95:
            self.keys.key(name, False)

    def point(self):
        rect = self.rig.stage.rect
        self.mouse.move((self.chance.uniform(-9, rect.w + 9), self.chance.uniform(-9, rect.h + 9)))

    def click_anywhere(self):
        self.point()
        self.mouse.button(self.chance.random() < 0.7, self.chance.choice([1, 1, 1, 1, 1, 2, 3]))

    def click_a_widget(self):
        if widgets := self.rig.top.focus.widgets:
            self.mouse.move(self.chance.choice(widgets).rect.center)
            self.mouse.button(True)
            self.mouse.button(False)

    def button(self):
        if (pad := self.chance.choice(self.pads)).plugged:
            pad.button(self.chance.choice([*BUTTONS, "a", "a", "a"]), self.chance.random() < 0.4)

    def stick(self):
        if (pad := self.chance.choice(self.pads)).plugged:
            pad.axis(self.chance.randrange(6), self.chance.choice([0, 0, self.chance.uniform(-1, 1)]))

    def wheel(self):
        self.rig.post(pygame.MOUSEWHEEL, x=0, y=self.chance.choice([-1, 1, 3]))

    def text(self):
        self.rig.post(pygame.TEXTINPUT, text=self.chance.choice(["Å", " ", "{}", "%d", "😀", "\t", "W" * 30]))

    def plug(self):
        pad = self.chance.choice(self.pads)
        pad.pull_out() if pad.plugged else pad.plug_in()

    def focus(self):
        self.rig.post(self.chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))

    def drop(self):
        self.rig.post(pygame.DROPFILE, file=str(self.chance.choice(self.droppable)))

    def resize(self):
        self.rig.app.window.native.size = self.chance.choice(SIZES)

    def let_go(self):
        """A fresh pad and fresh keys, with nothing held."""
        Pad.pull_all_out()
        for name in KEYS:
            self.keys.key(name, False)
        for pad in self.pads:
            pad.plug_in()


def find_the_way_out(rig, gadget):
    for _ in range(60):
        if isinstance(rig.top, Title):
            return
        if isinstance(rig.top, PauseMenu):
            gadget.press("leave")
            if isinstance(rig.top, Dialog):
                gadget.press("yes")
        elif isinstance(rig.top, Workshop):
            Gardener(gadget).press("leave")
            if isinstance(rig.top, Dialog):
                gadget.press("discard")
        elif isinstance(rig.top, SeatedScene):
            gadget.press("pause") if isinstance(gadget, Mouse) else gadget.do(Verb.PAUSE)
        else:
            gadget.back()
    raise AssertionError(f"{type(gadget).__name__} finds no way out of {rig.stage.scenes}")


def begin_somewhere(rig, chance, mouse):
    """Random input alone seldom gets deep into a match."""
    if game := chance.choice(["croquet", "croquet", "clover", None]):
        levels = [None, *chance.choices([None, "easy", "normal"], k=chance.randint(2, 5))]
        garden = chance.choice(["first-steps", "standard", "manor-park"])
        rig.sit_down(dealt(game, levels, chance.randrange(999), garden, open_hands=chance.random() < 0.4))
        turns, draw = chance.randrange(16), rig.app.window.draw
        rig.app.window.draw = lambda: None
        People(rig, mouse, "easy").play_until(lambda: rig.match.state.turns >= turns or rig.match.state.finished)
        rig.app.window.draw = draw


def begin_in_the_workshop(_rig, _chance, mouse):
    Gardener(mouse).press("play-croquet", "garden", "new")


@pytest.mark.parametrize(("seed", "begin"), [*enumerate([*[begin_somewhere] * 4, begin_in_the_workshop])])
def test_random_input(open_window, request, monkeypatch, bare_lawns, long, seed, begin):
    if begin is begin_in_the_workshop and not long:
        pytest.skip("only with --long")
    monkeypatch.setattr(gardens, "show_folder", lambda _folder: None)
    monkeypatch.setattr(chores, "_SECONDS_A_FRAME", 0)  # One step a frame, however busy the machine is.
    root, rig, chance = request.config.rootpath, open_window(), Random(seed)
    droppable = [root / "maps/seaside.tmx", root / "main.py", root, *sorted(root.glob("tests/rules/records/*"))[::12]]
    rig.draw_one_frame_in(1 if long else 7)
    monkey = Monkey(rig, chance, droppable)
    for _ in range((50_000 if long else 1_000) // EVENTS_A_ROUND):
        rig.app.change(speed=chance.choice(["normal", "fast", "instant"]))
        begin(rig, chance, monkey.mouse)
        monkey.play(EVENTS_A_ROUND)
        if record := rig.app.current_record:
            assert replay(record).record.moves[: len(record.moves)] == record.moves
        monkey.let_go()
        find_the_way_out(rig, chance.choice([monkey.mouse, monkey.keys, monkey.pads[0]]))
        assert len(rig.stage.scenes) == 1
