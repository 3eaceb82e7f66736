"""The accounts of matches: beside version 1.0, after a delete or a kill, and as this version first stored them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.catching_up import CatchingUp
from game.storage.ledger import Ledger
from game.storage.statistics import Statistics

HERE = Path(__file__).parent
CROQUET = "20261225-034434-2d36ca"
IN_FULL = (1, {"Standard Garden": 1}, dict.fromkeys(["Åse", "Oskar", "Freja", "Anton", "Signe"], (1, 1, 0)))
WINNING = """
import sys
from pathlib import Path
from game.host.keeper import Keeper
from game.match.record import load_record
from game.match.replay import replay
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.statistics import Statistics
from msgspec.structs import replace

scribe, record = Scribe(Path(sys.argv[1])), load_record(Path(sys.argv[2]))
won = replay(record)
while won.let_pass():
    pass
while True:
    Keeper(Saves(scribe), Statistics(scribe), replay(replace(record, moves=()))).keep(won, leaving=True)
    scribe.flush()
    print("kept", flush=True)
"""


@pytest.fixture
def stored(home):
    shutil.copytree(HERE / "format-1", home, dirs_exist_ok=True)


def ledger_of(scribe):
    scribe.flush()
    Statistics(scribe).add_up(ledger := Ledger()).finish()
    return ledger


def caught_up(scribe):
    CatchingUp(scribe, ledger_of(scribe).unread).finish()
    return ledger_of(scribe)


def croquet_of(ledger, name="Søren"):
    history = ledger.people[name].games["croquet"]
    rivals = {rival: (each.played, each.won, each.lost) for rival, each in history.rivals.items()}
    return history.career.played, {garden: each.won for garden, each in history.gardens.items()}, rivals


def test_old_matches_are_read_once_and_their_files_stay_as_they_are(stored, scribe, home):
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    assert len(ledger_of(scribe).unread) == 2
    ledger = caught_up(scribe)
    assert (croquet_of(ledger), ledger.unread, list(scribe.notices)) == (IN_FULL, {}, [])
    assert {path: path.read_bytes() for path in before} == before


def test_a_chronicle_as_it_was_first_stored_needs_no_records(scribe, home):
    shutil.copytree(HERE / "chronicle", home / "chronicle")
    shutil.copy(HERE / "format-1" / "statistics.json", home)
    ledger = ledger_of(scribe)
    assert (croquet_of(ledger), ledger.unread) == (IN_FULL, {})
    assert [each.title for each in ledger.people["Søren"].earned] == [
        "Pegged out",
        "In off the post",
        "Eyes in the back",
        "From behind",
        "There and back",
        "Full house",
    ]


@pytest.mark.parametrize("moves", [None, ["1 draw"]], ids=["gone", "spoilt"])
def test_a_result_without_its_record_counts_as_far_as_it_can(stored, scribe, home, moves):
    path = home / "finished" / f"{CROQUET}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"moves": moves})) if moves else path.unlink()
    ledger = caught_up(scribe)
    assert croquet_of(ledger) == (1, {}, {"Åse": (1, 1, 0)})
    assert [each.title for each in ledger.people["Søren"].earned] == ["Pegged out"]


def test_a_result_that_version_1_has_changed_is_read_again(stored, scribe, home):
    caught_up(scribe)
    content = json.loads((path := home / "statistics.json").read_bytes())
    path.write_text(json.dumps(content, sort_keys=True, indent=1))
    assert ledger_of(scribe).unread == {}
    content["results"][CROQUET]["undone"] = True
    path.write_text(json.dumps(content))
    assert list(ledger_of(scribe).unread) == [CROQUET]
    assert croquet_of(caught_up(scribe)) == IN_FULL


def test_a_chronicle_that_is_damaged_is_written_again(stored, scribe, home):
    caught_up(scribe)
    for path in list((home / "chronicle").iterdir()):
        path.write_text("?")
    assert (croquet_of(caught_up(scribe)), len(scribe.notices)) == (IN_FULL, 2)


def test_progress_survives_a_kill(scribe, home, request):
    command = [sys.executable, "-c", WINNING, home, HERE / "format-1" / "finished" / f"{CROQUET}.json"]
    with subprocess.Popen(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, text=True) as game:
        kept = [game.stdout.readline() for _ in range(3)]
        game.kill()
        kept += game.stdout.readlines()
    ledger = ledger_of(scribe)
    assert ledger.people["Søren"].games["croquet"].career.won >= kept.count("kept\n") >= 3
    assert (ledger.unread, list(scribe.notices)) == ({}, [])
    assert "On a roll" in [each.title for each in ledger.people["Søren"].earned]
