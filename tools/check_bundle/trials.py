"""What a player does with a bundle. Each trial has a new home folder."""

import json
import shutil
import sys
import traceback
from collections.abc import Callable, Iterable

import msgspec

from game.scenes.croquet.layout import lay_out
from game.scenes.table.hand import spread_out
from tools.check_bundle import commands, pastimes
from tools.check_bundle.system import System
from tools.check_bundle.trial import OLD_HOME, Trial, read
from tools.check_bundle.window import MIDDLE, WHOLE
from tools.puppet.rig import dealt, go_headless


def try_all(system: System, trials: Iterable[Callable[[Trial], None]]) -> None:
    go_headless()
    failed = []
    for trial in trials:
        print(f"Trying {trial.__name__.replace('_', ' ')} ...", flush=True)
        (home := system.program.parent.with_name(trial.__name__)).mkdir()
        try:
            trial(Trial(system, home))
        except Exception:
            traceback.print_exc()
            failed.append(trial.__name__)
    if failed:
        sys.exit(f"These trials failed: {', '.join(failed)}.")
    print(f"The bundle plays. Look at the pictures in {system.pictures}.")


def a_turn_against_searching_bots(trial: Trial) -> None:
    trial.settle(stops="never")
    (record := trial.home / "deal.json").write_bytes(
        msgspec.json.encode(dealt("croquet", [None, "hard", "expert"], seed=3))
    )
    layout = lay_out(WHOLE, 3)
    lawn, first_card = layout.board.center, spread_out(layout.hand, 6)[0].centre
    with trial.window(trial.system.name_of(record)) as window:
        trial.click_until(window, "1 place", lawn)
        trial.click_until(window, "1 shoot", first_card, lawn)
        trial.click_until(window, "2 shoot")
        trial.click_until(window, "3 shoot")
        window.photograph("turn")
        assert trial.system.workers() == 1, "the bots have no worker"
    print(*trial.moves(), sep=", ")


def a_home_of_version_1_0(trial: Trial) -> None:
    shutil.copytree(OLD_HOME, trial.home, dirs_exist_ok=True)
    for name, state in read(OLD_HOME / "expected.json")["states"].items():
        (save,) = trial.home.glob(f"*/{name}.json")
        assert json.loads(trial.output("replay", "--json", trial.system.name_of(save))) == state
    with trial.twin("da") as twin, trial.window() as window:
        for key in ("matches", "statistics", "settings"):
            window.follow(twin, key)
            window.resemble(twin, MIDDLE)
            window.photograph(f"old-{key}")
            window.follow(twin, "close")
        window.follow(twin, "continue")
        window.resemble(twin, WHOLE)
        window.photograph("old-match")
    for old in OLD_HOME.rglob("*.json"):
        assert (trial.home / old.relative_to(OLD_HOME)).exists(), f"{old.name} is gone"


TRIALS = (
    a_turn_against_searching_bots,
    a_home_of_version_1_0,
    pastimes.a_puzzle,
    pastimes.the_tour,
    pastimes.the_workshop,
    pastimes.a_review,
    commands.a_phone,
    commands.a_visit,
    commands.the_commands,
)
