"""`join`: opens the window at a table that is run elsewhere."""

import argparse

from game.cli.running import run_window
from game.cli.terminal import refuse

HELP = "open the window, and take the first free seat at a table on another computer"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="the table's invitation")


def run(args: argparse.Namespace) -> int:
    from game.net.addressing import InvitationError, read_invitation

    try:
        url = read_invitation(args.url)
    except InvitationError as error:
        return refuse(error)
    return _open_window(url)


def _open_window(url: str) -> int:
    from game.match.worker import WorkerThinker
    from game.scenes import launch
    from game.scenes.visiting.guest import usual_name
    from game.scenes.visiting.lobby import join
    from game.storage.folders import home_folder
    from game.ui.window import NoDisplayError

    try:
        app = launch.open_app(home_folder(), WorkerThinker())
    except NoDisplayError:
        return refuse("There is no display to open a window on. Open the invitation in a browser instead.")
    join(app, url, usual_name(app))
    return run_window(app)
