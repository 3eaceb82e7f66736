"""What a player does with a bundle. Each trial has a new home folder."""

import io
import json
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import msgspec
from PIL import Image
from pygame import FRect

from game import __version__
from game.scenes.croquet.layout import lay_out
from game.scenes.table.hand import spread_out
from tools.bundle import PROGRAM, ROOT
from tools.check_bundle.system import System
from tools.check_bundle.window import SIZE, Window
from tools.puppet.phone import LOOPBACK, Phone
from tools.puppet.rig import Rig, dealt, go_headless

_OLD_HOME = ROOT / "tests" / "storage" / "format-1"
_WHOLE = FRect((0, 0), SIZE)
_MIDDLE = _WHOLE.scale_by(0.6)


@dataclass(frozen=True)
class Trial:
    system: System
    home: Path

    def output(self, *arguments: str) -> str:
        with self.system.start(self.home, *arguments) as running:
            printed = running.process.communicate(timeout=300)[0]
            assert running.process.returncode == 0, f"{arguments} failed"
        return printed

    @contextmanager
    def window(self, *arguments: str) -> Iterator[Window]:
        with self.system.start(self.home, "play", "--bind", LOOPBACK, *arguments) as running:
            yield Window(running)

    @contextmanager
    def twin(self, language: str) -> Iterator[Rig]:
        with tempfile.TemporaryDirectory() as name:
            home = shutil.copytree(self.home, Path(name) / "home")
            with closing(Rig(home, SIZE, frame_rate=10, language=language)) as rig:
                yield rig

    def moves(self) -> list[str]:
        return [move for path in self.home.glob("saves/*.json") for move in _read(path).get("moves", ())]


def try_all(system: System, trials: Iterable[Callable[[Trial], None]]) -> None:
    go_headless()
    for trial in trials:
        print(f"Trying {trial.__name__.replace('_', ' ')} ...", flush=True)
        (home := system.program.parent.with_name(trial.__name__)).mkdir()
        trial(Trial(system, home))
    print(f"The bundle plays. Look at the pictures in {system.pictures}.")


def the_commands(trial: Trial) -> None:
    assert trial.output("--version").split() == [PROGRAM, __version__]
    assert json.loads(trial.output("simulate", "clover", "--games", "4", "--jobs", "2", "--json"))["games"] == 4
    garden = trial.system.name_of(trial.home / "Æblehaven.tmx")
    for command in ("new-map", "check-map", "pack-map"):
        assert "Æblehaven" in trial.output(command, garden)


def a_turn_against_a_hard_bot(trial: Trial) -> None:
    (record := trial.home / "deal.json").write_bytes(msgspec.json.encode(dealt("croquet", [None, "hard"], seed=3)))
    layout = lay_out(_WHOLE, 2)
    lawn, first_card = layout.board.center, spread_out(layout.hand, 6)[0].centre
    with trial.window(trial.system.name_of(record)) as window:

        def clicked_to(move: str, *spots: tuple[float, float]) -> bool:
            if any(each.startswith(move) for each in trial.moves()):
                return True
            for spot in spots:
                window.click(spot)
                time.sleep(0.3)
            return False

        window.until("a placed ball", lambda: clicked_to("1 place", lawn))
        window.until("a shot", lambda: clicked_to("1 shoot", first_card, lawn))
        window.until("the bot’s shot", lambda: clicked_to("2 shoot"))
        window.photograph("turn")
        assert trial.system.workers() == 1, "the bot has no worker"
    print(*trial.moves(), sep=", ")


def a_home_of_version_1_0(trial: Trial) -> None:
    shutil.copytree(_OLD_HOME, trial.home, dirs_exist_ok=True)
    for name, state in _read(_OLD_HOME / "expected.json")["states"].items():
        (save,) = trial.home.glob(f"*/{name}.json")
        assert json.loads(trial.output("replay", "--json", trial.system.name_of(save))) == state
    with trial.twin("da") as twin, trial.window() as window:
        for key in ("matches", "statistics", "settings"):
            window.follow(twin, key)
            window.resemble(twin, _MIDDLE)
            window.photograph(f"old-{key}")
            window.follow(twin, "close")
        window.follow(twin, "continue")
        window.resemble(twin, _WHOLE)
        window.photograph("old-match")
    for old in _OLD_HOME.rglob("*.json"):
        assert (trial.home / old.relative_to(_OLD_HOME)).exists(), f"{old.name} is gone"


def the_workshop(trial: Trial) -> None:
    (trial.home / "settings.json").write_text(json.dumps({"format": 1, "welcomed": True, "language": "en"}))
    with trial.twin("en") as twin, trial.window() as window:
        window.follow(twin, "play-croquet", "garden", "new", "choice-roses")
        window.resemble(twin, _WHOLE)
        window.photograph("workshop")
        window.follow(twin, "save")
        window.until("a saved garden", lambda: any(trial.home.glob("gardens/**/*.tmx")))


def a_phone(trial: Trial) -> None:
    command = ("host", "croquet", "--seats", "person,easy", "--bind", LOOPBACK, "--port", "0", "--json")
    with trial.system.start(trial.home, *command) as running:
        assert running.process.stdout
        url, fetch = json.loads(running.process.stdout.readline())["url"], build_opener(ProxyHandler({})).open
        assert b"<html" in fetch(url).read()
        phone = Phone(url).join("Åse")
        phone.until(lambda: phone.page.hand, 120)
        Image.open(io.BytesIO(fetch(f"{url}/pictures/{phone.page.hand[0].face.picture}").read())).load()


TRIALS = (a_turn_against_a_hard_bot, a_home_of_version_1_0, the_workshop, a_phone, the_commands)


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
