"""The parts of a bundle that need no build. `tools.check_bundle` plays a whole one."""

import os
import shutil
import subprocess
import sys

import font_fredoka_one
import pytest

from game import __version__, cli
from game.storage.folders import show_folder
from tools.bundle import desktop, licences
from tools.bundle.__main__ import pack
from tools.bundle.program import run_unheard

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux desktops")


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"croquet-clover {__version__}\n"


@pytest.mark.parametrize(("arguments", "cause"), [(["replay", "gone.json"], "gone.json"), (["--no-such"], "--no-such")])
def test_a_failure_with_nowhere_to_complain_is_shown(arguments, cause):
    shown = []
    assert run_unheard(lambda: cli.main(arguments), shown.append) != 0
    assert len(shown) == 1 and cause in shown[0]


def test_help_is_no_failure():
    assert run_unheard(lambda: cli.main(["--help"]), pytest.fail) == 0


def test_an_archive_over_the_limit_is_not_kept(tmp_path):
    (folder := tmp_path / "dist" / "croquet-clover").mkdir(parents=True)
    (folder / "noise").write_bytes(os.urandom(2000))
    assert __version__ in pack(folder).name
    with pytest.raises(SystemExit, match="at most"):
        pack(folder, most_bytes=2000)
    assert list(folder.parent.iterdir()) == [folder]


def test_licences_are_gathered_until_a_library_is_unknown(tmp_path):
    licences.write(tmp_path / "known", [font_fredoka_one.__file__], ["SDL2.dll", "libSDL2_ttf-2-e69aa315.so.0"])
    assert "SIL OPEN FONT LICENSE" in (tmp_path / "known" / "font-fredoka-one.txt").read_text("utf-8").upper()
    assert "Sam Lantinga: zlib.txt" in (tmp_path / "known" / "README.txt").read_text("utf-8")
    with pytest.raises(SystemExit, match="stranger"):
        licences.write(tmp_path / "unknown", [], ["libstranger.so.1"])


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's launcher")
def test_the_desktop_entries_find_the_program(tmp_path):
    (folder := tmp_path / 'Søs’ "spil" til 100% $HOME').mkdir()
    desktop.add_entry(folder)
    (folder / "croquet-clover").write_text("#!/bin/sh\necho started")
    (folder / "croquet-clover").chmod(0o755)
    subprocess.run([folder / "add-to-menu"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    for place in (folder, tmp_path / "applications"):
        assert subprocess.check_output(["gio", "launch", "./croquet-clover.desktop"], cwd=place) == b"started\n"


@on_linux
@pytest.mark.parametrize("before", [None, "/opt/lib"])
def test_a_file_manager_gets_none_of_the_bundles_libraries(monkeypatch, tmp_path, before):
    started = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "_internal", "LD_LIBRARY_PATH_ORIG": before})
    monkeypatch.setattr(subprocess, "Popen", lambda _command, env, **_streams: started.append(env))
    show_folder(tmp_path)
    assert started == [{"LD_LIBRARY_PATH": before} if before else {}]
