"""What the pace's settings of version 1.0 mean today."""

import json

from game.ui.clock import TICKS_A_SECOND

BY_THE_HOOP = [{"at": [2, 20]}, {"at": [8, 20]}]


def opened_with(open_window, home, **stored):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, **stored}), "utf-8")
    return open_window(draws=False)


def test_never_stopping_leaves_the_queue(open_window, home, position):
    rig = opened_with(open_window, home, stops="never")
    rig.sit_down(position("croquet", [None, "normal"], ["no-go hole", "nice-shot"], turn=2, balls=BY_THE_HOOP))
    rig.frame()
    rig.table.client.queue(0, "no-go", "play")
    while rig.display.shown.turn != 0:
        assert rig.status.beat is None
        rig.frame()
    assert "1 play no-go" in rig.match.record.moves


def test_a_long_beat_applies_among_friends(open_window, home, position):
    rig = opened_with(open_window, home, beat="long")
    rig.sit_down(
        position(
            "croquet",
            [None, "normal", None],
            ["tap", "nice-shot", "tap"],
            turn=2,
            balls=[*BY_THE_HOOP, {"at": [15, 3]}],
        )
    )
    rig.until(lambda: rig.status.beat)
    assert rig.status.beat.length == 3 * TICKS_A_SECOND
