"""For each red and blue card, a position and the moves that lead to its effect. Seat 1 is at play."""

from msgspec.structs import replace

from game.match.replay import read_line
from game.ui.gestures import Verb
from tests.positions import LAWN
from tools.puppet.devices import Mouse
from tools.puppet.rig import dealt

_SHOT = "1 shoot nice-shot N"
_OPEN, _BY_THE_HOOP = [[6, 13], [11, 15], [3, 5]], [[8, 20], [11, 15], [3, 5]]
_SPARE = ("firm", "chip", "backhand")

PLAYS = {
    **{card: (_OPEN, [_SHOT, f"2 play {card}"]) for card in ("weakling", "feeble", "no-go", "copy-shot", "good-trick")},
    **{card: (_OPEN, [f"2 play {card}"]) for card in ("not-your-turn", "beer", "getting-hard", "extra-turn", "dog")},
    **{card: (_OPEN, [_SHOT, f"2 play {card} 1"]) for card in ("slope-se", "slope-sw")},
    "hole": (_OPEN, [_SHOT, "2 play hole 3"]),
    "ouch": ([[6, 13], [6, 8], [3, 5]], [_SHOT, "1 croquet E", "2 play ouch"]),
    "went-around": (_BY_THE_HOOP, [_SHOT, "2 play went-around 1"]),
    "went-through": (_BY_THE_HOOP, ["1 shoot loop N", "2 play went-through 1"]),
    "concentration": (_OPEN, ["1 play concentration"]),
    "elephant": (_OPEN, ["2 play elephant"]),
    "club": (_OPEN, [_SHOT, "2 play no-go", "1 play club"]),
    "not-our-rules": (_OPEN, [_SHOT, "2 play no-go", "1 play not-our-rules"]),
    "club-too": (_OPEN, [_SHOT, "2 play no-go", "1 play club", "3 play club-too"]),
}


def sit_down(rig, balls, lines):
    """Three people with open hands, who hold the cards of those moves and a few more."""
    hands = [[line.split()[2] for line in lines if line[0] == seat and "croquet" not in line] for seat in "123"]
    parts = {
        "balls": [{"at": at} for at in balls],
        "hands": [[*hand, "tap", spare] for hand, spare in zip(hands, _SPARE, strict=True)],
    }
    rig.app.change(stops="always")
    rig.sit_down(replace(dealt("croquet", [None] * 3, open_hands=True), position=parts, garden=LAWN))


def reach(rig, line):
    """Waits for the move's moment."""
    seat, move, _window = read_line(rig.match.rules, 3, line)
    client = rig.table.client

    def is_due():
        ask, beat = client.ask(seat), rig.status.beat
        if not rig.display.at_rest:
            return False
        if move in ask.claims or (rig.desk.decides(seat) and move in ask.moves):
            return True
        for waiting in beat.waiting if beat else ():
            rig.desk.let_pass(waiting)
        return False

    rig.until(is_due, 20)
    return seat, move


def make(rig, line):
    seat, move = reach(rig, line)
    (rig.desk.claim if move in rig.table.client.ask(seat).claims else rig.desk.decide)(seat, move)


def point_at(rig, gadget, card):
    """At the moment when it can be played."""
    balls, (*before, last) = PLAYS[card]
    if not isinstance(gadget, Mouse):
        gadget.do(Verb.DOWN)  # The device that was used last holds the seats.
    sit_down(rig, balls, [*before, last])
    for line in before:
        make(rig, line)
    seat, _move = reach(rig, last)
    if rig.display.viewer != seat:
        rig.table.client.wait(seat)
    rig.wait(0.4)
    key = f"card-{[slot.card for slot in rig.display.hand.slots].index(card)}"
    if isinstance(gadget, Mouse):
        gadget.move(rig.widget(key).rect.center)
    else:
        gadget.do(Verb.NEXT)
        gadget.focus(key)
    rig.frame()
