"""Builds the wheel, installs it outside the checkout, and checks that it carries all it needs."""

import os
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

_OPEN_A_DANISH_LESSON = """
from pathlib import Path
from game.match.thinking import InlineThinker
from game.scenes.launch import open_app
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
app = open_app(Path("home"), InlineThinker())
app.change(language="da")
app.stage.push(LessonScene(app, lessons_of("croquet")[0], TableSetup))
app.stage.toasts.show("Żaneta, Ольга, Σοφία")
for _ in range(120):
    app.frame(1 / 60)
app.close()
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, ROOT], check=True, capture_output=True)
        (wheel,) = folder.glob("*.whl")
        if missing := _shipped_files() - set(zipfile.ZipFile(wheel).namelist()):
            sys.exit(f"The wheel lacks {sorted(missing)}")
        venv.create(folder / "venv", with_pip=True)
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "CROQUET_CLOVER_HOME": name}
        for program, *arguments in (
            ("python", "-m", "pip", "install", "-qq", "--disable-pip-version-check", str(wheel)),
            ("croquet-clover", "simulate", "croquet", "--games", "2", "--garden", "lily-pond", "--json"),
            ("croquet-clover", "new-map", "mine.tmx"),
            ("python", "-c", _OPEN_A_DANISH_LESSON),
        ):
            subprocess.run([scripts / program, *arguments], check=True, cwd=folder, env=unseen)
    print("The wheel is whole.")


def _shipped_files() -> set[str]:
    files = (path for folder in ("assets", "maps") for path in (ROOT / folder).rglob("*") if path.is_file())
    return {f"game/{path.relative_to(ROOT).as_posix()}" for path in files}


if __name__ == "__main__":
    main()
