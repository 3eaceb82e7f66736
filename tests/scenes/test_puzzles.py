"""Trick shots and today's puzzle, as they are played."""

from datetime import date, timedelta

import pygame
import pytest

from game.puzzles.daily import composition_of, puzzle_of
from game.puzzles.goals import PLAYER, Feat
from game.puzzles.judging import Verdict
from game.puzzles.puzzle import trick_shot_names, trick_shots
from game.rules.croquet.events import Rolled
from game.rules.croquet.moves import Play, Shoot
from game.rules.protocol import PASS
from game.scenes.croquet import face_up
from game.scenes.puzzles import today
from game.scenes.puzzles.today import Today
from game.scenes.puzzles.tricks import TrickShots, summary
from game.storage.puzzles import Effort, PuzzleStore
from game.storage.scribe import Scribe
from game.ui.canvas import Canvas
from game.ui.gestures import Verb
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.walk.puzzles import miss, solve

DAY = date(2027, 2, 28)
FIRST, SECOND = trick_shots()[:2]


@pytest.fixture
def rig(open_window):
    return open_window(draws=False, speed="instant")


@pytest.fixture
def clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(today, "local_date", lambda: day)

    set_to(DAY)
    return set_to


def sit_down(rig, gadget, puzzle):
    rig.stage.unwind(1, TrickShots(rig.app))
    gadget.press(puzzle.name)
    rig.until(lambda: rig.desk.awaits(PLAYER), 1)


def first(wanted):
    return next(filter(wanted, trick_shots()))


def stored(rig):
    rig.app.scribe.flush()
    return PuzzleStore(Scribe(rig.app.scribe.home)).read()


def test_each_device_solves_trick_shots(rig, device, long):
    gadget, share = device(rig), [Mouse, Keyboard, Pad].index(device)
    sample = trick_shots() if long else trick_shots()[share * 7 + 5 :: 20]
    for puzzle in sample:
        sit_down(rig, gadget, puzzle)
        solve(rig, gadget)
        assert (rig.table.verdict, rig.desk.mode.prompt) == (Verdict.SOLVED, "Solved in 1 try, with no hint.")
    assert stored(rig).tricks == tuple(puzzle.name for puzzle in sample)


def test_success_leads_on_and_keeps_nothing_but_itself(rig, keys, home):
    sit_down(rig, keys, FIRST)
    solve(rig, keys)
    keys.confirm()
    assert rig.table.puzzle is SECOND
    keys.do(Verb.PAUSE)
    keys.press("leave")
    assert isinstance(rig.top, TrickShots)
    assert rig.widget(FIRST.name).solved
    assert rig.top.focus.key == TrickShots(rig.app).focus.key == SECOND.name
    assert stored(rig).tricks == (FIRST.name,)
    assert {path.name.split(".")[0] for path in home.rglob("*.json")} == {"settings", "puzzles"}


def test_the_solved_are_counted_by_the_names_that_they_are_kept_by(rig):
    assert trick_shot_names() == tuple(puzzle.name for puzzle in trick_shots())
    for name in (SECOND.name, "of-another-version"):
        rig.app.puzzles.enter_trick(name)
    assert summary(rig.app) == f"1 of {len(trick_shots())} solved"


def test_a_failure_says_why_and_one_press_tries_again(rig, device):
    sit_down(rig, gadget := device(rig), FIRST)
    start, board = rig.display.shown, rig.table.painter.board
    miss(rig, gadget)
    assert rig.desk.mode.prompt.endswith("The turn is over, with no hoop made.")
    assert len(rig.display.shown.hands[PLAYER]) == len(start.hands[PLAYER]) - 1
    assert not stored(rig).tricks
    gadget.press("tool-retry") if device is Mouse else gadget.do(Verb.SHOUT if device is Pad else Verb.RETRY)
    assert (rig.display.shown, rig.table.painter.board) == (start, board)
    miss(rig, gadget)
    gadget.press("undo")
    assert rig.display.shown == start
    solve(rig, gadget)
    assert rig.desk.mode.prompt == "Solved in 3 tries, with no hint."


def test_a_hint_is_first_a_nudge_and_then_the_move(rig, device):
    sit_down(rig, gadget := device(rig), FIRST)
    gadget.press("hint")
    assert (rig.desk.remark, rig.desk.mode.aim) == (FIRST.hint, None)
    gadget.press("hint")
    assert "as shown" in rig.desk.remark
    gadget.steer(rig.desk.mode.aim, rig.desk.mode.aim.suggested)
    gadget.confirm()
    rig.until(lambda: rig.table.verdict is Verdict.SOLVED, 1)
    assert rig.desk.mode.prompt == "Solved in 1 try, with 2 hints."


def test_a_rival_spoils_a_shot_that_is_not_defended_and_the_table_waits(rig, mouse):
    sit_down(rig, mouse, puzzle := first(lambda puzzle: puzzle.name == "house-rules"))
    guide, people = rig.host.terms.guide, People(rig, mouse)
    people.make(PLAYER, guide.advise(rig.match, PLAYER, None).moves)
    rig.wait(10)
    (answer,) = guide.advise(rig.match, PLAYER, None).moves
    assert isinstance(answer, Play)
    assert rig.display.shown.chain[-1].card == puzzle.goal.despite
    people.make(PLAYER, [PASS])
    rig.wait(1)
    assert rig.desk.mode.prompt.endswith("played “Noodle Arms”. The turn is over, with no hoop made.")


def test_face_up_cards_are_listed_in_order_and_can_be_read_by_pad(rig, pad):
    sit_down(rig, pad, puzzle := first(lambda puzzle: puzzle.goal.despite and puzzle.face_up.draw > 1))
    listed, count = [card for card, _rect in face_up.cards(rig.display)], puzzle.face_up.draw
    assert listed[-count:] == puzzle.position["draw"][:count]
    assert set(listed[:-count]) == {card for hand in puzzle.position["hands"][1:] for card in hand}
    pad.do(Verb.READ)
    pad.do(Verb.READ)
    read = []
    for _note in rig.top.notes:
        pad.do(Verb.NEXT)
        read += [rig.top.note.card] if rig.top.note.card else []
    assert read == listed


def test_a_resting_mouse_enlarges_a_face_up_card_but_not_a_shot_that_it_ponders(rig, mouse):
    sit_down(rig, mouse, FIRST)
    card, strip = face_up.cards(rig.display)[-1]
    for rect, enlarged in ((strip, card), (rig.widget("card-0").rect, None)):
        mouse.move(rect.center)
        rig.wait(1)
        assert rig.table.card_to_enlarge() == enlarged


def test_the_bounce_that_the_aim_shows_is_the_one_that_happens(rig, mouse):
    sit_down(rig, mouse, first(lambda puzzle: puzzle.goal.feat is Feat.OFF_THE_POST and len(puzzle.moves) == 1))
    (shot,) = rig.host.terms.guide.advise(rig.match, PLAYER, None).moves
    assert isinstance(shot, Shoot)
    solve(rig, mouse)
    hit, bounce = [event for event in rig.match.events if isinstance(event, Rolled)][:2]
    mouse.press("tool-retry")
    assert rig.table.painter.board.foresee_bounce(hit) == bounce


def test_todays_puzzle_adds_to_the_streak_and_gives_a_line_to_share(rig, device, clock):
    rig.app.puzzles.enter_day(DAY - timedelta(1), Effort(1, solved=True))
    rig.stage.push(Today(rig.app))
    (gadget := device(rig)).press("play")
    assert rig.table.puzzle == puzzle_of(DAY)
    solve(rig, gadget)
    gadget.press("next")
    gadget.press("copy")
    assert pygame.scrap.get_text() == "Croquet & Clover 2027-02-28: Solved in 1 try, with no hint. 2 days in a row!"
    assert stored(rig).streak(DAY) == (2, 2)


def test_a_puzzle_that_is_solved_after_midnight_counts_for_its_own_date(rig, mouse, clock):
    rig.stage.push(sheet := Today(rig.app))
    mouse.press("play")
    mouse.press("hint")
    mouse.press("pause")
    mouse.press("leave")
    mouse.press("play")
    clock(tomorrow := DAY + timedelta(1))
    solve(rig, mouse)
    mouse.press("next")
    assert stored(rig).days == {DAY: Effort(tries=1, hints=1, solved=True)}
    assert "2027-02-28" in sheet.line
    mouse.press("new")
    mouse.press("play")
    assert rig.table.puzzle == puzzle_of(tomorrow)


def test_no_frame_waits_for_todays_puzzle_to_be_composed(rig, clock):
    composition_of.cache_clear()
    rig.stage.push(sheet := Today(rig.app))
    sheet.draw(Canvas(rig.screen, rig.stage.scale))
    assert composition_of(DAY).puzzle is None
    while not sheet.work_ahead():
        pass
    assert composition_of(DAY).puzzle.name == DAY.isoformat()
