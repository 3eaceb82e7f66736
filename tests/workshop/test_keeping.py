import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.storage.scribe import Scribe
from game.workshop.keeping import DraftKeeper
from game.workshop.origin import Loss, Origin
from game.workshop.painting import paint
from game.workshop.tiles import Tile
from tests.workshop.making import small

FIXTURE = Path(__file__).parents[1] / "storage" / "drafts"
POND = paint(paint(small(), [(8, 8)], Tile.LILIES), [(2, 2)], Tile.CLOVER).worded(author="Søren", theme="dusk")
ORIGIN = Origin(Path("gardens/pond.tmj"), "0" * 64, (Loss.ART, Loss.JSON))

EDITING = """
import itertools, sys, time
from pathlib import Path
from game.storage.scribe import Scribe
from game.workshop.keeping import DraftKeeper
from tests.workshop.making import small

scribe = Scribe(Path(sys.argv[1]))
keeper = DraftKeeper(scribe)
for edit in itertools.count():
    keeper.keep(small().worded(title=str(edit)), None)
    if edit % 20 == 0:
        scribe.flush()
        print(edit, flush=True)
    time.sleep(0.002)
"""


def window(home, draft=None):
    scribe = Scribe(home)
    keeper = DraftKeeper(scribe)
    if draft:
        keeper.keep(draft, None)
        scribe.flush()
    return keeper, scribe


def test_a_draft_outlives_a_killed_game(tmp_path, request, long):
    chance = Random(0)
    for number in range(40 if long else 1):
        home = tmp_path / str(number)
        command = [sys.executable, "-c", EDITING, home]
        with subprocess.Popen(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, text=True) as game:
            lines = [game.stdout.readline() for _ in range(2)]
            meanwhile = window(home)[0].recover()
            time.sleep(chance.uniform(0, 0.2))
            game.kill()
            lines += game.stdout.readlines()
        keeper, scribe = window(home)
        draft = keeper.recover().draft
        assert meanwhile is None
        assert int(draft.title) >= int(lines[-1])
        assert draft.worded(title="Small") == small()
        assert not scribe.notices


def test_two_windows_keep_their_own_and_each_is_recovered_once(home):
    windows = [window(home, small()), window(home, POND)]
    assert window(home)[0].recover() is None
    for keeper, scribe in windows:
        keeper.close()
        scribe.flush()
    later = [window(home)[0] for _ in range(3)]
    first, second, third = (keeper.recover() for keeper in later)
    assert ({first.draft, second.draft}, third) == ({small(), POND}, None)


def test_a_forgotten_draft_leaves_nothing_and_the_next_is_kept(home):
    keeper, scribe = window(home, small())
    keeper.forget()
    scribe.flush()
    assert not list((home / "drafts").iterdir())
    keeper.keep(POND, ORIGIN)
    keeper.close()
    assert DraftKeeper(scribe).recover() == (POND, ORIGIN)


def test_a_stored_draft_opens(home):
    shutil.copytree(FIXTURE, home / "drafts")
    assert window(home)[0].recover() == (POND, ORIGIN)


@pytest.mark.parametrize("change", [{"size": [12, 13]}, {"start": [11, 0]}, {"format": 99}])
def test_a_draft_that_makes_no_sense_is_told_of_and_not_deleted(change, home):
    (path,) = shutil.copytree(FIXTURE, home / "drafts").iterdir()
    path.write_text(text := json.dumps(json.loads(path.read_bytes()) | change))
    keeper, scribe = window(home)
    assert keeper.recover() is None
    keeper.forget()
    scribe.flush()
    assert path.name in scribe.notices[0]
    assert [each.read_text() for each in path.parent.iterdir()] == [text]
