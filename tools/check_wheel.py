"""Installs the wheel, and then the last commit by its git URL, outside the checkout, and plays each."""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

from tools.check_bundle.commands import a_phone, the_commands
from tools.check_bundle.system import System
from tools.check_bundle.trial import Trial

ROOT = Path(__file__).resolve().parent.parent

_PLAY_IN_DANISH = """
import sys
from pathlib import Path
import game
from game.puzzles.judging import Verdict
from game.puzzles.puzzle import trick_shots
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig
from tools.puppet.walk.puzzles import solve

assert Path(game.__file__).is_relative_to(sys.prefix)
rig = Rig(Path(sys.argv[1]), frame_rate=10, language="da")
mouse = Mouse(rig)

def press(*keys):
    rig.stage.unwind(1)
    for key in keys:
        mouse.press(key)
        rig.finish_preparing()
        rig.wait(1)

press("pastimes", "tricks", trick_shots()[0].name)
solve(rig, mouse)
assert rig.table.verdict is Verdict.SOLVED
for keys in (("pastimes", "daily", "play"), ("pastimes", "tour", "welcome", "play")):
    press(*keys)
    rig.until(lambda: rig.desk.mode.wants_an_answer)
rig.stage.unwind(1, LessonScene(rig.app, lessons_of("croquet")[0], TableSetup))
rig.stage.toasts.show("Żaneta, Ольга, Σοφία")
rig.finish_preparing()
rig.wait(1)
rig.close()
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, ROOT], check=True, capture_output=True)
        (wheel,) = folder.glob("*.whl")
        if missing := _shipped_files() - set(zipfile.ZipFile(wheel).namelist()):
            sys.exit(f"The wheel lacks {sorted(missing)}")
        venv.create(folder / "venv", with_pip=True)
        shutil.copytree(ROOT / "tools", folder / "tools")  # The puppet, without the checkout's game beside it.
        _install_and_play(folder, str(wheel))
        print("The wheel is whole.")
        if not (ROOT / ".git").exists():
            print("This is no git repository, so its URL was not tried.")
            return
        _install_and_play(folder, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
        print("The git URL is whole.")


def _install_and_play(folder: Path, *source: str) -> None:
    scripts, home = folder / "venv" / ("Scripts" if os.name == "nt" else "bin"), Path(tempfile.mkdtemp(dir=folder))
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}
    install = ("-m", "pip", "install", "-qq", "--disable-pip-version-check", *source)
    for arguments in (install, ("-c", _PLAY_IN_DANISH, str(home))):
        subprocess.run([scripts / "python", *arguments], check=True, cwd=folder, env=unseen)
    trial = Trial(System(scripts / "croquet-clover", unseen, home), home)
    the_commands(trial)
    a_phone(trial)


def _shipped_files() -> set[str]:
    files = (path for folder in ("assets", "maps") for path in (ROOT / folder).rglob("*") if path.is_file())
    return {f"game/{path.relative_to(ROOT).as_posix()}" for path in files}


if __name__ == "__main__":
    main()
