"""Starts the game from a checkout, after making `.venv` and installing what it lacks.

    python3 tools/run.py [ARGUMENTS]          the game, or any of its commands
    python3 tools/run.py test [ARGUMENTS]     the tests
    python3 tools/run.py bundle               a folder that plays without Python, and its archive, in `dist`

It uses the standard library only, since nothing else is there yet.
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / "ready"
"""Missing while `.venv` is being changed, so that one left half done is made anew."""
LEAST_PYTHON = (3, 11)
MOST_TEST_WORKERS = 8
WHICH_PYTHON = "import os, sysconfig as s; os.path.isdir(s.get_path('purelib')) and print(s.get_python_version())"


def main(arguments: "list[str]") -> NoReturn:
    if sys.version_info < LEAST_PYTHON:
        sys.exit(f"Croquet & Clover needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
    try:
        if arguments[:1] == ["bundle"]:
            prepare("requirements.txt", "requirements-bundle.txt")
            os.environ["PYTHONPATH"] = str(ROOT)
            become([str(PYTHON), "-m", "tools.bundle", *arguments[1:]])
        if arguments[:1] != ["test"]:
            prepare("requirements.txt")
            become([str(PYTHON), str(ROOT / "main.py"), *arguments])
        prepare("requirements.txt", "requirements-dev.txt")
        os.chdir(ROOT)
        workers = min(cores() + 1, MOST_TEST_WORKERS)  # One more, since many tests wait on a clock.
        become([str(PYTHON), "-m", "pytest", f"--numprocesses={workers}", "--dist=worksteal", *arguments[1:]])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Could not start: {error}.")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def prepare(*requirements: str) -> None:
    with one_at_a_time():
        if not venv_works():
            make_venv()
        for name in requirements:
            install(name)


@contextmanager
def one_at_a_time() -> "Iterator[None]":
    """Locks this very file: it is always there, and the system lets go of it however the process ends."""
    with Path(__file__).open("rb") as file:
        if not try_to_lock(file.fileno()):
            say("Waiting for another start to finish installing ...")
            while not try_to_lock(file.fileno()):
                time.sleep(0.1)
        yield


def try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 2**30, os.SEEK_SET)  # Far past the end, since nobody can read what is locked.
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is a drive without locks, which is no reason not to play.
        return not isinstance(error, (BlockingIOError, PermissionError))
    return True


def venv_works() -> bool:
    """Its Python is a link to the system's, which may since have gone or become another version."""
    try:
        made_for = re.search(r"^version\w* = (\d+\.\d+)", (VENV / "pyvenv.cfg").read_text("utf-8", "replace"), re.M)
        found = subprocess.run([PYTHON, "-I", "-c", WHICH_PYTHON], capture_output=True).stdout
    except OSError:
        return False
    return READY.exists() and made_for is not None and found.split() == [made_for[1].encode()]


def make_venv() -> None:
    say("Making .venv ...")
    READY.unlink(missing_ok=True)
    VENV.mkdir(exist_ok=True)  # So that a folder which cannot be written is not blamed on a missing package.
    if not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install the package python3-venv first.")
    READY.touch()


def install(name: str) -> None:
    """A stamp keeps the hash of what was installed, so a second start asks pip nothing."""
    digest, stamp = hashlib.sha256((ROOT / name).read_bytes()).hexdigest(), VENV / f"{name}.installed"
    if stamp.exists() and stamp.read_text() == digest:
        return
    say(f"Installing {name} ...")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    READY.unlink()
    installed = succeeds([*pip, "-r", str(ROOT / name)])
    READY.touch()
    if not installed:
        sys.exit(f"Could not install {name}. Check the network connection, and start again.")
    stamp.write_text(digest)


def succeeds(command: "list[str]") -> bool:
    """If the launcher is stopped meanwhile, it ends the command and whatever that has started."""
    with subprocess.Popen(command, stdout=sys.stderr or subprocess.DEVNULL, start_new_session=True) as child:
        try:
            return child.wait() == 0
        except BaseException:
            if sys.platform == "win32":
                child.kill()
            else:
                with suppress(OSError):
                    os.killpg(child.pid, signal.SIGKILL)
            raise


def become(command: "list[str]") -> NoReturn:
    """Leaves no launcher between the game and its signals, except on Windows, where Ctrl+C reaches both."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda _number, _frame: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def say(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
