"""The game is killed at a random moment, as by a power cut."""

import subprocess
import sys
import time
from random import Random

from game.match.replay import replay
from game.storage.saves import Saves
from game.storage.scribe import Scribe

PLAYING = """
import sys, time
from pathlib import Path
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt

rig = Rig(Path(sys.argv[1]), speed="instant")
seats = [None, "easy", "easy", "easy"]
rig.sit_down(dealt("croquet", seats, int(sys.argv[2]), "manor-park", variants=("back-and-forth",)))
rig.after_frame = lambda _: (print(time.time(), len(rig.match.made), flush=True), time.sleep(1 / 60))
People(rig, Mouse(rig)).play_to_the_results()
"""


def test_the_save_opens_and_lacks_at_most_the_last_second(tmp_path, request, long):
    chance = Random(0)
    for number in range(100 if long else 2):
        home = tmp_path / str(number)
        command = [sys.executable, "-c", PLAYING, home, str(number)]
        with subprocess.Popen(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, text=True) as game:
            lines = [game.stdout.readline() for _ in range(2)]
            time.sleep(chance.uniform(1.1, 2))
            killed_at = time.time()
            game.kill()
            lines += game.stdout.readlines()
        played = [line.split() for line in lines if line[:1].isdigit() and line.endswith("\n")]
        a_second_before = max((int(moves) for at, moves in played if float(at) < killed_at - 1), default=0)
        scribe = Scribe(home)
        (saved,) = Saves(scribe).unfinished()
        assert len(replay(saved.save).made) >= a_second_before
        assert not scribe.notices
