"""Runs a command of the game's, and sits at the window that it opens. It tells what it sees, in lines of JSON.

python -m tests.net.sitter late|whole ARGUMENT...
"""

import json
import sys

from msgspec.structs import replace

from game.cli import main
from game.host import party as parties
from game.scenes import launch
from game.scenes.menus import setup
from game.scenes.menus.title import Title
from game.scenes.play.results import Results
from game.scenes.table.scene import TableScene
from tests.positions import clover, croquet
from tools.puppet.devices import Mouse
from tools.puppet.live import HintedPerson, LiveRig

_AN_HOUR = 3600
_deal = parties.deal


def deal_late(party, game, garden):
    """The last of three seats is about to win, so each has a turn."""
    party, record = _deal(replace(party, first=0), game, garden, 1)
    if game == "clover":
        hands = [["red", "red", "orange"], ["red", "purple", "yellow"], ["green"]]
        ending = clover(hands, ["orange", "purple", "yellow", "blue"])
    else:
        ending = croquet([(2, 20), (14, 20), {"at": (8, 3), "progress": 2}], [["tap"], ["tap"], ["tap", "firm"]])
    return party, replace(record, position=ending.header.position, garden=ending.header.garden)


def tell(**news):
    print(json.dumps(news), flush=True)


def open_the_table(rig, mouse):
    rig.wait(0.2)
    for key in ("play-clover", "phones", "seat-0"):
        mouse.press(key)
    gathering = rig.app.reception.gathering
    tell(url=gathering.invitations[0])
    rig.until(lambda: sum(map(bool, map(gathering.visitor_of, gathering.names))) == 2)
    for key in ("done", "start"):
        mouse.press(key)


def sit(app, _on_error):
    """In the place of the game's loop, so that any error ends the process."""
    rig = LiveRig(app)
    mouse, person = Mouse(rig), HintedPerson(rig)
    if "play" in sys.argv and isinstance(rig.top, Title):
        open_the_table(rig, mouse)
    while True:
        rig.until(lambda: isinstance(rig.top, TableScene), _AN_HOUR)
        game = rig.display.edition.game
        tell(at=game, seats=rig.display.seating.mine)
        person.play_until(lambda: isinstance(rig.top, Results) and rig.top.listening, _AN_HOUR)
        tell(ended=game, winner=rig.display.names[rig.display.shown.finished[0]])
        if rig.table.host and game == "clover":
            rig.until(lambda: (app.scribe.home / "go-on").exists())
            mouse.press("other-game")
        rig.until(lambda: isinstance(rig.top, TableScene) and rig.display.edition.game != game, _AN_HOUR)  # noqa: B023


if __name__ == "__main__":
    if sys.argv[1] == "late":
        parties.deal = setup.deal = deal_late
    launch.run = sit
    sys.exit(main(sys.argv[2:]))
