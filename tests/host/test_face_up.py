import json
from functools import reduce

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game.match.match import Match
from game.match.record import RecordError, parse_record
from game.match.thinking import question_for
from game.rules.protocol import HIDDEN, NOBODY, PASS, TABLE, FaceUp
from game.wire.croquet.shown import advance
from tests.host.tables import Sitting, dealt


def header(game="croquet", face_up=None):
    return replace(dealt(game, 5).header, face_up=face_up or FaceUp((2,), 3))


def test_a_view_has_the_cards_that_lie_face_up_and_no_others():
    state = Match(header()).state
    seen, table = state.view(0).table, state.table
    assert seen.hands == [table.hands[0], table.hands[1], [HIDDEN] * 6]
    assert seen.draw_pile == [HIDDEN] * (len(table.draw_pile) - 3) + table.draw_pile[-3:]


def test_an_onlookers_picture_follows_them_while_bots_play():
    match = Match(header(), lingers=True)
    counts = set()
    while (state := match.state).turns < 8:
        if state.actor in (NOBODY, TABLE):
            match.submit(PASS if state.actor == NOBODY else state.chance())
            continue
        client = Sitting(match).join()
        shown, seen = reduce(advance, client.events, client.welcome.opening), state.view(NOBODY).table
        assert [sorted(hand) for hand in shown.hands] == [sorted(hand) for hand in seen.hands]
        assert list(shown.face_up_draw) == [card for card in reversed(seen.draw_pile) if card != HIDDEN]
        counts.add(len(shown.face_up_draw))
        match.submit(question_for(match, "normal").answer().move)
    assert {3, 0} < counts


def test_the_key_makes_format_2_and_is_kept():
    record = Match(header()).record
    assert (record.format, Match(replace(record, face_up=None)).record.format) == (2, 1)
    assert parse_record(json.dumps(to_builtins(record)).encode()).face_up == FaceUp((2,), 3)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (header("clover"), "Only a record of Croquet"),
        (header(face_up=FaceUp((4,))), "no seat 4"),
        (header(face_up=FaceUp(draw=-1)), "face_up.draw"),
    ],
)
def test_a_faulty_key_is_refused(record, cause):
    with pytest.raises(RecordError, match=cause):
        Match(parse_record(json.dumps(to_builtins(record)).encode()))
