"""Tries the game on Windows, as far as wine is Windows. It needs wine, micromamba, Xvfb and xdotool.

python -m tools.wine                        every step
python -m tools.wine bundle play            only these
python -m tools.wine test --resume          the tests that have not yet passed
"""

import argparse
import shutil
import sys
from pathlib import Path

import platformdirs

from tools.check_bundle.trials import TRIALS
from tools.wine.bottle import open_bottle, set_up
from tools.wine.bundling import build, play
from tools.wine.testing import run_tests

_STEPS = ("setup", "bundle", "play", "test")
_PROGRAMS = ("wine", "wineserver", "micromamba", "Xvfb", "xdotool")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(_STEPS))
    parser.add_argument("--tests", nargs="+", default=[], metavar="PATH", help="only these folders or files of tests")
    parser.add_argument("--resume", action="store_true", help="leave out the tests that passed or were skipped before")
    trials = {trial.__name__: trial for trial in TRIALS}
    parser.add_argument("--trials", nargs="+", choices=trials, default=trials, metavar="TRIAL", help="%(choices)s")
    cache = platformdirs.user_cache_path("croquet-clover") / "wine"
    parser.add_argument("--folder", type=Path, default=cache, help="for all that is fetched and made (%(default)s)")
    args = parser.parse_args()
    if unknown := set(args.steps).difference(_STEPS):
        parser.error(f"there is no step called {min(unknown)}")
    if missing := [program for program in _PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install {', '.join(missing)} first.")
    steps = args.steps or _STEPS
    with open_bottle(args.folder.resolve()) as bottle:
        if "setup" in steps or not bottle.python.exists():
            set_up(bottle)
        if "bundle" in steps:
            build(bottle)
        if "play" in steps:
            play(bottle, [trials[name] for name in args.trials])
        if "test" in steps:
            run_tests(bottle, args.tests, args.resume)


if __name__ == "__main__":
    main()
