import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.storage.puzzles import Effort, Progress, PuzzleStore
from game.storage.scribe import Scribe

STORED = Path(__file__).parent / "puzzles" / "puzzles.json"
DAY = date(2026, 12, 25)


def solve(scribe, name):
    PuzzleStore(scribe).enter_trick(name)
    scribe.flush()


def stored(home):
    return PuzzleStore(Scribe(home)).read()


def test_stored_progress_opens_whole(home):
    shutil.copy(STORED, home)
    progress = stored(home)
    assert progress.tricks == ("first", "second")
    assert progress.on(date(2026, 12, 24)) == Effort(tries=3, hints=1, solved=True)
    assert progress.on(DAY) == Effort(tries=2)
    assert progress.streak(DAY) == (2, 2)


@pytest.mark.parametrize(
    ("clock", "current"), [(0, 3), (1, 3), (2, 0), (4000, 0), (-1, 3), (-3, 0), (-5, 4), (-999, 0)]
)
def test_the_streak_follows_from_the_dates_whatever_the_clock_says(clock, current):
    solved = {DAY - timedelta(ago): Effort(1, solved=True) for ago in (0, 1, 2, 5, 6, 7, 8)}
    progress = Progress(days=solved | {DAY - timedelta(3): Effort(9)})
    assert progress.streak(DAY + timedelta(clock)) == (current, 4)


def test_two_windows_keep_each_others_progress(home):
    scribes = Scribe(home), Scribe(home)
    one, other = map(PuzzleStore, scribes)
    one.read(), other.read()
    one.enter_trick("first")
    one.enter_day(DAY, Effort(2, solved=True))
    scribes[0].flush()
    other.enter_trick("second")
    other.enter_day(DAY, Effort(5, 1))
    scribes[1].flush()
    assert stored(home) == one.read() == Progress(tricks=("first", "second"), days={DAY: Effort(2, solved=True)})


def test_a_damaged_file_is_kept_and_its_last_good_copy_used(home):
    solve(scribe := Scribe(home), "first")
    (home / "puzzles.json").write_text('{"format": 1, "days": {"soon"')
    solve(scribe, "second")
    assert stored(home).tricks == ("first", "second")
    assert "soon" in (home / "puzzles.json.damaged-1").read_text()
    assert "damaged" in scribe.notices[0]


def test_a_newer_file_is_left_alone_and_the_window_remembers(home):
    (home / "puzzles.json").write_text(newer := '{"format": 99, "medals": 3}')
    store = PuzzleStore(scribe := Scribe(home))
    store.enter_trick("first")
    scribe.flush()
    assert store.read().tricks == ("first",)
    assert (home / "puzzles.json").read_text() == newer
    assert "newer version" in scribe.notices[0]
