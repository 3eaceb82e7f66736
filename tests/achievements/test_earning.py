"""Each achievement is earned on the rules, by a person who does what it says, and by nobody else."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.achievements.catalogue import achievements
from game.cast import cast
from game.match.record import Record, Takeover
from game.match.replay import replay
from game.resources import ASSETS
from game.storage.ledger import Ledger
from game.storage.results import account_of, result_of
from tests.positions import LAWN

DEALT = msgspec.json.decode((Path(__file__).parent / "dealt.json").read_bytes(), type=dict[str, Record])
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


def at(game, hands, moves, garden=None, **position):
    position["hands"] = [hand.split() for hand in hands]
    moves = tuple(moves.split(", "))
    return Record(format=1, game=game, players=NAMES[: len(hands)], garden=garden, position=position, moves=moves)


def croquet(ball, hand, moves, progress=0, rival="", others=(), draw=(), **garden):
    """Bo lies ready to win, as soon as Ada's turn is over."""
    garden = LAWN | garden
    balls = [{"at": ball, "progress": progress}, {"at": [11, 1], "progress": len(garden["hoops"])}]
    balls += [{"at": field} for field in others]
    hands = [hand, f"tap {rival}", *["firm"] * len(others)]
    return at("croquet", hands, moves, garden, balls=balls, draw=list(draw))


def lost(ball, hand, moves, **more):
    return croquet(ball, hand, f"{moves}, 2 shoot tap W", **more)


def clover(hands, moves, piles="blue red yellow green", turn=1):
    return at("clover", hands, moves, piles=piles.split(), turn=turn)


def pegged_out(**garden):
    return croquet([8, 4], "tap", "1 shoot tap N", progress=2, **garden)


SHED = clover(["purple", "red red", "blue blue"], "1 play purple N")
HOOP = lost([8, 19], "tap firm", "1 shoot tap N, 1 shoot firm E")
CROQUET = "1 shoot tap E, 1 croquet E, 1 shoot firm E"
SKIP_REFUSED = "3 play purple-skip N, 1 show, 1 draw, 2 play orange E"
HANDS_PASSED = "1 play purple-hands N, 2 draw, 3 play orange E"
RIVALS = list(cast().rivals)

WAYS = {
    "Pegged out": [pegged_out()],
    "Hat trick": [
        lost(
            [8, 19],
            "dead-straight tap tap firm",
            "1 shoot dead-straight N, 1 shoot tap E, 1 shoot tap W, 1 shoot firm E",
            hoops=[{"at": [8, y]} for y in (18, 16, 14)],
        )
    ],
    "In off the post": [lost([7, 20], "tap firm", "1 shoot tap N, 1 shoot firm E", draw=["club"])],
    "Hush now": [lost([8, 18], "", "1 quiet N, 1 shoot firm E", draw=["firm"])],
    "Eyes in the back": [lost([8, 19], "backhand firm", "1 shoot backhand S, 1 shoot firm E")],
    "High flyer": [lost([3, 13], "loop", "1 shoot loop N", tree=[[3, 11]])],
    "Pinball": [lost([3, 13], "tap", "1 shoot tap N", tree=[[3, 11], [3, 15]], draw=["not-our-rules", "backhand"] * 2)],
    "Bon voyage": [lost([11, 12], "tap firm", CROQUET, others=[[14, 12]], draw=["skewed-left", "dog"])],
    "The last word": [
        lost([3, 13], "tap dog club-too", "1 shoot tap N, 1 play dog, 2 play club, 1 play club-too", rival="club")
    ],
    "Dog walker": [lost([3, 13], "tap dog", "1 shoot tap N, 1 play dog")] * 3,
    "There and back": [replace(croquet([8, 18], "tap", "1 shoot tap S", progress=5), variants=("back-and-forth",))],
    "Hedge trimmer": [lost([1, 13], "tap", "1 shoot tap W")] * 10,
    "Underfoot": [lost([1, 12], "tap firm", CROQUET, others=[[4, 12]], draw=["skewed-left", "dog"])] * 20,
    "Century": [HOOP] * 100,
    "Garden party": [pegged_out(title=f"Garden {number}") for number in range(8)],
    "In clover": [SHED],
    "Not today": [clover(["lucky red", "orange", "purple-skip red"], SKIP_REFUSED, turn=3)] * 5,
    "Lucky last": [clover(["lucky", "red red", "blue blue"], "1 play lucky N")],
    "Too kind": [clover(["purple", "red red", "blue blue"], "1 give purple 2", "blue red yellow orange-give")],
    "Fair swap": [clover(["purple-hands red red", "orange", "green"], HANDS_PASSED)],
    "On a roll": [SHED] * 3,
    "Giant killer": [replace(SHED, bots=(None, "easy", "hard"))],
    "Full house": [clover(["purple", "red", "red", "blue", "blue", "green"], "1 play purple N")],
    "Talk of the village": [replace(SHED, portraits=("", *RIVALS[first : first + 2])) for first in (0, 2, 4)],
} | {title: [record] for title, record in DEALT.items()}


def earned_by(records):
    ledger = Ledger()
    for number, record in enumerate(records):
        match = replay(record)
        while not match.state.finished:
            assert match.let_pass(), "the match is not won"
        ledger.add(str(number), result_of(match), account_of(match))
    return {each.title for each in ledger.people["Ada"].earned} if "Ada" in ledger.people else set()


@pytest.mark.parametrize("title", [each.title for each in achievements() if not each.is_of_a_pastime])
def test_it_is_earned_by_the_last_of_its_matches_and_never_by_a_bot(title):
    records = WAYS[title]
    assert title in earned_by(records)
    assert title not in earned_by(records[:-1])
    assert earned_by([replace(each, bots=("easy", *each.levels[1:])) for each in records]) == set()


def test_a_plain_match_earns_nothing_but_its_win():
    assert earned_by([HOOP, lost([3, 13], "tap", "1 shoot tap N")]) == set()
    assert earned_by([clover(["red", "purple", "blue blue"], "1 draw, 2 play purple N")]) == set()
    assert earned_by([pegged_out(), SHED]) == {"Pegged out", "In clover"}


def test_a_hoop_that_is_ruled_out_earns_nothing():
    moves = "1 shoot backhand S, 2 play went-around 1"
    assert earned_by([lost([8, 19], "backhand", moves, rival="went-around")]) == set()


def test_what_a_bot_did_in_the_seat_is_not_the_persons():
    (record,) = WAYS["High flyer"]
    lent = (Takeover(1, 0, "Ada"), Takeover(1, 1, "Ada", "easy"))
    assert earned_by([replace(record, takeovers=lent)]) == set()


def test_a_loss_ends_a_run_and_a_garden_counts_once():
    assert earned_by([pegged_out(), pegged_out(), HOOP] * 8) == {"Pegged out"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deed": "juggling"}, "unknown deed juggling"),
        ({"deed": "luck-shown"}, "unknown deed luck-shown"),
        ({"picture": "nothing"}, "no picture nothing"),
        ({"goal": 0}, "goal"),
        ({"title": "Hat trick"}, "twice"),
    ],
)
def test_a_faulty_achievement_is_refused_with_its_cause(tmp_path, change, cause):
    first, *rest = json.loads((ASSETS / "achievements.json").read_bytes())
    (path := tmp_path / "achievements.json").write_text(json.dumps([first | change, *rest]))
    with pytest.raises(ValueError, match=cause):
        achievements(path)
