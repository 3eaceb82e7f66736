"""Unpacks the Linux bundle, and plays it with no Python on the path. It needs Xvfb and xdotool."""

import argparse
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from tools.bundle import PROGRAM
from tools.check_bundle.system import FOLDER, System
from tools.check_bundle.trials import TRIALS, try_all
from tools.puppet.xvfb import virtual_display


def main() -> None:
    trials = {trial.__name__: trial for trial in TRIALS}
    parser = argparse.ArgumentParser(prog="python -m tools.check_bundle", description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--only", nargs="+", choices=trials, default=list(trials), metavar="TRIAL", help="%(choices)s")
    args = parser.parse_args()
    (pictures := args.archive.with_name("pictures")).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name, virtual_display() as display:
        shutil.unpack_archive(args.archive, folder := Path(name).resolve() / FOLDER)
        program = folder / PROGRAM / PROGRAM
        bare = {"PATH": name, "HOME": name, "LANG": "C.UTF-8", "DISPLAY": display}
        bare |= {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        try_all(System(program, bare, pictures, lambda: _workers_of(program)), [trials[each] for each in args.only])


def _workers_of(program: Path) -> int:
    count = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "exe").readlink() == program:
                count += b"--multiprocessing-fork" in (process / "cmdline").read_bytes()
    return count


if __name__ == "__main__":
    main()
