"""Whether a window can be opened."""

import os
import subprocess
import sys
from functools import cache
from tempfile import TemporaryDirectory

from game.cli.terminal import REFUSED
from game.resources import ASSETS

_TRIAL = """
import os
from game.cli import main
from game.scenes import launch
launch.run = lambda *arguments: os._exit(0)
raise SystemExit(main([]))
"""


@cache
def has_display() -> bool:
    """Starts the game as a player would, in another process, so that this one is measured without pygame."""
    with TemporaryDirectory() as home:
        env = os.environ | {"CROQUET_CLOVER_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        trial = subprocess.run([sys.executable, "-c", _TRIAL], cwd=ASSETS.parent, env=env, stderr=subprocess.DEVNULL)
    return trial.returncode != REFUSED
