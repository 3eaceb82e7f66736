"""The title, the settings, the set-up and the choice of a garden."""

from collections.abc import Iterator

from game.gardens.starter import write_starter
from game.scenes.dialogs.phrases import PhraseSheet
from game.scenes.menus.first_start import FirstStart
from game.storage.folders import gardens_folder
from tools.puppet.rig import Rig, dealt
from tools.puppet.walk.walker import ONE_PERSON, Walker


def open_the_menus(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    rig.wait(8)
    yield "title"
    rig.stage.push(FirstStart(rig.app))
    rig.wait(0.5)
    yield "welcome"
    walker.mouse.press("not-now")
    rig.stage.push(PhraseSheet(rig.app, lambda _phrase: None))
    rig.wait(0.5)
    yield "phrases"
    walker.mouse.press("say-sorry")
    yield from walker.open("learn", "learn")
    yield from walker.open("rule-card", "croquet-rules")
    yield from walker.open("cards", "cards", back=2)
    yield from walker.open("clover-rule-card", "clover-rules")
    yield from walker.open("clover-cards", "cards", back=3)
    yield from walker.open("settings", "settings")
    yield from walker.open("settings-screen", "tab-screen")
    yield from walker.open("settings-keys", "tab-keys")
    yield from walker.open("settings-buttons", "tab-buttons", back=1)
    yield from walker.open("set-up-clover", "play-clover", back=1)
    yield from walker.open("set-up", "play-croquet")
    yield from walker.open("rivals", "rival-1", back=1)
    yield from walker.open("portraits", "portrait-0", back=1)
    yield from walker.open("phones", "phones", back=1)
    rig.app.reception.close()
    yield from walker.open("naming", "name-0", back=2)


def choose_a_garden(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    folder = gardens_folder(rig.app.scribe.home)
    folder.mkdir(parents=True, exist_ok=True)
    broken = write_starter(folder / "broken.tmx")
    broken.write_text(broken.read_text("utf-8").replace('value="2"', 'value="1"'), "utf-8")
    walker.mouse.press("play-croquet")
    yield from walker.open("gardens", "garden")
    walker.mouse.press("page")
    yield from walker.open("broken-garden", str(broken))
    rig.sit_down(dealt("croquet", ONE_PERSON, 2, "manor-park"))
    yield walker.at_a_decision("large-garden")
