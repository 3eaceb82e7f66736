from pathlib import Path

import pytest

from game.match.record import load_record
from game.match.worker import WorkerThinker
from game.rules.protocol import PASS
from tests.workers import worker_ids
from tools.puppet.devices import Mouse
from tools.puppet.player import People

STORED = Path(__file__).parent.parent / "storage" / "expert"


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_stored_match_against_the_expert_plays_on_with_the_worker(open_window, game):
    rig = open_window(draws=False, thinker=WorkerThinker())
    rig.sit_down(load_record(STORED / f"{game}.json"))
    before = len(rig.match.made)
    People(rig, Mouse(rig)).play_until(
        lambda: any(made.seat == 1 and made.move != PASS for made in rig.match.made[before:]), seconds=100_000
    )
    assert worker_ids()
    assert rig.match.header.levels[1] == "expert"
