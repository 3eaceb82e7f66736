"""Starts the game from a checkout, after making `.venv` and installing what it lacks.

    python3 tools/run.py [ARGUMENTS]          the game, or any of its commands
    python3 tools/run.py test [ARGUMENTS]     the tests

It uses the standard library only, since nothing else is there yet.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LEAST_PYTHON = (3, 11)


def main(arguments: "list[str]") -> int:
    if sys.version_info < LEAST_PYTHON:
        sys.exit(f"Croquet & Clover needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not (VENV / "ready").exists() or not PYTHON.exists():
        make_venv()
    install("requirements.txt")
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        return run([PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]], cwd=ROOT)
    return run([PYTHON, ROOT / "main.py", *arguments])


def make_venv() -> None:
    print("Making .venv ...", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install the package python3-venv first.")
    (VENV / "ready").touch()


def install(name: str) -> None:
    """A stamp keeps the hash of what was installed, so a second start asks pip nothing."""
    digest, stamp = hashlib.sha256((ROOT / name).read_bytes()).hexdigest(), VENV / f"{name}.installed"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {name} ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / name)], stdout=sys.stderr):
        sys.exit(f"Could not install {name}. Check the network connection, and start again.")
    stamp.write_text(digest)


def run(command: "list[str | Path]", cwd: "Path | None" = None) -> int:
    try:
        return subprocess.call(command, cwd=cwd)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
