"""Looking back at a match, and trying a decision again."""

import pytest
from msgspec.structs import replace

from game.review.verdicts import MoveVerdict
from game.rules.clover.moves import Pick
from game.scenes.play.playing import PlayScene
from game.scenes.play.results import Results
from game.scenes.review.sheet import ReviewSheet
from tests.careers import careers_in
from tools.puppet.player import People
from tools.puppet.walk.review import await_findings, played_out, review_from_the_results

PILES = ["red-pick", "blue", "orange", "purple"]


def take_the_last_card(rig, gadget):
    rig.until(lambda: rig.desk.awaits(0))
    People(rig, gadget).make(0, [Pick(1)])


@pytest.fixture
def blunder(position):
    """The first player is about to take a rival's last card."""
    return position(
        "clover", [None, "easy", None], ["red red", "green", "red blue green"], piles=PILES, open_hands=True
    )


@pytest.fixture
def lost(rig, mouse, blunder):
    rig.sit_down(replace(blunder, bots=(None, "easy", "easy")))
    take_the_last_card(rig, mouse)
    rig.until(lambda: isinstance(rig.top, Results))
    rig.app.scribe.flush()


def test_a_second_try_begins_at_the_decision_and_counts_for_nothing(rig, lost, device):
    gadget, party = device(rig), rig.app.settings.party
    sheet = review_from_the_results(rig, gadget)
    await_findings(rig, sheet)
    (finished,), careers = rig.app.saves.finished(), careers_in(rig.app.scribe, "clover")
    assert sum(career.played for career in careers.values()) == 1
    gadget.press("try")
    assert isinstance(rig.top, PlayScene)
    assert (rig.match.made, rig.match.state.actor, rig.match.state.table.hands[1]) == ([], 0, ["green"])
    take_the_last_card(rig, gadget)
    rig.until(lambda: isinstance(rig.top, Results) and rig.top.listening)
    gadget.press("title")
    rig.app.scribe.flush()
    kept = {saved.name: saved.save.moves for saved in rig.app.saves.finished()}
    assert (len(kept), kept[finished.name]) == (2, finished.save.moves)
    assert (careers_in(rig.app.scribe, "clover"), rig.app.settings.party) == (careers, party)


def test_a_finished_match_is_reviewed_from_the_list_and_from_the_viewer(rig, lost, keys):
    rig.until(lambda: rig.top.listening)
    keys.press("title")
    rig.app.scribe.flush()
    (saved,) = rig.app.saves.finished()
    keys.press("matches")
    found = []
    for way in ([f"review-{saved.name}"], [f"open-{saved.name}", "review"]):
        for key in way:
            keys.press(key)
        await_findings(rig, rig.top)
        found.append([regret.verdict for regret in rig.top.regrets])
        keys.back()
    assert found[0] == found[1] != []


def test_the_decisions_are_in_the_order_of_the_costs_that_are_shown(rig, monkeypatch):
    chances = [(0.3051, 0.4148), (0.304, 0.406)]
    verdicts = (MoveVerdict(Pick(2), *pair) for pair in chances)
    monkeypatch.setattr("game.review.regrets.suspicion", lambda *_: 1)
    monkeypatch.setattr("game.review.regrets.look_closely", lambda *_: [next(verdicts, None)])
    rig.stage.push(sheet := ReviewSheet(rig.app, played_out("clover", (None, "easy", "easy"), 3), print))
    rig.until(lambda: sheet.findings)
    assert [rig.widget(f"regret-{index}").regret.verdict.points for index in range(2)] == [11, 10]


def test_leaving_ends_the_work(rig, lost, mouse, monkeypatch):
    errands, start = [], rig.app.thinker.start
    monkeypatch.setattr(rig.app.thinker, "start", lambda job: errands.append(start(job)) or errands[-1])
    review_from_the_results(rig, mouse)
    rig.until(lambda: errands[-1].progress < 1 and len(errands) == 2)
    mouse.back()
    assert isinstance(rig.top, Results)
    assert errands[-1].cancelled


def test_each_of_several_people_has_their_own_decisions(rig, blunder, pad):
    rig.sit_down(
        replace(
            blunder,
            position=blunder.position | {"turn": 3},
            moves=("3 pick 1", "table takes red", "3 draw", "1 pick 2"),
        )
    )
    sheet = review_from_the_results(rig, pad)
    await_findings(rig, sheet)
    assert (sheet.person.seat, len(sheet.regrets)) == (0, 1)
    pad.press("person")
    await_findings(rig, sheet)
    assert sheet.person.seat == 2
    assert all(regret.decision.sight.view.seat == 2 for regret in sheet.regrets)


def test_a_record_that_does_not_replay_is_refused(rig, blunder):
    rig.stage.push(ReviewSheet(rig.app, replace(blunder, moves=("1 pick 1",)), print))
    rig.frame()
    assert "is not legal" in rig.top.text
