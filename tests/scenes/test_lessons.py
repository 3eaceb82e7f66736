import pytest
from msgspec.structs import replace

from game.rules.croquet.compass import Direction
from game.scenes.dialogs.sheet import Dialog
from game.scenes.menus import learning
from game.scenes.menus.first_start import FirstStart
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from game.scenes.registry import EDITIONS
from game.scenes.table.race import RaceSheet
from tools.puppet.devices import Mouse
from tools.puppet.player import People

LESSONS = [lesson for game in EDITIONS for lesson in lessons_of(game)]


def follow(rig, gadget):
    """Does what the lesson asks, and gives the captions that were shown."""
    scene, captions = rig.top, set()
    while rig.top is scene:
        rig.until(lambda: rig.top is not scene or (rig.display.at_rest and rig.desk.mode.wants_an_answer))
        while isinstance(rig.top, RaceSheet):
            People(rig, gadget).act()
            rig.frame()
            if rig.top is scene:
                rig.until(lambda: isinstance(rig.top, Dialog))
        rig.frame()
        captions.add(scene.caption)
        if rig.top is scene and scene.lesson.watched:
            gadget.press("go-on")
        elif rig.top is scene:
            People(rig, gadget).make(0, [scene.script.expected.move])
        rig.frame()
    return captions


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_lesson_is_played_to_its_end(rig, device, lesson):
    gadget = device(rig)
    gadget.press("learn")
    gadget.press(lesson.name)
    script = rig.top.script
    captions = follow(rig, gadget)
    assert captions >= {prompt for number, prompt in lesson.prompts.items() if number > 1}
    assert (type(rig.top), rig.top.text, script.expected) == (Dialog, lesson.closing, None)
    assert rig.app.settings.lessons_done == (lesson.name,)


def test_the_menu_holds_any_number_of_lessons(rig, device, monkeypatch):
    def long_course(game):
        return [replace(lessons_of(game)[0], name=f"{game}-{number}") for number in range(23)]

    monkeypatch.setattr(learning, "lessons_of", long_course)
    gadget = device(rig)
    for key in ("learn", "clover-page", "clover-page", "clover-22"):
        gadget.press(key)
    assert rig.top.lesson.name == "clover-22"


def test_a_wrong_move_gets_a_nudge_that_shows_the_right_one(rig, mouse):
    rig.stage.push(LessonScene(rig.app, lessons_of("croquet")[1], TableSetup))
    rig.until(lambda: rig.desk.mode.dims)
    mouse.press("card-2")
    mouse.steer(rig.desk.mode.aim, Direction.E)
    mouse.confirm()
    assert (rig.match.made, rig.desk.remark) == ([], "For this lesson, try the move that is shown now.")
    assert (rig.desk.mode.held, rig.desk.mode.aim.current) == ("nice-shot", Direction.N)


def test_a_hint_waits_for_the_deal(rig, keys):
    rig.stage.push(LessonScene(rig.app, lessons_of("croquet")[6], TableSetup))
    while not rig.desk.mode.wants_an_answer:
        assert "lesson" not in rig.desk.remark
        keys.tap("h")


def test_the_lessons_are_offered_on_the_first_start_only(open_window):
    rig = open_window(welcomed=False)
    rig.until(lambda: isinstance(rig.top, FirstStart))
    Mouse(rig).press("learn-clover")
    assert (rig.top.lesson, rig.app.settings.welcomed) == (lessons_of("clover")[0], True)
