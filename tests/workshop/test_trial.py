import time
from dataclasses import replace

import pygame
import pytest

from game.match.jobs import Errand
from game.match.worker import WorkerThinker
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Hoop
from game.scenes.dialogs.sheet import Dialog
from game.scenes.workshop.trial import TrialResults, TrialTable
from game.ui.gestures import Verb
from game.workshop import survey as surveys
from game.workshop.draft import Draft
from tests.workers import worker_ids
from tools.puppet.devices import Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.player import People
from tools.puppet.walk.trial import await_games

SHORT = replace(Draft.blank((9, 11)), hoops=(Hoop((4, 5), Direction.N),), start=(4, 8), goal=(4, 2), theme="dusk")


@pytest.fixture
def errands(rig, monkeypatch):
    """The jobs that are handed to a worker that never gets round to them."""
    handed = []
    monkeypatch.setattr(rig.app.thinker, "start", lambda job: handed.append(Errand(job)) or handed[-1])
    return handed


def at_work(gadget, draft=SHORT):
    gadget.rig.app.change(speed="instant")
    gardener = Gardener(gadget)
    gardener.press("play-croquet", "garden", "new")
    gardener.workshop.bench.change(draft)
    gardener.workshop.refresh()
    gadget.rig.frame()
    return gardener


def files_in(rig, home):
    rig.app.scribe.flush()
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_a_try_that_is_played_out_leaves_no_trace_and_the_work_as_it_was(rig, device, home):
    gardener = at_work(gadget := device(rig))
    gardener.press("tool-water")
    gardener.stroke((1, 1))
    bench = gardener.workshop.bench
    draft, settings, files = bench.draft, rig.app.settings, files_in(rig, home)
    gardener.press("try")
    assert rig.match.header.garden["water"] == [[1, 1]] and rig.match.header.garden["theme"] == "dusk"
    assert rig.match.header.levels == (None, "normal", "normal", "normal")
    People(rig, gadget).play_until(lambda: isinstance(rig.top, TrialResults) and rig.top.listening)
    gadget.press("workshop")
    assert rig.top is gardener.workshop
    assert (bench.draft, bench.cursor, rig.app.settings, files_in(rig, home)) == (draft, (1, 1), settings, files)
    gardener.press("undo")
    assert bench.draft == SHORT


def test_a_try_can_be_started_again_and_left(rig, keys):
    gardener = at_work(keys)
    gardener.press("try")
    first = rig.match
    keys.do(Verb.PAUSE)
    keys.press("again")
    assert isinstance(rig.top, TrialTable) and rig.match.header.seed != first.header.seed
    keys.do(Verb.PAUSE)
    keys.press("leave")
    assert rig.top is gardener.workshop


@pytest.mark.parametrize("button", ["try", "test"])
def test_a_faulty_draft_says_what_to_mend(rig, mouse, button):
    gardener = at_work(mouse, replace(SHORT, goal=None))
    gardener.press(button)
    assert isinstance(rig.top, Dialog) and rig.top.text == "The garden needs a goal peg."
    assert not gardener.workshop.testing.begun


def test_the_test_outlasts_a_new_theme_but_not_a_new_course(rig, device, errands):
    gardener = at_work(device(rig))
    gardener.press("tool-hedge", "test")
    bench, testing = gardener.workshop.bench, gardener.workshop.testing
    bench.change(bench.draft.worded(theme="autumn"))
    rig.frame()
    assert testing.survey is not None
    gardener.stroke((1, 1))
    assert testing.survey is None and errands[-1].cancelled and rig.widget("test").label == "Let bots test"


def test_leaving_the_workshop_stops_the_bots(rig, mouse, errands):
    at_work(mouse).press("test", "leave", "discard")
    assert errands and not any(errand.wanted for errand in errands)


def test_the_dots_lie_where_balls_rolled_and_can_be_hidden(open_window, bare_lawns, monkeypatch):
    monkeypatch.setattr(surveys, "GAMES", 3)
    rig = open_window(draws=False, reduced_motion=True)
    gardener = at_work(Mouse(rig))
    gardener.press("test")
    await_games(gardener, 3)
    workshop = gardener.workshop
    visits, garden = workshop.testing.survey.visits, SHORT.garden()
    busiest = max(visits.keys() - {garden.start, garden.goal, *garden.gaps}, key=visits.get)
    unvisited = next(field for field in SHORT.fields if field not in visits)

    def colours():
        rig.finish_preparing()
        rig.stage.paint(rig.screen)
        places = (workshop.view.viewport.at((x + 0.2, y)) for x, y in (busiest, unvisited))
        return [rig.screen.get_at(pygame.Vector2(place) * rig.stage.scale) for place in places]

    shown = colours()
    gardener.press("test")
    hidden = colours()
    assert shown[0] != hidden[0] and shown[1] == hidden[1]


def test_the_games_are_played_in_the_worker(open_window):
    rig = open_window(draws=False, thinker=WorkerThinker())
    gardener = at_work(Mouse(rig))
    gardener.press("test")
    survey = gardener.workshop.testing.survey
    while survey.tally.games < 2:
        time.sleep(0.01)
        rig.frame()
    assert worker_ids() and survey.tally.lengths[0] == survey.series.play(0).turns
