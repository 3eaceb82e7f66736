"""Clips that play on while the next begins."""

from game.rules.protocol import TurnBegan
from game.scenes.table.timeline import Clip, Timeline


def test_a_trailing_clip_plays_to_its_end_and_holds_nothing_up(rig, position):
    rig.sit_down(position("croquet", [None, "normal"], ["tap", "tap"]))
    happened = []
    clips = [Clip(1, moments=[(1, lambda: happened.append("landed"))], flying="card", trail=0.75), Clip(0.25)]
    timeline = Timeline(
        rig.stage.clock, rig.display.welcome.opening, [TurnBegan(0), TurnBegan(1)], [0], lambda shown, _event: shown
    )

    def tick(ticks):
        for _ in range(ticks):
            timeline.tick(1, lambda event: clips[event.seat])

    tick(20)
    assert timeline.event == TurnBegan(1)
    tick(15)
    assert timeline.caught_up
    assert timeline.flies("card")
    assert not happened
    tick(30)
    assert happened == ["landed"]
    assert not timeline.flies("card")
