"""`hard` searches in another process, and the game does not depend on that process."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import closing, nullcontext
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

from game.match import worker_process
from game.match.thinking import question_for
from game.match.worker import WorkerThinker
from tests.positions import LAWN, clover, croquet
from tests.workers import worker_ids

GIVE_UP_SECONDS = 60
HANDS = [["nice-shot", "tap", "loop"], ["no-go", "firm"]]
PILES = ["blue", "red", "orange", "purple"]


def croquet_search():
    return question_for(croquet([(7, 20), (9, 20)], HANDS), "hard")


def clover_search():
    return question_for(clover([["green", "yellow", "red"], ["red", "blue"], ["blue", "green"]], PILES), "hard")


def eventually(look):
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


@pytest.fixture
def thinker():
    eventually(lambda: not worker_ids())
    with closing(WorkerThinker()) as thinker:
        yield thinker


def test_the_answers_equal_the_inline_ones(thinker):
    for question in (croquet_search(), clover_search()):
        thinker.ask(question)
        assert eventually(thinker.poll) == question.answer()
    assert worker_ids()


def test_windows_and_other_levels_are_answered_on_the_spot(thinker):
    in_a_window = question_for(croquet([(8, 20), (1, 20)], HANDS, ["1 shoot nice-shot N"]), "hard")
    for question in (in_a_window, croquet_search()._replace(level="normal")):
        thinker.ask(question)
        assert thinker.poll() == question.answer()
    assert not worker_ids()


def test_a_new_question_forgets_the_old_one(thinker):
    thinker.ask(croquet_search())
    thinker.ask(clover_search())
    assert eventually(thinker.poll) == clover_search().answer()


def test_the_same_move_comes_if_the_worker_dies(thinker):
    thinker.warm_up()
    (first,) = eventually(worker_ids)
    thinker.ask(clover_search())
    os.kill(first, signal.SIGTERM)
    assert eventually(thinker.poll) == clover_search().answer()


def test_the_same_move_comes_if_the_worker_dies_before_it_has_taken_its_line(thinker, monkeypatch):
    context, kept = multiprocessing.get_context("spawn"), []

    def pipe_as_on_windows():
        line, far_end = multiprocessing.Pipe()
        kept.append(far_end)
        return line, nullcontext()

    dying = SimpleNamespace(Pipe=pipe_as_on_windows, Process=lambda **_: context.Process(target=int))
    monkeypatch.setattr(worker_process, "get_context", lambda _: dying)
    monkeypatch.setattr(worker_process, "MOST_STARTS", 1)
    thinker.ask(clover_search())
    assert eventually(thinker.poll) == clover_search().answer()


def test_the_same_move_comes_if_no_worker_can_be_started(thinker, monkeypatch):
    def refuse(_):
        raise OSError("no more processes")

    monkeypatch.setattr(worker_process, "get_context", refuse)
    thinker.ask(clover_search())
    assert eventually(thinker.poll) == clover_search().answer()


def counting(to):
    for number in count():
        if number == to:
            return os.getpid()
        yield 1 - 1 / (number + 1)


def failing():
    yield 0.5
    raise ValueError("no such hoop")


def test_jobs_tell_their_progress_take_turns_and_can_be_cancelled(thinker):
    endless = thinker.start(partial(counting, -1))
    eventually(lambda: endless.progress > 0.9)
    thinker.ask(clover_search())
    assert eventually(thinker.poll) == clover_search().answer()
    endless.cancel()
    assert eventually(thinker.start(partial(counting, 3)).poll) in worker_ids()
    stopped_at = endless.progress
    with pytest.raises(ValueError, match="no such hoop"):
        eventually(thinker.start(failing).poll)
    assert (endless.progress, endless.poll()) == (stopped_at, None)


def test_closing_ends_the_worker(thinker):
    thinker.ask(croquet_search())
    eventually(worker_ids)
    thinker.close()
    eventually(lambda: not worker_ids())
    assert thinker.poll() is None


def test_the_worker_does_not_outlive_a_parent_that_is_killed():
    script = (
        "import multiprocessing, sys, time; from game.match.worker import WorkerThinker\n"
        "thinker = WorkerThinker(); thinker.warm_up()\n"
        "while not multiprocessing.active_children(): time.sleep(0.01)\n"
        "print('pygame' in sys.modules, flush=True); time.sleep(600)"
    )
    parent = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)
    loaded_pygame = parent.stdout.readline().strip()
    parent.kill()
    # The worker shares the pipe, which only ends when both are gone.
    parent.communicate(timeout=GIVE_UP_SECONDS)
    assert loaded_pygame == "False"


def test_a_question_leaves_the_gardens_tables_at_home():
    match = croquet([(7, 20), (9, 20)], HANDS, garden=LAWN | {"size": [128, 128]})
    assert match.state.table.garden.course
    assert len(pickle.dumps(question_for(match, "hard"))) < 5_000
