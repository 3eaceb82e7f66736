"""What follows a match: the results, the saved matches, and the next game of a series."""

from collections.abc import Iterator

import pygame
from msgspec.structs import replace

from game.host.party import deal
from game.match.match import Match
from game.rules.protocol import Finished
from game.scenes.menus.setup import TableSetup
from game.scenes.play.playing import PlayScene
from game.scenes.play.results import Results
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt
from tools.puppet.walk.walker import ONE_PERSON, Walker


def finish_matches(rig: Rig) -> Iterator[str]:
    walker = Walker(rig)
    rig.sit_down(dealt("croquet", ONE_PERSON[:3], 1, "first-steps"))
    People(rig, walker.mouse).play_until(lambda: isinstance(walker.animated(), Finished))
    rig.wait(0.7)
    yield "win"
    rig.until(lambda: isinstance(rig.top, Results))
    rig.wait(1)
    yield "results"
    yield from walker.open("last-look", "look", back=1)
    walker.mouse.press("title")
    yield from walker.open("statistics", "statistics", back=1)
    yield from walker.open("matches", "matches")
    walker.mouse.press("finished")
    walker.mouse.press(rig.top.focus.widgets[0].key)
    rig.wait(12)
    yield "viewer"
    rig.post(pygame.DROPFILE, file=__file__)
    rig.wait(0.4)
    yield "refusal"
    rig.stage.unwind(1)
    for key in ("play-clover", "add", "add", "series", "games"):
        walker.mouse.press(key)
    yield from walker.open("set-up-series", "time-0")
    party = rig.top.party_chosen() if isinstance(rig.top, TableSetup) else None
    assert party is not None
    hands = [["red-skip"], ["blue"], ["green"], ["yellow"], ["orange", "purple"], ["orange", "purple", "red"]]
    record = replace(
        deal(party, "clover", None, 1)[1], position={"hands": hands, "piles": ["red", "blue", "green", "yellow"]}
    )
    rig.stage.unwind(1, PlayScene(rig.app, Match(record, lingers=True), party=party))
    People(rig, walker.mouse).play_to_the_results()
    yield "results-of-a-series"
