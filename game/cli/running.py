"""The window's run, as a command ends it."""

from typing import TYPE_CHECKING

from game.cli.terminal import complain

if TYPE_CHECKING:
    from game.scenes.app import App


def run_window(app: "App") -> int:
    """Returns the exit status."""
    from game.scenes import launch

    try:
        launch.run(app, complain)
    except launch.CrashError as error:
        complain(error)
        return 1
    return 0
