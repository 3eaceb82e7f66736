"""`tools/run.py` in a checkout of its own, with real environments and a pip that needs no network."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

VENV = """
import os, runpy, sys
sys.path.remove(os.path.dirname(__file__))
sys.argv.append("--without-pip")
runpy.run_module("venv", run_name="__main__")
"""
PIP = """
import pathlib, subprocess, sys, sysconfig
if pathlib.Path("offline").exists():
    sys.exit(1)
if pathlib.Path("slow").exists():
    subprocess.run([sys.executable, "-c", "import waiting"])
pathlib.Path(sysconfig.get_path("purelib"), "needed.py").touch()
"""
WAITING = """
import pathlib, time
pathlib.Path("waits").touch()
deadline = time.monotonic() + 30
while pathlib.Path("slow").exists() and time.monotonic() < deadline:
    time.sleep(0.01)
"""
GAME = "import sys, needed, waiting; print('played', *sys.argv[1:])"


class Checkout:
    def __init__(self, root, launcher):
        self.root, self.started = root, []
        (root / "tools").mkdir()
        (root / "stand-ins").mkdir()
        shutil.copy(launcher, root / "tools")
        for name, text in {"venv": VENV, "pip": PIP, "waiting": WAITING}.items():
            (root / "stand-ins" / f"{name}.py").write_text(text)
        (root / "main.py").write_text(GAME)
        (root / "requirements.txt").write_text("needed")

    def start(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, "tools/run.py", *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": str(self.root / "stand-ins")},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A shell's `&` has it ignored.
        )
        self.started.append(process)
        return process

    def start_slowly(self):
        (self.root / "waits").unlink(missing_ok=True)
        (self.root / "slow").touch()
        process = self.start()
        while not (self.root / "waits").exists():
            assert process.poll() is None
            time.sleep(0.01)
        return process

    def hurry(self):
        (self.root / "slow").unlink(missing_ok=True)

    def play(self, *arguments):
        return ended(self.start(*arguments))


def ended(process):
    """The pipes close only when every child and grandchild has ended too."""
    out, err = process.communicate(timeout=15)
    return process.returncode, out, err


FIRST_START = (0, "played\n", "Making .venv ...\nInstalling requirements.txt ...\n")


@pytest.fixture
def checkout(tmp_path, request):
    checkout = Checkout(tmp_path, request.config.rootpath / "tools/run.py")
    yield checkout
    checkout.hurry()
    for process in checkout.started:
        with process, suppress(ProcessLookupError):
            process.kill()


def test_only_the_first_start_installs(checkout):
    assert checkout.play() == FIRST_START
    assert checkout.play("a b", "--c") == (0, "played a b --c\n", "")


def test_it_rebuilds_when_python_has_become_another_version(checkout):
    checkout.play()
    venv, version = checkout.root / ".venv", "{}.{}".format(*sys.version_info)
    (venv / f"lib/python{version}").rename(venv / "lib/python3.1")
    (venv / "pyvenv.cfg").write_text((venv / "pyvenv.cfg").read_text().replace(f"= {version}", "= 3.1"))
    assert checkout.play() == FIRST_START


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_install_that_is_stopped_leaves_nothing_running_and_begins_again(checkout, number):
    process = checkout.start_slowly()
    process.send_signal(number)
    assert ended(process) == (128 + number, "", FIRST_START[2])
    checkout.hurry()
    assert checkout.play() == FIRST_START


def test_ending_the_launcher_ends_the_game(checkout):
    checkout.play()
    process = checkout.start_slowly()
    process.terminate()
    assert ended(process) == (-signal.SIGTERM, "", "")


def test_a_second_first_start_waits_for_the_first(checkout):
    first, second = checkout.start_slowly(), checkout.start()
    assert second.stderr.readline().startswith("Waiting for another start")
    checkout.hurry()
    assert (ended(first), ended(second)) == (FIRST_START, (0, "played\n", ""))


def test_an_install_that_fails_is_tried_again_in_the_same_environment(checkout):
    (checkout.root / "offline").touch()
    status, _, complaint = checkout.play()
    assert (status, "Check the network" in complaint) == (1, True)
    (checkout.root / "offline").unlink()
    assert checkout.play() == (0, "played\n", "Installing requirements.txt ...\n")
