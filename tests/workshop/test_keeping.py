import json
import shutil
from pathlib import Path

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


def window(home, draft=None):
    scribe = Scribe(home)
    keeper = DraftKeeper(scribe)
    if draft:
        keeper.keep(draft, None)
        scribe.flush()
    return keeper, scribe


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
