"""What the table shows and says, to whom, and which presses it takes."""

import math

import pygame
import pytest

from game.rules.croquet.cards import shot_route
from game.rules.croquet.compass import Direction
from game.rules.croquet.moves import Play, Shoot
from game.scenes.croquet import open_hands
from game.scenes.table import panels
from game.scenes.table.log import latest_news
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.gestures import Verb
from game.ui.sound import Cue
from game.wire.messages import Lapsed
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.rig import dealt

ALONE, FRIENDS, THREE = [None, "normal"], [None, None], [None] * 3
PILES = ["blue", "red", "yellow", "green"]
PASSES, OPENS = "purple-pass", "blue-open"
BY_THE_HOOP = [{"at": [2, 20]}, {"at": [8, 20]}]


def moves(rig):
    return rig.match.record.moves


def held(rig):
    return [slot.card for slot in rig.display.hand.slots]


def take(rig, gadget, card):
    gadget.press(f"card-{held(rig).index(card)}")


def look(rig, gadget):
    rig.until(lambda: rig.desk.mode.curtain)
    rig.wait(0.5)
    gadget.press("look")


@pytest.mark.parametrize("kind", [Keyboard, Pad])
def test_quick_presses_draw_once_and_a_later_one_draws_again(rig, position, kind):
    gadget = kind(rig)
    gadget.do(Verb.DOWN)
    rig.app.change(speed="instant")
    hands, draw = ["blue", "red yellow", "orange orange"], ["red", "green", "blue", "yellow"]
    rig.sit_down(position("clover", THREE, hands, piles=PILES, draw=draw, open_hands=True))
    rig.until(lambda: rig.desk.mode.dims)
    for _ in range(3):
        gadget.do(Verb.CONFIRM)
        rig.wait(0.2)
    assert len(moves(rig)) == 1
    rig.wait(0.3)
    gadget.do(Verb.CONFIRM)
    assert len(moves(rig)) == 2


def test_a_late_click_on_go_on_shows_no_hand(rig, mouse, position):
    rig.sit_down(position("croquet", FRIENDS, ["tap", "nice-shot"], ["2 shoot nice-shot N"], turn=2, balls=BY_THE_HOOP))
    rig.until(lambda: rig.status.beat and rig.display.at_rest)
    mouse.move(rig.widget("go-on").rect.center)
    People(rig, Keyboard(rig)).play_until(lambda: rig.desk.mode.curtain)
    rig.wait(1)
    mouse.confirm()
    assert held(rig) == []


def test_nothing_of_a_secret_hand_shows_beneath_a_menu(open_window, bare_lawns, position):
    def paused(hand):
        rig = open_window()
        keys = Keyboard(rig)
        draw, rig.app.window.draw = rig.app.window.draw, lambda: None
        rig.sit_down(position("croquet", FRIENDS, [hand, "tap"]))
        look(rig, keys)
        keys.confirm()
        assert rig.desk.mode.aim
        keys.do(Verb.PAUSE)
        rig.app.change(reduced_motion=True)
        rig.finish_preparing()
        draw()
        return pygame.image.tobytes(rig.screen, "RGB")

    assert paused("firm no-go") == paused("loop dog")


def test_a_private_remark_goes_with_the_hand_and_a_bell_calls_the_others_back(rig, mouse, position, monkeypatch):
    rig.sit_down(position("croquet", FRIENDS, ["tap", "weakling tap"]))
    rig.until(lambda: rig.desk.mode.curtain)
    mouse.shout(1)
    look(rig, mouse)
    take(rig, mouse, "weakling")
    assert rig.desk.remark
    heard = []
    monkeypatch.setattr(rig.table.effects, "play", lambda cue, *_: heard.append(cue))
    mouse.press("done")
    assert (rig.desk.remark, heard.count(Cue.LOOK_BACK)) == ("", 1)


def test_a_rivals_wait_leaves_the_aim_as_it_was(rig, keys, position):
    rig.sit_down(position("croquet", FRIENDS, ["tap firm", "tap"]))
    look(rig, keys)
    take(rig, keys, "firm")
    keys.steer(rig.desk.mode.aim, Direction.SW)
    keys.shout(1)
    look(rig, keys)
    keys.press("done")
    look(rig, keys)
    keys.confirm()
    People(rig, keys).play_until(lambda: any("shoot" in move for move in moves(rig)))
    assert "1 shoot firm SW" in moves(rig)


@pytest.mark.parametrize(("way", "kept"), [(Direction.NW, True), (Direction.SW, False)])
def test_a_rivals_card_leaves_the_aim_as_it_was_if_it_is_still_legal(rig, keys, position, way, kept):
    rig.sit_down(position("croquet", FRIENDS, ["tap firm", "getting-hard"]))
    look(rig, keys)
    take(rig, keys, "firm")
    keys.steer(rig.desk.mode.aim, way)
    keys.shout(1)
    look(rig, keys)
    take(rig, keys, "getting-hard")
    look(rig, keys)
    mode = rig.desk.mode
    assert (mode.held, mode.aim and mode.aim.current) == (("firm", way) if kept else (None, None))
    if kept:
        keys.back()
        assert rig.desk.mode.aim is None


def test_a_rivals_card_leaves_the_steps_of_a_diversion(rig, keys, position):
    rig.sit_down(position("croquet", FRIENDS, ["diversion tap", "getting-hard"]))
    look(rig, keys)
    take(rig, keys, "diversion")
    for key in ("[9]", "return", "[6]", "return"):
        keys.tap(key)
    keys.shout(1)
    look(rig, keys)
    take(rig, keys, "getting-hard")
    look(rig, keys)
    assert rig.desk.mode.prompt == "Choose step 3 of 5."
    for _press in range(4):
        keys.confirm()
    assert [move for move in moves(rig) if "pass" not in move][1] == "1 shoot diversion NE"


def test_a_rivals_wait_leaves_a_ball_that_is_being_placed(rig, keys, position):
    rig.sit_down(position("croquet", FRIENDS, ["tap", "getting-hard"], balls=[None, {"at": [3, 3]}]))
    look(rig, keys)
    keys.steer(rig.desk.mode.aim, Direction.SW)
    keys.shout(1)
    look(rig, keys)
    keys.press("done")
    look(rig, keys)
    assert rig.desk.mode.aim.current is Direction.SW


def test_a_rivals_wait_leaves_the_aim_of_a_croquet(rig, keys, position):
    balls, draw = [{"at": [4, 19]}, {"at": [4, 16]}], ["nice-shot", "skewed-left"]
    rig.sit_down(position("croquet", FRIENDS, ["tap firm", "getting-hard"], ["1 shoot tap N"], balls=balls, draw=draw))
    People(rig, keys).play_until(lambda: any(offer.key == "croquet" for offer in rig.desk.mode.offers))
    keys.press("croquet")
    keys.steer(rig.desk.mode.aim, Direction.SE)
    keys.shout(1)
    look(rig, keys)
    keys.press("done")
    look(rig, keys)
    assert rig.desk.mode.aim.current is Direction.SE


def test_the_arrow_of_an_aim_shows_over_the_arch_of_a_hoop(rig, keys, position):
    rig.sit_down(position("croquet", ALONE, ["tap", "tap"], balls=[{"at": [8, 19]}, {"at": [3, 3]}]))
    rig.until(lambda: rig.desk.mode.dims)
    take(rig, keys, "tap")
    rig.finish_preparing()
    board, pictures = rig.table.painter.board, []
    for way in (Direction.N, Direction.W):
        keys.steer(rig.desk.mode.aim, way)
        rig.table.draw(canvas := Canvas(rig.screen, rig.stage.scale))
        end = board.foresee(0, shot_route("tap", way)).path[-1]
        pictures.append(pygame.surfarray.array3d(rig.screen.subsurface(canvas.pixels(box_at(board.at(end), 20)))))
        assert (way is Direction.N) == any(hoop.at == (end[0], end[1] + 1) for hoop in board.garden.hoops)
    at_the_arch, in_the_open = ((picture.max(axis=2) < 60).sum() for picture in pictures)
    assert at_the_arch > 0.8 * in_the_open > 0


def test_a_lapsed_claim_is_explained_to_its_seat_alone(rig, keys, position):
    rig.sit_down(position("croquet", THREE, ["tap", "no-go", "weakling"], ["1 shoot tap N"]))
    rig.until(lambda: rig.status.beat and rig.display.at_rest)
    keys.shout(2)
    keys.shout(1)
    for _ in range(2):
        look(rig, keys)
        keys.press("card-0")
    while not rig.display.at_rest:
        assert rig.desk.remark == ""
        rig.frame()
    keys.shout(2)
    look(rig, keys)
    assert rig.desk.remark == "Player 2’s card came first, so yours is still in your hand."


def test_after_an_undo_the_blue_cards_before_the_shot_can_be_played(rig, mouse, position):
    rig.sit_down(position("croquet", ALONE, ["tap concentration", "tap"]))
    rig.until(lambda: rig.desk.mode.dims)
    take(rig, mouse, "tap")
    mouse.move(rig.display.layout.board.center)
    mouse.confirm()
    rig.wait(1)
    mouse.press("undo")
    rig.until(lambda: rig.desk.mode.dims)
    take(rig, mouse, "concentration")
    assert moves(rig)[-1] == "1 play concentration"


def test_a_dead_shot_shows_no_route_and_stops_nobody(rig, mouse, position):
    hands = ["not-your-turn weakling tap", "nice-shot"]
    rig.sit_down(position("croquet", ALONE, hands, ["2 shoot nice-shot N"], turn=2, balls=BY_THE_HOOP))
    rig.until(lambda: rig.status.beat and rig.display.at_rest)
    assert rig.table.painter.coming_leg().hoops
    assert panels.is_a_stop(rig.display, rig.desk)
    People(rig, mouse).make(0, [Play("not-your-turn")])
    rig.until(lambda: rig.display.shown.cut_short)
    while rig.display.shown.turn != 0:
        assert (rig.table.painter.coming_leg(), rig.status.beat) == (None, None)
        rig.frame()


def test_the_prompt_stands_still_while_hurrying(rig, keys, position):
    rig.sit_down(position("croquet", [None, "normal", "normal"], ["tap", "tap", "firm"], turn=2))
    keys.key("tab", down=True)
    rig.frame()
    prompts = set()
    while not rig.desk.mode.wants_an_answer:
        prompts.add(panels.prompt_of(rig.display, rig.desk))
        rig.frame()
    assert len(prompts) == 1
    assert Verb.FAST not in dict(rig.table.hints())


def test_a_hint_goes_with_the_shot_that_it_was_for(rig, keys, position):
    rig.sit_down(position("croquet", ALONE, ["nice-shot", "tap"]))
    rig.until(lambda: rig.desk.mode.dims)
    keys.do(Verb.HINT)
    assert rig.desk.remark
    keys.confirm()
    assert rig.desk.remark == ""


def test_a_hint_owns_up_to_a_shot_that_does_not_run_clear(rig, keys, position):
    rig.sit_down(position("croquet", ALONE, ["nice-shot", "tap"], balls=[{"at": [0, 20]}, {"at": [15, 3]}]))
    rig.until(lambda: rig.desk.mode.dims)
    keys.confirm()
    keys.steer(rig.desk.mode.aim, Direction.W)
    assert "does not run clear" in rig.desk.mode.caveat()
    keys.steer(rig.desk.mode.aim, Direction.E)
    assert rig.desk.mode.caveat() == ""


def test_a_shot_that_a_card_forestalls_is_explained(rig, keys, position):
    rig.sit_down(position("croquet", FRIENDS, ["tap firm", "getting-hard"]))
    look(rig, keys)
    rig.table.hear(Lapsed(0, Shoot("tap", Direction.N), 1))
    rig.frame()
    assert rig.desk.remark == "Player 2’s card came before your shot, so no shot was made."


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_of_two_who_shout_the_second_is_spared_a_look_only_if_the_firsts_card_comes_before(
    rig, keys, position, first, second
):
    balls = [{"at": [8, 20]}, {"at": [2, 20]}, {"at": [15, 3]}]
    rig.sit_down(position("croquet", THREE, ["nice-shot", "no-go", "no-go"], balls=balls))
    look(rig, keys)
    People(rig, keys).make(0, [Shoot("nice-shot", Direction.N)])
    rig.until(lambda: rig.status.beat and rig.display.at_rest)
    keys.shout(first)
    keys.shout(second)
    look(rig, keys)
    take(rig, keys, "no-go")
    assert not rig.desk.mode.curtain, "while the beat runs, a card picked must look like a pass"
    rig.until(lambda: rig.desk.mode.curtain or len(moves(rig)) > 1)
    if first == 1:
        assert (moves(rig)[-1], rig.status.holders) == ("2 play no-go", ())
        assert rig.desk.remark == "Player 2’s card comes first. Shout again, Player 3, if you still want to play."
    else:
        assert (len(moves(rig)), rig.desk.mode.seat) == (1, second)


def test_an_empty_hand_needs_no_curtain(rig, position):
    rig.sit_down(position("croquet", FRIENDS, ["", "tap"]))
    rig.until(lambda: rig.desk.mode.is_a_decision)
    assert rig.desk.mode.prompt.startswith("No green card!")


def test_a_slopes_label_lies_nearest_to_its_own_ball(rig, mouse, position, monkeypatch):
    balls = [{"at": [2, 12]}, {"at": [5, 9]}, {"at": [2, 7]}]
    hands = ["slope-se tap", "tap", "tap"]
    rig.sit_down(position("croquet", [*ALONE, "normal"], hands, ["1 shoot tap N"], balls=balls))
    rig.until(lambda: rig.status.beat and rig.display.at_rest)
    take(rig, mouse, "slope-se")
    board, spots = rig.table.painter.board, []
    monkeypatch.setattr(board, "draw_label", lambda _canvas, _words, at, *_, **__: spots.append(at))
    rig.desk.mode.label(Canvas(rig.screen, rig.stage.scale, 1))
    assert min(range(3), key=lambda seat: math.dist(board.at(board.spot_of(seat)), spots[0])) == 0


def test_the_log_gives_a_backhands_declared_direction(rig, position):
    rig.sit_down(position("croquet", FRIENDS, ["backhand", "tap"], ["1 shoot backhand N"]))
    rig.frame()
    assert "to the N, so the ball goes the other way" in latest_news(rig.display).sentence


def test_a_panel_counts_hoops_and_not_the_peg(rig):
    rig.sit_down(dealt("croquet", ALONE))
    standing = rig.table.painter.standing(0)
    assert standing.hoops == f"0 / {len(standing.targets) - 1}"


def test_open_hands_all_show_at_once_but_not_a_bots(rig, position):
    rig.sit_down(position("croquet", [*FRIENDS, "normal"], ["tap", "loop firm", "tap"], open_hands=True))
    rig.until(lambda: rig.desk.mode.dims)
    assert held(rig) + [card for card, _ in open_hands.cards(rig.display)] == ["tap", "loop", "firm"]
    rig.sit_down(position("clover", [*FRIENDS, "normal"], ["blue", "red", "green"], piles=PILES, open_hands=True))
    rig.until(lambda: rig.desk.mode.dims)
    assert rig.table.painter.fan(1)[0][0] == "red"
    assert rig.table.painter.fan(2)[0][0] != "green"


def test_a_lone_card_is_passed_on_unasked_and_what_came_is_told(rig, position):
    mouse = Mouse(rig)
    rig.sit_down(position("clover", [*ALONE, "normal"], [f"{PASSES} blue", "red yellow", "green red"], piles=PILES))
    rig.until(lambda: rig.desk.mode.dims)
    take(rig, mouse, PASSES)
    mouse.steer(rig.desk.mode.aim, rig.desk.mode.aim.current)
    mouse.confirm()
    rig.until(lambda: rig.desk.remark, 10)
    assert rig.desk.remark.startswith("You got “")
    mouse.press("undo")
    rig.wait(2)
    assert moves(rig) == ()


def test_nobody_looks_away_from_a_hand_that_lies_face_up(rig, keys, position):
    hands, draw = [f"{OPENS} blue", "red yellow", "orange green"], ["green"]
    rig.sit_down(position("clover", THREE, hands, [f"1 play {OPENS} N"], piles=["purple", *PILES[1:]], draw=draw))
    People(rig, keys).play_until(lambda: rig.display.at_rest and rig.status.deciders)
    assert (rig.desk.mode.curtain, sorted(held(rig))) == (False, ["red", "yellow"])
    keys.press("draw")
    while not rig.display.at_rest:
        assert held(rig) == []
        rig.frame()
