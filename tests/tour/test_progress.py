"""The tour's progress, as it is stored."""

import shutil
from pathlib import Path

from game.match.replay import replay
from game.storage.save import Attempt
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.tour import TourProgress, Visits

STORED = Path(__file__).parent.parent / "storage" / "tour"


def opened(home):
    progress = TourProgress(Scribe(home))
    progress.read()
    return progress


def test_two_windows_keep_each_others_stars(home):
    one, other = opened(home), opened(home)
    one.add("welcome", Visits(frozenset({1, 2})))
    other.add("welcome", Visits(frozenset({1, 3})))
    one.add("coffee", Visits(frozenset({1})))
    one.read()
    other.read()
    assert [opened(home).at(stop).stars for stop in ("welcome", "coffee")] == [{1, 2, 3}, {1}]


def test_stored_progress_opens_whole(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    progress, saved = opened(home), Saves(Scribe(home)).latest()
    assert progress.at("welcome").stars == {1, 3}
    assert progress.at("coffee").losses_left == 2
    assert (saved.name, saved.save.attempt) == (progress.at("coffee").latest, Attempt("coffee", hinted=True))
    assert len(replay(saved.save).made) == len(saved.save.moves) > 0


def test_a_newer_file_is_left_alone_and_the_window_still_goes_on(home):
    home.mkdir(exist_ok=True)
    (home / "tour.json").write_text(newer := '{"format": 99}')
    progress = opened(home)
    progress.add("welcome", Visits(frozenset({1})))
    progress.read()
    assert (home / "tour.json").read_text() == newer
    assert progress.reached(["welcome", "coffee", "hedge"]) == 2


def test_a_damaged_file_is_kept_and_its_last_good_copy_used(home):
    progress = opened(home)
    progress.add("welcome", Visits(frozenset({1, 2})))
    progress.read()
    (home / "tour.json").write_text("{half")
    assert opened(home).at("welcome").stars == {1, 2}
    assert (home / "tour.json.damaged-1").read_text() == "{half"
