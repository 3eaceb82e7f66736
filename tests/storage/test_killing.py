"""The game is killed at a random moment, as by a power cut. It starts again, and lacks at most the last second."""

import json
import subprocess
import sys
import time
from random import Random

import pytest

from game.puzzles.puzzle import trick_shot_names
from game.storage.folders import gardens_folder
from game.workshop.opening import open_draft
from tests.storage.doomed import flowers, stand, wins
from tools.puppet.devices import Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.phone import Phone


def match(rig, press, before, _last):
    press("continue")
    assert len(rig.match.made) >= before


def party(rig, press, before, last):
    tally = wins(rig.app.settings.party)
    assert tally.keys() == before["wins"].keys() and rig.app.settings.party.series.target == 5
    assert all(tally[name] >= won for name, won in before["wins"].items())
    assert 1 <= sum(tally.values()) <= sum(last["wins"].values()) + 1
    if rig.app.saves.unfinished():
        press("continue")
        assert stand(rig) >= before["stand"]
        assert (wins(rig.table.party).keys(), rig.table.party.series.target) == (tally.keys(), 5)
    else:
        assert sum(tally.values()) > before["stand"][0], "only a game that is over needs no save"


def tour(rig, press, before, _last):
    press("pastimes", "tour", "coffee")
    assert sorted(rig.app.tour.at("welcome").stars) == before["stars"] != []
    if not (visits := rig.app.tour.at("coffee")).stars and not visits.lost:
        press("continue")
        assert rig.table.stop.name == "coffee" and len(rig.match.made) >= before["moves"]


def puzzles(rig, press, before, _last):
    press("pastimes", "tricks")
    solved = list(rig.app.puzzles.progress.tricks)
    assert solved == list(trick_shot_names()[: len(solved)]) and len(solved) >= len(before) >= 1


def workshop(rig, press, before, last):
    (path,) = gardens_folder(rig.app.scribe.home).glob("*.tmx")
    saved = flowers(open_draft(path)[0])
    assert saved >= last["saved"] >= 1
    press("play-croquet", "garden", "new")
    if saved < before["planted"]:
        press("recover")
        assert before["planted"] <= flowers(rig.top.bench.draft) <= last["planted"] + 1


def phones(rig, press, before, _last):
    if not rig.app.saves.unfinished():
        assert sum(wins(rig.app.settings.party).values()) == 1, "only a game that is over needs no save"
        return
    press("continue")
    assert stand(rig) >= before["stand"]
    for seat, (name, secret) in enumerate(zip(("Anna", "Bo"), before["secrets"], strict=True)):
        phone = Phone(rig.app.reception.gathering.invitations[0], rig.frame, secret=secret)
        assert (phone.seat, rig.display.names[seat]) == (seat, name)
        phone.cut()


def killed(root, what, home, seed, seconds):
    """What the game had told a second before its end, and what it told last."""
    command = [sys.executable, "-m", "tests.storage.doomed", what, home, str(seed)]
    with (home / "told").open("w") as told, subprocess.Popen(command, cwd=root, stdout=told) as game:
        try:
            while game.poll() is None and "]\n" not in (home / "told").read_text():
                time.sleep(0.05)
            time.sleep(seconds)
            assert game.poll() is None, "the game has ended by itself"
        finally:
            killed_at = time.time()
            game.kill()
    lines = [json.loads(line) for line in (home / "told").read_text().split("\n")[:-1] if line.startswith("[")]
    return [facts for at, facts in lines if at < killed_at - 1][-1], lines[-1][1]


@pytest.mark.parametrize("check", [match, party, tour, puzzles, workshop, phones])
def test_a_kill_loses_at_most_the_last_second(open_window, tmp_path, request, bare_lawns, long, check):
    chance = Random(check.__name__)
    for seed in range(20 if long else 1):
        (home := tmp_path / str(seed)).mkdir()
        told = killed(request.config.rootpath, check.__name__, home, seed, chance.uniform(1.1, 4 if long else 1.6))
        rig = open_window(draws=False, home=home)
        notices = []
        rig.stage.toasts.show = notices.append
        check(rig, Gardener(Mouse(rig)).press, *told)
        assert not notices and not rig.app.scribe.notices
