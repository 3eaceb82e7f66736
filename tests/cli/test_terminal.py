"""Every command, in a terminal that is not as it should be."""

import errno
import io
import json
import os
import subprocess
import sys
from multiprocessing import active_children
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli import main
from game.match import simulation
from game.match.simulation_tally import Tally
from game.resources import MAPS

ROOT = MAPS.parent
RECORD = ROOT / "tests/rules/records/clover-skip.json"
SIMULATE = ["simulate", "clover", "--games", "1"]
COMMANDS = [["replay", str(RECORD)], ["check-map", str(MAPS / "first-steps.tmx")], SIMULATE]


class Broken(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, _text):
        raise OSError(self.number, os.strerror(self.number))


def closed():
    stream = io.TextIOWrapper(io.BytesIO())
    stream.close()
    return stream


@pytest.mark.parametrize("arguments", [*COMMANDS, ["--help"]])
@pytest.mark.parametrize(
    ("number", "status", "complaint"),
    [(errno.ENOSPC, 2, os.strerror(errno.ENOSPC)), (errno.EPIPE, 1, ""), (errno.EINVAL, 1, "")],
    ids=["full", "closed pipe", "closed pipe on Windows"],
)
def test_output_that_cannot_be_written(capsys, monkeypatch, arguments, number, status, complaint):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Broken(number))
        assert main(arguments) == status
    assert capsys.readouterr().err == (complaint and f"Standard output cannot be written: {complaint}.\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_python_does_not_complain_again_at_exit():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, ROOT / "main.py", "--help"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize("arguments", COMMANDS)
@pytest.mark.parametrize("stream", [lambda: None, closed], ids=["none", "closed"])
def test_no_streams_at_all(monkeypatch, arguments, stream):
    monkeypatch.setattr(sys, "stdout", stream())
    monkeypatch.setattr(sys, "stderr", stream())
    assert main(arguments) == 0


@pytest.mark.parametrize("stream", [lambda: None, lambda: Broken(errno.ENOSPC)], ids=["none", "full"])
def test_results_do_not_depend_on_standard_error(capsys, monkeypatch, stream):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream())
        assert main(["replay", "--json", "missing.json", str(RECORD)]) == 2
    assert ["error" in json.loads(line) for line in capsys.readouterr().out.splitlines()] == [True, False]


def status_of(arguments):
    try:
        return main(arguments)
    except SystemExit as leaving:
        return leaving.code


@pytest.mark.parametrize("words", ["chess", "clover --games 0", "clover --games many", "croquet --garden moon", ""])
def test_a_refusal_is_a_line_of_json_too(capsys, words):
    assert status_of(["simulate", *words.split(), "--json"]) == 2
    out, err = capsys.readouterr()
    assert json.loads(out) == {"error": err.splitlines()[-1]}


@pytest.mark.parametrize(
    "words",
    ["--{}", "{}", "play {}", "play --garden {}", "replay {}", "check-map {}", "new-map {}.png", "simulate {}"],
)
@pytest.mark.parametrize("argument", ["\x1b[31m\x9b2J\x07", "x" * 300], ids=["escapes", "long"])
def test_an_odd_argument_is_refused_in_plain_text(capsys, words, argument):
    assert status_of(words.format(argument).split()) == 2
    complaint = capsys.readouterr().err
    assert complaint
    assert complaint.replace("\n", "").isprintable()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses at any user's home")
@pytest.mark.parametrize("words", ["play", "play croquet", "simulate croquet"])
def test_the_home_of_nobody(capsys, monkeypatch, words):
    monkeypatch.setenv("CROQUET_CLOVER_HOME", "~nosuchuser/x")
    assert main(words.split()) == 2
    assert "CROQUET_CLOVER_HOME begins with ~nosuchuser" in capsys.readouterr().err


@pytest.mark.parametrize(("command", "source"), [("replay", RECORD), ("check-map", ROOT / "assets/starter.tmx")])
def test_wildcards_that_the_shell_left(capsys, tmp_path, command, source):
    (folder := tmp_path / "mine [old]").mkdir()
    (folder / "croquet-clover.tsx").write_bytes((MAPS / "croquet-clover.tsx").read_bytes())
    for name in "ab":
        (folder / f"{name}{source.suffix}").write_bytes(source.read_bytes())
    assert main([command, "--json", str(folder / f"*{source.suffix}"), str(folder / "*.none")]) == 2
    assert ["error" in json.loads(line) for line in capsys.readouterr().out.splitlines()] == [False, False, True]


def test_windows_is_not_asked_for_more_processes_than_it_can_wait_for(capsys, monkeypatch):
    def no_pipe():
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(simulation, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("game.match.crew.get_context", lambda _method: SimpleNamespace(Pipe=no_pipe))
    assert main(["simulate", "clover", "--jobs", "80"]) == 2
    assert "61 processes could not be started: Too many open files" in capsys.readouterr().err


def test_a_simulation_ends_when_one_of_its_processes_is_killed(capsys, monkeypatch):
    others, add = set(active_children()), Tally.add

    def add_and_kill(tally, outcome):
        if not tally.games:
            (set(active_children()) - others).pop().kill()
        add(tally, outcome)

    monkeypatch.setattr(Tally, "add", add_and_kill)
    assert main(["simulate", "clover", "--games", "100000", "--jobs", "2"]) == 2
    assert "One of the processes was ended from outside" in capsys.readouterr().err
    assert set(active_children()) <= others


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_the_benchmarks_without_a_display():
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and not name.startswith("SDL_")}
    command = [sys.executable, ROOT / "tools/bench.py", "--only", "start", "frames"]
    done = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "There is no display, so these are left out: start, frames. Try xvfb-run.\n"
