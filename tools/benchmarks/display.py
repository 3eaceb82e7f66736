"""Whether a window can be opened."""

import subprocess
import sys
from functools import cache

from game.resources import ASSETS

_NONE = 2
_TRIAL = f"""
from game.ui.window import NoDisplayError, Window
try:
    Window("")
except NoDisplayError:
    raise SystemExit({_NONE})
"""


@cache
def has_display() -> bool:
    """Asks in another process, so that this one is measured without pygame."""
    return subprocess.call([sys.executable, "-c", _TRIAL], cwd=ASSETS.parent) != _NONE
