"""Croquet's table: strokes, red and blue cards, a full table, and lessons."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from game.rules.croquet.compass import Direction
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from game.scenes.table.looking_around import LookingAround
from game.scenes.table.race import RaceSheet
from game.ui.gestures import Verb
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt
from tools.puppet.walk.walker import ONE_PERSON, Walker

_BALLS = [
    {"at": [9, 14], "progress": 3},
    {"at": [5, 18], "progress": 1},
    {"at": [14, 13], "progress": 2},
    {"at": [11, 20]},
]
_HAND = ["loop", "crooked-left", "diversion", "hole", "club", "elephant"]
_RIVAL = ["nice-shot", "tap", "firm"]


def take_strokes(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    rig.sit_down(dealt("croquet", ONE_PERSON, 3))
    yield walker.at_a_decision("placing")
    lay_out_a_loop(rig)
    yield walker.at_a_decision("choosing")
    walker.mouse.move(rig.widget("card-4").rect.center)
    rig.wait(1)
    yield "reading"
    walker.mouse.move(rig.widget("card-0").rect.center)
    rig.wait(0.2)
    yield "prospects"
    aim_the_loop(walker)
    yield "aiming"
    walker.mouse.confirm()
    yield walker.during("RouteLaid", 0.7, "backswing")
    yield walker.during("Rolled", 0.45, "ball-in-flight")
    balls = [{"at": [4, 15], "progress": 1}, {"at": [7, 15]}, *_BALLS[2:]]
    _lay_out(rig, [["tap", "firm", "diversion"], [], [], []], balls=balls, draw=["copy-shot", "skewed-right"])
    walker.at_a_decision()
    walker.keys.tap("h")
    rig.wait(0.3)
    yield "hint"
    walker.mouse.press("card-1")
    walker.aim(Direction.E)
    walker.mouse.confirm()
    yield walker.during("Reflected", 0.55, "reflection")
    walker.at_a_decision()
    yield from walker.open("croqueting", "croquet")
    yield from walker.open("pause", "pause")
    yield from walker.open("leaving", "leave")


def lay_out_a_loop(rig: Rig) -> None:
    _lay_out(rig, [_HAND, _RIVAL, _RIVAL, _RIVAL])
    Walker(rig).at_a_decision()


def aim_the_loop(walker: Walker) -> None:
    walker.mouse.press("card-0")
    walker.aim(Direction.N)


def interrupt(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    balls = [_BALLS[0], {"at": [4, 17], "progress": 1}, *_BALLS[2:]]
    hands = [_HAND, ["nice-shot", "club"], _RIVAL, _RIVAL]
    _lay_out(rig, hands, ["2 shoot nice-shot N"], balls=balls, turn=2)
    yield walker.at_a_decision("stop")
    yield from walker.open("hole", "card-3")
    walker.aim(0)
    walker.mouse.confirm()
    rig.until(lambda: len(rig.display.shown.played) == 3)
    yield walker.during("CardPlayed", 0.9, "answer")
    yield walker.at_a_decision("chain")
    walker.mouse.press(rig.desk.mode.offers[0].key)
    yield walker.during("Cancelled", 0.35, "knocked-away")
    for card in ("dog", "elephant", "beer"):
        _lay_out(rig, [[card, "tap", "firm", "went-around"], _RIVAL, _RIVAL, _RIVAL])
        walker.at_a_decision()
        walker.mouse.press("card-3")
        if card != "beer":
            yield walker.during("TookEffect", 0.35, card)
    rig.until(lambda: isinstance(rig.top, RaceSheet))
    rig.wait(1)
    yield "beer"


def play_with_friends(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    rig.sit_down(dealt("croquet", (None, None, None, "easy", "normal", "easy"), 5, variants=("back-and-forth",)))
    yield walker.at_a_decision("curtain")
    people = People(rig, walker.mouse)
    people.play_until(lambda: rig.match.state.turns > 9 and rig.display.at_rest and not rig.desk.mode.curtain)
    rig.wait(0.5)
    yield "six-players"
    yield from _look_around(rig)
    walker.mouse.press("pause")
    yield from walker.open("players", "players")
    yield from walker.open("leaving-to-a-bot", "leave-1", back=2)
    rig.desk.holders.awaited[1] = 1
    rig.wait(0.5)
    yield "roll-call"
    rig.stage.unwind(1, LessonScene(rig.app, lessons_of("croquet")[3], TableSetup))
    yield walker.at_a_decision("lesson")
    rig.stage.unwind(1, LessonScene(rig.app, lessons_of("croquet")[-1], TableSetup))
    yield walker.at_a_decision("example")


def _look_around(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    walker.keys.do(Verb.READ)
    walker.keys.do(Verb.READ)
    ring = rig.top
    assert isinstance(ring, LookingAround)
    for key, note in ring.notes.items():
        if note.opens:
            walker.keys.press(key)
            rig.wait(0.5)
            yield "used-cards" if note.words else "log"
            walker.keys.back()
    rig.wait(0.5)
    yield "looking-around"
    walker.keys.back()


def _lay_out(rig: Rig, hands: list[list[str]], moves: Sequence[str] = (), **position: Any) -> None:
    position = {"balls": _BALLS, "hands": hands, **position}
    rig.sit_down(replace(dealt("croquet", ONE_PERSON), position=position, moves=tuple(moves)))
