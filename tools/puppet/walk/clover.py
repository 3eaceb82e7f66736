"""Clover's table."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from tools.puppet.rig import Rig, dealt
from tools.puppet.walk.walker import ONE_PERSON, Walker

_PILES = ["blue-skip", "orange-give", "yellow-here-next", "green-next-back"]


def play_clover(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    hand = ["blue-open", "red-hands", "red-pick", "purple-pass", "green", "lucky"]
    rivals = [["red", "purple", "yellow"], ["blue", "orange-skip"], ["green", "orange", "blue", "purple-skip"]]
    _lay_out(rig, ONE_PERSON, [hand, *rivals], _PILES)
    walker.at_a_decision()
    yield from walker.open("clover-giving", "card-4")
    walker.mouse.move(rig.display.layout.seats[2].center)
    walker.mouse.confirm()
    yield walker.at_a_decision("clover")
    walker.mouse.move(rig.widget("card-2").rect.center)
    rig.wait(0.2)
    yield "clover-preview"
    yield from walker.open("clover-laying", "card-2")
    walker.aim(1)
    yield "clover-forbidden-pile"
    walker.aim(2)
    walker.mouse.confirm()
    yield walker.during("Laid", 0.22, "clover-card-in-flight")
    yield walker.during("HandsMoved", 0.5, "clover-hands-move-round")
    colours = ("blue", "red", "orange", "purple")
    twenty = [f"{colour}{kind}" for colour in colours for kind in ("", "", "-skip", "-reverse", "-hands")]
    others = [["yellow", "green"], ["yellow-skip"], ["green", "orange-give"], ["purple-pass"] * 3, ["red-pick"] * 2]
    _lay_out(rig, (None, *["normal"] * 5), [twenty, *others], ["blue-open", "red", "yellow", "green-back"])
    yield walker.at_a_decision("clover-twenty-cards")
    rig.stage.unwind(1, LessonScene(rig.app, lessons_of("clover")[-1], TableSetup))
    walker.at_a_decision()
    walker.mouse.press("card-1")
    yield walker.during("LuckShown", 0.4, "lucky-clover")


def _lay_out(rig: Rig, levels: Sequence[str | None], hands: list[list[str]], piles: list[str]) -> None:
    rig.sit_down(replace(dealt("clover", levels), position={"hands": hands, "piles": piles}))
