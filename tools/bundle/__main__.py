"""Builds the folder `croquet-clover` and an archive of it."""

import argparse
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from game import __version__
from tools.bundle import HERE, PROGRAM, ROOT, desktop

MOST_BYTES = 70_000_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py bundle", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR", help="where to (default: dist)")
    folder = parser.parse_args().into.resolve() / PROGRAM
    _freeze(folder)
    if sys.platform == "linux":
        desktop.add_entry(folder)
    archive = pack(folder)
    print(f"{archive} ({archive.stat().st_size / 1e6:.1f} MB)")


def _freeze(folder: Path) -> None:
    print(f"Building {folder} ...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={folder.parent}", f"--workpath={work}"]
        if subprocess.call([sys.executable, "-m", "PyInstaller", *options, HERE / "recipe.spec"], cwd=ROOT):
            sys.exit("The bundle could not be built.")


def pack(folder: Path, most_bytes: int = MOST_BYTES) -> Path:
    """Windows opens a zip by itself. Elsewhere a tar keeps the links and the right to run."""
    processor = sysconfig.get_platform().rpartition("-")[2]
    name = f"{PROGRAM}-{__version__}-{platform.system()}-{processor}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(folder.with_name(name)), kind, folder.parent, folder.name))
    if (size := archive.stat().st_size) > most_bytes:
        archive.unlink()
        sys.exit(f"The archive came to {size / 1e6:.1f} MB, and may be at most {most_bytes / 1e6:g} MB.")
    return archive


if __name__ == "__main__":
    main()
