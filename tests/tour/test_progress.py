"""The tour's progress, as it is stored."""

import shutil
import subprocess
import sys
from pathlib import Path

from game.match.replay import replay
from game.storage.save import Attempt
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.tour import TourProgress, Visits

STORED = Path(__file__).parent.parent / "storage" / "tour"
PLAYING = """
import sys, time
from pathlib import Path
import game.scenes.tour.table
from game.scenes.tour.map import TourMap
from tools.puppet.devices import Keyboard
from tools.puppet.player import People
from tools.puppet.rig import Rig
from tools.puppet.walk.tour import play_to_the_stars

game.scenes.tour.table.new_seed = lambda: 1
rig = Rig(Path(sys.argv[1]), frame_rate=10, speed="instant")
rig.app.window.draw = lambda: None
keys = Keyboard(rig)
rig.stage.push(TourMap(rig.app))
keys.confirm()
keys.press("play")
play_to_the_stars(rig, People(rig, keys))
keys.press("next")
keys.press("play")
People(rig, keys).play_until(lambda: rig.match.made)
time.sleep(1)
print("playing", flush=True)
time.sleep(60)
"""


def opened(home):
    progress = TourProgress(Scribe(home))
    progress.read()
    return progress


def test_stars_and_an_attempt_survive_a_kill(home, request):
    command = [sys.executable, "-c", PLAYING, home]
    with subprocess.Popen(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, text=True) as game:
        assert "playing\n" in game.stdout
        game.kill()
    progress, (saved,) = opened(home), Saves(Scribe(home)).unfinished()
    assert 1 in progress.at("welcome").stars
    assert (saved.name, saved.save.attempt) == (progress.at("coffee").latest, Attempt("coffee"))
    assert saved.save.format == 2
    assert replay(saved.save).made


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
