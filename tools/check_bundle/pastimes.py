"""Trials of what there is to do alone."""

import shutil

from game.puzzles.puzzle import trick_shots
from game.scenes.review.sheet import ReviewSheet
from game.scenes.table.hand import spread_out
from game.ui.chores import finish
from tools.check_bundle.trial import OLD_HOME, Trial
from tools.check_bundle.window import WHOLE, Echo
from tools.puppet.gardener import Gardener
from tools.puppet.walk.puzzles import solve
from tools.puppet.walk.review import await_findings


def a_puzzle(trial: Trial) -> None:
    trial.settle(language="da")
    name, progress = trick_shots()[0].name, trial.home / "puzzles.json"
    with trial.twin("da") as twin, trial.window() as window:
        window.follow(twin, "pastimes", "daily")
        window.resemble(twin, WHOLE)
        window.photograph("daily")
        window.follow(twin, "close", "tricks", name)
        solve(twin, Echo(twin, window))
        window.until("a solved puzzle", lambda: progress.exists() and name in progress.read_text("utf-8"))
        window.resemble(twin, WHOLE)
        window.photograph("puzzle")


def the_tour(trial: Trial) -> None:
    trial.settle(language="en")
    with trial.twin("en") as twin, trial.window() as window:
        window.follow(twin, "pastimes", "tour")
        window.resemble(twin, WHOLE)
        window.photograph("tour-map")
        window.follow(twin, "welcome", "play")
        twin.until(lambda: twin.desk.mode.wants_an_answer)
        layout = twin.display.layout
        window.resemble(twin, layout.board)
        trial.click_until(window, "1 shoot", spread_out(layout.hand, 6)[0].centre, layout.board.center)
        window.photograph("tour-stop")


def the_workshop(trial: Trial) -> None:
    trial.settle(language="en")
    with trial.twin("en") as twin, trial.window() as window:
        window.follow(twin, "play-croquet", "garden", "new", "choice-roses")
        gardener = Gardener(Echo(twin, window))
        gardener.go_to((1, 1))
        gardener.gadget.confirm()
        window.follow(twin, "test")
        window.until("the bots’ test", trial.system.workers)
        while (survey := gardener.workshop.testing.survey) and not survey.done:
            gardener.workshop.tick()
        window.resemble(twin, WHOLE)
        window.photograph("workshop")
        window.follow(twin, "save")
        window.until("a saved garden", lambda: any(trial.home.glob("gardens/**/*.tmx")))


def a_review(trial: Trial) -> None:
    trial.settle(language="en")
    finished = shutil.copytree(OLD_HOME / "finished", trial.home / "finished")
    with trial.twin("en") as twin, trial.window() as window:
        window.follow(twin, "matches", f"review-{min(finished.iterdir()).stem}")
        window.until("the review’s worker", trial.system.workers)
        sheet = twin.top
        assert isinstance(sheet, ReviewSheet)
        await_findings(twin, sheet)
        finish(sheet.work_ahead)
        window.resemble(twin, WHOLE)
        window.photograph("review")
