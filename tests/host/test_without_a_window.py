import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.host.drivers import BotDriver
from game.match.record import load_record
from game.match.replay import replay
from game.match.thinking import InlineThinker
from tests.host.tables import GAMES, Sitting, dealt

WHOLE_GAME = """
import json
import sys
from pathlib import Path
from game.host.director import Terms
from game.host.drivers import bots_of
from game.host.host import Host
from game.host.keeper import Keeper
from game.host.pace import Pace
from game.match.record import Record
from game.match.replay import replay
from game.match.thinking import InlineThinker
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.statistics import Statistics

game, garden = sys.argv[1], json.loads(sys.argv[2])
match = replay(Record(format=1, game=game, seed=3, players=("A", "B", "C"), bots=("normal",) * 3, garden=garden), True)
scribe = Scribe(Path(sys.argv[3]))
keeper = Keeper(Saves(scribe), Statistics(scribe), match)
host = Host(match, Terms(bots_of(match, InlineThinker()), Pace(speed=float("inf"))), keeper)
for _ in range(20_000):
    host.tick()
host.leave()
scribe.flush()
print(host.director.ended, "pygame" in sys.modules)
"""


def waiting_for_a_decision(game):
    sitting = Sitting(dealt(game, 1))
    sitting.tick(10)
    return sitting, sitting.clients[0].status.deciders[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_runs_in_a_process_that_never_imports_pygame(game, home):
    command = [sys.executable, "-c", WHOLE_GAME, game, json.dumps(dealt(game, 1).header.garden), home]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["True", "False"]
    (saved,) = (home / "finished").glob("*.json")
    assert replay(load_record(saved)).state.finished
    assert saved.stem in (home / "statistics.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_a_link_that_joins_in_mid_game_knows_what_one_that_stayed_knows(game):
    sitting, random = Sitting(dealt(game, 1)), Random(1)
    for _ in range(40):
        sitting.play_at_random(random)
    late, stayed = sitting.join(0), sitting.clients[0]
    assert not late.welcome.fresh
    assert late.events == stayed.events
    assert (late.status.situation, late.status.asks) == (stayed.status.situation, stayed.status.asks)


def test_a_wait_from_elsewhere_holds_the_table_for_twenty_seconds():
    sitting, seat = waiting_for_a_decision("croquet")
    rival = (seat + 1) % 3
    sitting.clients[rival].wait(rival)
    sitting.tick(20 * 60 - 1)
    assert sitting.clients[seat].status.holders == (rival,)
    sitting.tick()
    assert sitting.clients[seat].status.holders == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_has_no_limit_and_goes_on_when_a_bot_takes_the_seat(game):
    sitting, seat = waiting_for_a_decision(game)
    before = sitting.host.match.record.moves
    sitting.tick(3000)
    assert sitting.host.match.record.moves == before
    sitting.host.hand_over(seat, BotDriver("normal", InlineThinker()))
    sitting.tick(30)
    record = sitting.host.match.record
    assert len(record.moves) > len(before)
    assert sitting.clients[seat].seating.mine == ()
    assert replay(record).header.levels[seat] == "normal"


def test_replay_in_a_terminal_imports_no_scene(request):
    script = "import sys; from game.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, "replay", "tests/rules/records/clover-skip.json"]
    run = subprocess.run(command, cwd=request.config.rootpath, capture_output=True, text=True, check=True)
    assert "loses a turn" in run.stdout
    assert not [module for module in run.stderr.split() if module.startswith(("game.scenes", "pygame"))]
