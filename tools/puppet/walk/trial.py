"""A garden in the workshop is tested by bots, and tried."""

from collections.abc import Iterator

from game.ui.chores import finish
from tools.puppet.devices import Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.rig import Rig

_GAMES_SHOWN = 3


def await_games(gardener: Gardener, games: int) -> None:
    """Without the frames, which only show the progress."""
    workshop = gardener.workshop
    while (survey := workshop.testing.survey) and not survey.done and survey.tally.games < games:
        workshop.tick()


def try_a_garden(rig: Rig) -> Iterator[str]:
    gardener = Gardener(Mouse(rig))
    gardener.press("play-croquet", "garden", "new", "test")
    await_games(gardener, _GAMES_SHOWN)
    rig.finish_preparing()
    finish(gardener.workshop.view.work_ahead)
    rig.stage.clock.wake()
    rig.frame()
    yield "workshop-test"
    gardener.press("try")
    rig.finish_preparing()
    rig.wait(0.5)
    gardener.press("pause")
    rig.wait(0.5)
    yield "workshop-trial"
