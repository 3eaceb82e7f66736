"""Random input: at the window, and on phones."""

import pygame

from game.net.notes import Join
from game.scenes.menus.title import Title
from game.ui.pads import BUTTONS
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad

KEYS = [*["return", "up", "down", "left", "right"] * 5, *"iqehpzy123456+-a", "escape", "tab", "space", "f1", "f11"]
KEYS += ["backspace", "[7]", "[8]", "[3]"]
SIZES = [(960, 540), (961, 777), (1280, 800), (1500, 540), (1000, 600)]


class Monkey:
    def __init__(self, rig, chance, droppable):
        self.rig, self.chance, self.droppable = rig, chance, droppable
        self.mouse, self.keys, self.pads = Mouse(rig), Keyboard(rig), [Pad(rig), Pad(rig)]
        self.antics = {
            self.key: 250,
            self.click_a_widget: 220,
            self.click_anywhere: 130,
            self.point: 90,
            self.drag: 20,
            self.button: 200,
            self.stick: 70,
            self.wheel: 12,
            self.text: 10,
            self.plug: 3,
            self.focus: 3,
            self.drop: 1,
            self.resize: 2,
        }

    def act(self):
        """One event, and a frame. Returns the screen that got it."""
        screen = self.rig.top
        self.chance.choices(list(self.antics), list(self.antics.values()))[0]()
        drawn = self.rig.app.frame(self.chance.choice([0, 1 / 60, 0.1, 0.1]))
        if not self.rig.stage.scenes:
            self.rig.stage.push(Title(self.rig.app))
        self.rig.after_frame(drawn)
        return screen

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

    def drag(self):
        self.point()
        self.mouse.button(True)
        self.point()
        self.mouse.button(False)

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


class Thumb:
    """It taps whatever a phone shows, and now and then loses the line. It comes back only to the same open table."""

    def __init__(self, phone, gathering, chance):
        self.phone, self._gathering, self._chance = phone, gathering, chance
        self.taps = 0

    def act(self):
        phone, chance = self.phone, self._chance
        phone.read()
        if self._gathering.closed or chance.random() > 0.25:
            return
        if not phone.connected:
            phone.come_back()
        elif chance.random() < 0.02:
            phone.cut()
        elif phone.page.door and chance.random() < 0.7:
            phone.send(Join(chance.choice(["Anna", "Bo", "", "{}", "Åse"]), phone.page.door.portrait))
        elif key := (chance.random() < 0.6 and phone.random_key(chance)) or self._any_key():
            phone.tap(key, chance.choice([None, 300]))
            self.taps += 1

    def _any_key(self):
        page = self.phone.page
        return self._chance.choice([None, *self.phone.choices, *(each.key for each in (*page.hand, *page.phrases))])
